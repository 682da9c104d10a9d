"""One seed gives one result, however the games are divided, and failures say what happened."""

import itertools
import os
import pickle
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import joblib
import pytest
from plain_decks import alike, deck_of, played

from bscli.cards.catalogue import load_catalogue
from bscli.decks.loading import load_decks
from bscli.engine.play import turn
from bscli.simulation import work
from bscli.simulation.intervals import paired_rate
from bscli.simulation.match import Table, new_match
from bscli.simulation.runner import BATCH_SECONDS, Batch, Runner
from bscli.simulation.settings import SIZES
from bscli.simulation.tally import Tally
from bscli.simulation.work import RunError, play_outcomes, play_tally

SOURCE = Path(__file__).parents[2]
DIGEST = """
import hashlib, sys
sys.path[:0] = sys.argv[1:]
if sys.argv[1:]:  # the source folder keeps its data beside the package
    import bscli
    bscli.__path__.append(sys.argv[1])
from bscli.cards.catalogue import load_catalogue
from bscli.decks.loading import load_decks
from bscli.simulation.match import Table, new_match
from bscli.simulation.work import COMPILED, play_tally
found = []
for names in (["sd03", "sd07a"], ["26rsd01", "26rsd04"]):
    decks = load_decks(names, load_catalogue(), warn=print)
    for agents in (("heuristic", "heuristic"), ("random", "greedy")):
        found.append(play_tally(Table(new_match(*decks, agents, 2**63 - 1)), range(8), True))
print(COMPILED, hashlib.sha256(repr(found).encode()).hexdigest())
"""


@pytest.fixture(scope="module")
def match():
    decks = load_decks(["sd03", "sd07a"], load_catalogue(), warn=print)
    return new_match(*decks, ("heuristic", "random"), 7)


def results(match, jobs, batch_pairs):
    batches = [Batch(match, range(20))]
    with Runner(jobs, batch_pairs) as runner:
        outcomes = b"".join(part for _, part in runner.play(play_outcomes, batches))
        return outcomes, sum((part for _, (part, _) in runner.play(play_tally, batches)), Tally())


def test_jobs_and_batch_size_change_nothing(match):
    outcomes, tally = whole = results(match, 1, 20)
    assert results(match, 2, 3) == whole
    assert results(match, 2, None) == whole
    assert tally.games == len(outcomes) == 40
    # Watching a game does not change it.
    assert sorted(tally.a.pairs.elements()) == sorted(
        zip(outcomes[::2], outcomes[1::2], strict=True)
    )


def test_hash_seed_and_build_change_nothing():
    def start(hash_seed, *path):
        command = [sys.executable, "-P", "-c", DIGEST, *path]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)

    children = [start("1"), start("2", str(SOURCE))]
    installed, source = (child.communicate()[0].split() for child in children)
    assert (installed[0], source[0]) == (str(work.COMPILED), "False")
    assert installed[1] == source[1]


def test_games_and_seeds_differ():
    def rows(seed):
        found = []
        decks = load_decks(["sd03", "sd07a"], load_catalogue(), warn=print)
        played(*decks, games=40, seed=seed, on_rows=lambda _, __, more: found.extend(more))
        return found

    first = rows(1)
    assert len(set(first)) > 30
    assert first != rows(2)


def test_workers_run_the_parents_build_and_no_table_library(match):
    def inspect(table, pairs):
        import os
        import sys

        heavy = {"polars", "pandas", "matplotlib", "lark"} & set(sys.modules)
        return os.getpid(), sys.modules["bscli.engine.play.turn"].__file__, heavy

    with Runner(2, 1) as runner:
        seen = [found for _, found in runner.play(inspect, [Batch(match, range(6))])]
    assert len(seen) == 6
    for pid, file, heavy in seen:
        assert pid != os.getpid()
        assert (Path(file).name, heavy) == (Path(turn.__file__).name, set())


@pytest.mark.skipif(os.environ.get("BS_EXPECT_COMPILED") != "1", reason="set BS_EXPECT_COMPILED=1")
def test_parent_and_workers_are_compiled(match):
    def files(table=None, pairs=None):
        import sys

        names = "engine.play.turn", "simulation.recording.recorder", "agents.learned.expert"
        return [sys.modules[f"bscli.{name}"].__file__ for name in names]

    with Runner(2) as runner:
        [(_, in_worker)] = runner.play(files, [Batch(match, range(1))])
    assert work.COMPILED
    assert not [file for file in files() + in_worker if file.endswith(".py")]


def test_an_endless_stream_comes_back_in_order_and_can_be_left(match):
    endless = (Batch(match, range(5 * n, 5 * n + 5), tag=n) for n in itertools.count())
    with Runner(2, 2) as runner:
        with closing(runner.play(lambda table, pairs: list(pairs), endless)) as stream:
            taken = list(itertools.islice(stream, 9))
        again = list(runner.play(lambda table, pairs: len(pairs), [Batch(match, range(2))]))
    assert [pair for _, pairs in taken for pair in pairs] == list(range(15))
    assert all(batch.tag == pairs[0] // 5 for batch, pairs in taken)
    assert [size for _, size in again] == [2]


def test_batches_grow_for_a_quick_pilot_and_not_for_a_slow_one(match, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(time, "perf_counter", lambda: clock[0])

    def sizes(seconds_a_pair, *counts):
        def tick(table, pairs):
            clock[0] += seconds_a_pair * len(pairs)

        batches = [Batch(match, range(pairs)) for pairs in counts]
        with Runner(1) as runner:
            return [len(batch.pairs) for batch, _ in runner.play(tick, batches)]

    assert set(sizes(1.0, 10)) == {1}
    assert BATCH_SECONDS / 2 < max(sizes(0.001, 2000)) * 0.001 <= BATCH_SECONDS
    assert sizes(0.001, 2000, 1, 100)[-2:] == [1, 100]  # a short batch does not start it over


def test_a_deck_is_loaded_once_for_each_side(match):
    mirror = Table(replace(match, slots=(match.slots[0],) * 2))
    assert mirror.libraries[0] is Table(pickle.loads(pickle.dumps(match))).libraries[0]
    assert mirror.libraries[0] is not mirror.libraries[1]


def test_a_fault_names_the_game_that_repeats_it(monkeypatch):
    play_out, calls = turn.play_out, itertools.count(1)
    monkeypatch.setattr(turn, "play_out", lambda game: 1 / (next(calls) - 6) and play_out(game))
    with pytest.raises(RunError, match=r"^A against B: .*ZeroDivision.* --seed 9 --game 6$"):
        played(deck_of(*alike(), name="A"), deck_of(*alike(), name="B"), games=20, seed=9)


def test_a_fault_in_a_worker_arrives_whole(match):
    def fail(table, pairs):
        from types import SimpleNamespace

        from bscli.simulation.work import play_outcomes

        return play_outcomes(SimpleNamespace(match=table.match), pairs)

    with Runner(2) as runner, pytest.raises(RunError, match=r"--seed 7 --game 9$"):
        list(runner.play(fail, [Batch(match, range(4, 5))]))


def test_a_killed_worker_changes_nothing(match, tmp_path):
    def die_twice(table, pairs):
        import os

        from bscli.simulation.work import play_outcomes

        if pairs.start in (4, 16) and not (mark := tmp_path / str(pairs.start)).exists():
            mark.touch()
            os._exit(1)
        return play_outcomes(table, pairs)

    with Runner(2, 2) as runner:
        played = b"".join(part for _, part in runner.play(die_twice, [Batch(match, range(20))]))
    assert played == play_outcomes(Table(match), range(20))
    assert (len([*tmp_path.iterdir()]), runner.loss) == (2, None)


def test_threads_with_different_jobs_have_workers_of_their_own(match):
    all_playing = threading.Barrier(3, timeout=60)

    def processes(jobs):
        with Runner(jobs, 1) as runner:
            all_playing.wait()
            stream = runner.play(lambda *_: __import__("os").getpid(), [Batch(match, range(8))])
            found = {pid for _, pid in stream}
            all_playing.wait()
        return found

    with ThreadPoolExecutor(3) as threads:
        one, two, three = threads.map(processes, (1, 2, 3))
    assert one == {os.getpid()}
    assert two.isdisjoint(three)


@pytest.mark.parametrize(
    "config",
    [{"backend": "multiprocessing"}, {"backend": "threading"}, {"require": "sharedmem"}],
    ids=str,
)
def test_a_callers_joblib_settings_change_nothing(match, config):
    with joblib.parallel_config(**config), Runner(2) as runner:
        [(_, pid)] = runner.play(lambda *_: __import__("os").getpid(), [Batch(match, range(1))])
    assert pid != os.getpid()


def test_a_batch_that_always_kills_its_worker_is_given_up(match):
    with Runner(2) as runner, pytest.raises(RunError, match="worker process was killed"):
        list(runner.play(lambda *_: __import__("os")._exit(1), [Batch(match, range(1))]))


def test_no_long_result_is_sent_by_pipe_where_a_kill_would_leave_half_of_it(match):
    def long_result(table, pairs):
        import os
        from multiprocessing.connection import Connection

        send = Connection.send_bytes

        def send_once(connection, message):
            Connection.send_bytes = send
            return send(connection, message) if len(message) < 4096 else os._exit(1)

        Connection.send_bytes = send_once
        return bytes(100_000)

    with Runner(2) as runner:
        ((_, result),) = runner.play(long_result, [Batch(match, range(1))])
    assert result == bytes(100_000)


def test_precision_stops_at_its_goal_or_at_the_ceiling():
    deck = deck_of(*alike(5, cost=1), *alike(10, bp=5000)[5:])
    run = played(deck, games=10**6, precision=0.08)
    assert paired_rate(run.deck_tally().pairs).margin <= 0.08
    assert run.games <= 400
    assert played(deck, games=11, precision=0.001).games == 12


def test_a_stopped_run_has_met_the_whole_field(monkeypatch):
    monkeypatch.setitem(SIZES, "heuristic", SIZES["heuristic"]._replace(helping=1))
    deck, progress = deck_of(*alike()), []
    part = played(
        *[deck] * 4,
        games=10**6,
        on_progress=lambda done, total: progress.append(done),
        stopped=lambda: len(progress) >= 6,
    )
    assert all(tally.games for tally in part.tallies)


def test_a_stopped_run_is_the_start_of_the_whole_one():
    deck, progress = deck_of(*alike()), []
    part = played(
        deck,
        games=10**6,
        on_progress=lambda done, total: progress.append(done),
        stopped=lambda: len(progress) == 2,
    )
    whole = played(deck, games=progress[-1])
    assert (part.partial, whole.partial) == (True, False)
    assert part.tallies == whole.tallies
