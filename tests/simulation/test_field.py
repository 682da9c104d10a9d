from pathlib import Path

import pytest

from bscli.decks.sources import expand
from bscli.errors import BsError
from bscli.simulation.field import allot, read_shares, weighed


def shares_by_source(arguments):
    return weighed([(expand(decks), share) for decks, share in read_shares(arguments)])


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("meta").mkdir()
    for name in ("meta/a.txt", "meta/b.txt", "odd=5"):
        Path(name).touch()


@pytest.mark.parametrize(
    ("arguments", "shares"),
    [
        (["sd03", "meta"], [1 / 3, 1 / 3, 1 / 3]),
        (["sd03=3", "sd05=1"], [0.75, 0.25]),
        (["meta=30%", "sd03"], [0.15, 0.15, 0.7]),
        (["sd03=0.6", "sd05"], [0.6, 0.4]),
        (["meta=.5", "sd03=0.3", "sd05"], [0.25, 0.25, 0.3, 0.2]),
        (["sd03=0.6%", "sd05"], [0.006, 0.994]),
        (["sd03=0.5", "sd05=99.5"], [0.005, 0.995]),
        (["sd03=0.5", "sd05=1.5"], [0.25, 0.75]),
        (["sd03=5", "sd05"], [0.05, 0.95]),
        (["odd=5", "sd03"], [0.5, 0.5]),
        (["sd03", "sd05", "sd03"], [2 / 3, 1 / 3]),
    ],
)
def test_shares(arguments, shares):
    assert list(shares_by_source(arguments).values()) == pytest.approx(shares)


@pytest.mark.parametrize(
    "arguments", [["sd03=0"], ["sd03=100", "sd05"], ["sd03=0.7", "sd05=0.3", "sd08"]]
)
def test_an_opponent_cannot_have_no_share(arguments):
    with pytest.raises(BsError, match="share"):
        shares_by_source(arguments)


@pytest.mark.parametrize(
    "arguments",
    [
        "sd03=0.6 sd05=40",
        "sd03=0.6 sd05=20% sd08",
        "sd03=0.5 sd05=2 sd08",
        "sd03=2 sd05",
        "sd03=1 sd05",
    ],
)
def test_a_share_that_could_be_read_two_ways_is_refused(arguments):
    with pytest.raises(BsError, match=r"^sd03=.*: this could be"):
        shares_by_source(arguments.split())


def test_each_pair_goes_to_one_opponent():
    assert allot(range(10, 20), [0.7, 0.01, 0.29]) == [range(10, 17), range(0), range(17, 20)]
