"""Cards that ask whether Legacy was used, how far, and on what."""

import pytest
from standard_stories import by_bp, lv2, standard
from story import A, Side, magic, nexus, real, spirit


def summoning(card, banished, *answers, field=(), foes=(), deck=(), **facts):
    """With one more EX symbol in the trash than is banished, while the marks have room for it."""
    printed = real(card).card
    color = printed.colors[0]
    trash = [spirit("EX", color=color, ex_symbols=color, **facts)] * (banished + 1)
    picks = [A.picks("EX")] * banished
    if banished < printed.reduction[color]:
        picks.append(A.picks(None))
    story = standard(
        Side(field=field, hand=[card], trash=trash, deck=deck, reserve=14), Side(field=foes)
    )
    return story.play(card, *picks, *answers)


@pytest.mark.parametrize(("banished", "exhausted"), [(0, False), (1, True)])
def test_26rbs02_036_exhausts_only_after_legacy(banished, exhausted):
    story = summoning("26RBS02-036", banished, *[A.accepts] * banished, foes=[spirit("Y")])
    assert story["Y"].exhausted == exhausted


def test_26rbs02_012_boosts_one_more_for_each_symbol():
    field = [spirit(name, color="blue", bp=1000) for name in "XY"]
    story = summoning("26RBS02-012", 1, A.picks("X"), A.picks("Y"), field=field)
    assert [story[name].bp for name in ("X", "Y", "26RBS02-012")] == [4000, 4000, 5000]


def test_26rbs02_018_looks_at_a_card_for_each_symbol():
    deck = [spirit(name) for name in "PQR"]
    story = summoning("26RBS02-018", 2, A.accepts, A.picks("Q", among="P Q"), deck=deck)
    assert (story.a.trash, story.a.deck[0], story.a.deck[-1]) == (["EX", "Q"], "R", "P")


@pytest.mark.parametrize(
    ("banished", "answers", "returned"), [(0, [], "Y5000"), (1, [A.opts_for(1)], "Y8000")]
)
def test_26rbs02_045_reaches_large_spirits_after_legacy(banished, answers, returned):
    story = summoning("26RBS02-045", banished, *answers, foes=by_bp(5000, 6000, 8000))
    assert story.b.hand == [returned]


@pytest.mark.parametrize(("banished", "hand", "last"), [(0, ["Y3000"], "Filler"), (1, [], "Y3000")])
def test_26rbs02_046_returns_to_the_deck_after_legacy(banished, hand, last):
    story = summoning("26RBS02-046", banished, foes=by_bp(3000, 4000))
    assert (story.b.hand, story.b.deck[-1]) == (hand, last)


@pytest.mark.parametrize(("banished", "bp"), [(0, 4000), (2, 2000)])
def test_26rbs02_053_takes_more_bp_for_each_symbol(banished, bp):
    assert summoning("26RBS02-053", banished, foes=by_bp(6000))["Y6000"].bp == bp


def test_26rbs02_072_feeds_a_nexus_for_each_symbol():
    field = [nexus(name, color="red") for name in "MN"]
    story = summoning("26RBS02-072", 1, A.accepts, A.picks("N"), field=field)
    assert (story["M"].cores, story["N"].cores) == (0, 1)


@pytest.mark.parametrize("banished", [0, 1])
def test_26rbs02_079_gives_back_a_core_for_another_cards_legacy(banished):
    order = [A.resolves("26RBS02-079")] * banished
    story = summoning("26RBS02-046", banished, *order, field=[lv2("26RBS02-079")])
    assert (story.a.spent, story.log.count("26RBS02-079 resolves")) == (7, banished)


@pytest.mark.parametrize(("banished", "drawn"), [(0, 1), (1, 0)])
@pytest.mark.parametrize("subject", ["this", "your spirit"])
def test_26rbs02_x03_silences_what_it_destroys_after_legacy(banished, drawn, subject):
    victim = spirit("Y", f"when {subject} is destroyed: draw 1")
    story = summoning("26RBS02-X03", banished, foes=[victim])
    assert (story.b.trash, len(story.b.hand)) == (["Y"], drawn)


def test_26rbs02_x06_still_counts_its_symbols_once_it_has_destroyed_itself():
    story = summoning("26RBS02-X06", 2, A.accepts, foes=[spirit("Y", cores=5)])
    assert (story["Y"].cores, story.a.field) == (2, [])


def test_26rbs02_x17_draws_and_discards_one_more_for_each_symbol():
    assert summoning("26RBS02-X17", 2).a.trash == ["EX", *["Filler"] * 3]


@pytest.mark.parametrize(("banished", "bp"), [(0, 8000), (1, 9000)])
def test_26rbs03_007_boosts_more_after_legacy(banished, bp):
    assert summoning("26RBS03-007", banished)["26RBS03-007"].bp == bp


@pytest.mark.parametrize(("family", "trash"), [("Purgatory Wings", ["Y8000"]), ("Windfang", [])])
def test_26rbs03_x01_counts_only_the_symbols_of_its_families(family, trash):
    story = summoning("26RBS03-X01", 2, foes=by_bp(8000, 9000), families=[family])
    assert story.b.trash == trash


@pytest.mark.parametrize(("banished", "answers", "symbols"), [(1, [A.picks("X")], 1), (2, [], 2)])
def test_26rbs03_x08_gives_a_second_symbol_for_two_cards(banished, answers, symbols):
    friend = spirit("X", cost=8, families=["Primeval Floodragon"])
    story = summoning("26RBS03-X08", banished, *answers, field=[friend])
    assert story["26RBS03-X08"].symbols.count("green") == symbols


def test_a_card_that_asks_may_banish_though_the_field_fills_every_mark():
    field = [nexus("N", color="yellow")] * 4
    story = summoning("26RBS02-053", 1, field=field, foes=by_bp(6000))
    assert (story["Y6000"].bp, story.a.trash) == (3000, ["EX"])


def test_a_magic_forgets_the_legacy_of_its_last_use():
    text = "main: draw (number of the banished); return this to hand"
    card = magic("M", "legacy", text, cost=1, color="green", marks="green")
    ex = spirit("EX", ex_symbols="green")
    story = standard(Side(hand=[card], trash=[ex], reserve=2))
    assert sorted(story.use("M", A.picks("EX")).use("M").a.hand) == ["Filler", "M"]


def test_a_symbol_that_is_treated_as_ex_is_counted_too():
    maker, card = "26RBS03-X04", "26RBS02-X06"
    story = standard(
        Side(field=[lv2(maker)], hand=[card], trash=[spirit("Old", color="purple")], reserve=9),
        Side(field=[spirit("Y", cores=5)]),
    )
    assert story.use(maker).play(card, A.picks("Old"), A.accepts, A.picks(maker))["Y"].cores == 3
