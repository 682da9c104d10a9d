"""`search` knows only what its player knows. Its decisions are slow, so positions are tiny."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from story import A, B, Side, Story, brave, magic, nexus, spirit
from story_scene import Scene, name_of, names

from bscli.agents.guessing import imagine
from bscli.agents.heuristic.weights import FITTED
from bscli.agents.roster import new_agent
from bscli.agents.search import Candidate, rivals_of
from bscli.engine.model import Piece
from bscli.engine.model.rng import Rng
from bscli.engine.model.terms import BURST_AREA, HAND
from bscli.engine.play.invariants import check
from bscli.engine.rules.continuous import update

SHOT = magic("Shot", "flash: destroy 1 opposing spirit")
TRAP = magic("Trap", "burst after your life drops: destroy all opposing spirits", cost=9)
DUD = magic("Dud", "burst after your life drops: draw 0", cost=9)


def gamble():
    """If the Bomb is set, only waiting for B's deck to run out wins. If not, only attacking."""
    bomb = magic(
        "Bomb",
        "burst after your life drops: destroy all opposing spirits",
        "main: move 1 core from opposing life to the void",
    )
    duds = [magic(f"Dud{n}", "burst after your life drops: draw 0") for n in range(5)]
    cards = [spirit(f"Dear{n}", cost=9) for n in range(3)]
    a = Side(field=[spirit("X", bp=3000)] * 2, deck=cards, deck_size=3, life=1)
    y = spirit("Y", exhausted=True)
    b = Side(field=[y], hand=duds[1:], deck=[bomb], deck_size=1, burst=duds[0], life=2)
    return Story(a, b).passes().game


def dealt_with(burst, seed):
    game = gamble()
    other = game.b
    unseen = other.deck + [piece.blueprint for piece in [*other.hand, other.burst]]
    random.Random(seed).shuffle(unseen)
    cards = {card.card.id: card for card in unseen}
    other.burst = Piece(cards.pop(burst), B.side, BURST_AREA)
    other.hand = [Piece(cards.popitem()[1], B.side, HAND) for _ in other.hand]
    other.deck = list(cards.values())
    random.Random(seed).shuffle(game.a.deck)
    game.chance = Rng(seed, 0, 0)
    update(game)
    check(game)
    return game


def decision(game, seed):
    """The move, and the next number of the pilot's stream: how long it looked must match too."""
    rng = Rng(seed, 0, 0)
    move = new_agent("search", rng).choose_move(game)
    return move.numbers(), rng.word()


def evidence(game, seed):
    """A leak shows in the tallies long before it changes a move."""
    usual = new_agent("heuristic", Rng(seed, 0, 0)).choose_move(game)
    rivals = rivals_of(FITTED, game, usual)
    new_agent("search", Rng(seed, 0, 0)).race(game, Candidate(usual, False), rivals)
    return [(rival.lead, rival.squares) for rival in rivals]


def test_search_repeats_for_one_seed_and_leaves_the_game_as_it_was():
    game = gamble()
    before = vars(Scene(game)), game.chance.copy().word()
    assert decision(game, 1) == decision(game, 1)
    tallies = [evidence(game, seed) for seed in (0, *range(10))]
    assert tallies[0] == tallies[1]
    assert any(tally != tallies[0] for tally in tallies)
    assert (vars(Scene(game)), game.chance.copy().word()) == before


@pytest.mark.parametrize("outcome", [decision, evidence])
def test_reshuffling_the_unseen_changes_nothing(outcome):
    usual = outcome(gamble(), 1)
    for seed, burst in enumerate(["Bomb", "Dud1", "Bomb"]):
        assert outcome(dealt_with(burst, seed), 1) == usual


@pytest.mark.parametrize(("pilot", "winner"), [("heuristic", None), ("search", "A")])
def test_search_finds_the_attack_that_wins_by_being_blocked(pilot, winner):
    drain = "move 1 core from opposing life to the void"
    altar = nexus("Altar", f"during your turn when your spirit is destroyed: {drain}")
    a = Side(field=[altar, spirit("X", cost=6)], life=2)
    b = Side(field=[spirit("Wall", bp=9000)] * 3, life=1)
    story = Story(a, b).passes().hand_to(A, pilot).hand_to(B)
    story.play_on()
    assert story.winner == winner


# Imagining.


def rich_position():
    """In a blocked battle, with something in every zone and a lasting effect."""

    def side(tag, *more):
        plain = [spirit(f"{tag}{n}", cost=n) for n in range(7)]
        pair = spirit(tag, levels={1: 1000, 2: 3000}, cores=2, brave=brave(f"{tag}V", bonus=1000))
        return Side(
            field=[pair, spirit(f"{tag}Tired", exhausted=True), nexus(f"{tag}N")],
            hand=[*more, SHOT, *plain[:2]],
            trash=plain[2:3],
            deck=[*plain[3:], plain[0], TRAP],
            deck_size=8,
            burst=DUD,
            life=3,
            reserve=2,
            spent=1,
            soul=tag,
        )

    rally = magic("Rally", "main: this turn, all your spirits get +2000 bp")
    return Story(side("X", rally), side("Y")).use("Rally").attack("X").block("Y").game


def imagined(game, side, count=30):
    pilots = [new_agent("greedy", Rng(0, 0, 0))] * 2
    return [imagine(game, side, Rng(seed, 0, 0), *pilots) for seed in range(count)]


def visible(game, side):
    scene = Scene(game)
    own, other = (scene.b, scene.a) if side else (scene.a, scene.b)
    return (
        replace(own, deck=len(own.deck)),
        replace(other, deck=len(other.deck), hand=len(other.hand), burst=bool(other.burst)),
        [scene[name] for name in own.field + other.field],
        (scene.turn, scene.step, scene.decision),
        names([game.battle.attacker, game.battle.blocker]),
    )


def deck_of(player):
    return tuple(blueprint.card.id for blueprint in player.deck)


def hidden(game, side):
    other = game.opponent(side)
    held = tuple(names([*other.hand, other.burst]))
    return Counter(deck_of(game.player(side))), Counter(deck_of(other) + held)


@pytest.mark.parametrize("side", [A.side, B.side])
def test_an_imagined_game_keeps_all_that_is_visible_and_the_same_hidden_cards(side):
    game = rich_position()
    for twin in imagined(game, side):
        check(twin)
        assert visible(twin, side) == visible(game, side)
        assert hidden(twin, side) == hidden(game, side)


@pytest.mark.parametrize("side", [A.side, B.side])
def test_an_imagined_game_deals_both_decks_and_the_opposing_hand_afresh(side):
    twins = imagined(rich_position(), side)
    assert len({deck_of(twin.player(side)) for twin in twins}) > 20
    assert len({deck_of(twin.opponent(side)) for twin in twins}) > 20
    held = {name for twin in twins for name in names(twin.opponent(side).hand)}
    assert held == set(hidden(twins[0], side)[1])


@pytest.mark.parametrize("side", [A.side, B.side])
def test_an_imagined_burst_is_any_unseen_burst_card_and_nothing_else(side):
    twins = imagined(rich_position(), side)
    assert {name_of(twin.opponent(side).burst) for twin in twins} == {"Trap", "Dud"}


def test_no_burst_is_imagined_where_none_is_set():
    game = Story(Side(), Side(hand=[TRAP], deck=[DUD])).game
    assert {twin.b.burst for twin in imagined(game, A.side)} == {None}


@pytest.mark.parametrize("side", [A.side, B.side])
def test_what_is_imagined_bears_no_trace_of_how_the_unseen_cards_really_lie(side):
    def dealt(game):
        twin = imagined(game, side, count=1)[0]
        return Scene(twin).a, Scene(twin).b, twin.chance.word()

    worlds = imagined(rich_position(), side, count=10)
    assert len({deck_of(world.opponent(side)) for world in worlds}) > 1
    assert [dealt(world) for world in worlds] == [dealt(rich_position())] * 10
