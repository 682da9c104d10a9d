"""Cards of these sets that ask about the soul core, a symbol or the turn so far."""

import pytest
from standard_stories import PAUSE, SLAY, by_bp, defending, lv2, standard
from story import A, B, Side, magic, nexus, real, spirit

SALISROLA, RINDORIN, FURIOUS_ANGER = "26RBS03-023", "26RBS03-X04", "26RBS03-095"
WINGS = {"families": ["Purgatory Wings"]}
WITH_AND_WITHOUT = pytest.mark.parametrize("soul", [True, False])


def paying(card, soul, *answers, foes=(), **side):
    """Without the soul core, it lies in the trash already."""
    where = {"soul": "reserve"} if soul else {"soul": "spent", "spent": 1}
    story = standard(Side(hand=[card], reserve=14, **where, **side), Side(field=foes))
    play = story.use if real(card).card.type == "magic" else story.play
    return play(card, *[A.moves_soul] * soul, *answers)


def attacking(card, soul_is_spent, foes):
    side = Side(field=[lv2(card)], reserve=1, spent=1, soul="spent" if soul_is_spent else "reserve")
    return standard(side, Side(field=foes)).attack(card)


@WITH_AND_WITHOUT
def test_lumius_reaches_higher(soul):
    assert paying("26RBS03-004", soul, foes=by_bp(4000, 5000)).b.trash == ["Y4000"] * soul


@WITH_AND_WITHOUT
def test_tookamolu_boosts(soul):
    assert paying("26RSD09-006", soul)["26RSD09-006"].bp == 4000 + 2000 * soul


@WITH_AND_WITHOUT
def test_cornix_and_assipha_look_at_the_trash(soul):
    assert attacking("26RSD09-007", soul, by_bp(4000, 5000)).b.trash == ["Y4000"] * soul
    assert attacking("26RSD09-009", soul, by_bp(5000, 6000)).b.trash == ["Y5000"] * soul


def test_hot_shot_reaches_a_true_released_nexus_with_the_soul_core():
    palace = lv2("26RBS02-086")
    assert paying("26RSD09-013", True, foes=[palace]).b.trash == ["26RBS02-086"]
    assert paying("26RSD09-013", False, foes=[palace, nexus("N")]).b.trash == ["N"]


@WITH_AND_WITHOUT
def test_boreowl_takes_a_second_card_and_boosts_all(soul):
    deck = [spirit("X", **WINGS), "26RSD09-X01", spirit("Y", **WINGS)]
    picks = [] if soul else [A.picks("X", among="X Y"), A.picks("Y")]
    assert (
        paying("26RSD09-X01", soul, A.accepts, *picks, deck=deck).a.hand == ["X", "Y"][: 1 + soul]
    )
    assert attacking("26RSD09-X01", soul, [spirit("Z")])["26RSD09-X01"].bp == 6000 + 1000 * soul


@WITH_AND_WITHOUT
def test_zekuga_ignate_destroys_a_second(soul):
    picks = [] if soul else [A.picks("Y5000")]
    story = paying("26RSD09-X02", soul, *picks, foes=by_bp(5000, 6000, 7000))
    assert len(story.b.trash) == 1 + soul


def test_salisrola_is_cheaper_once_a_turn_and_only_to_summon():
    call = magic("Call", "main: summon 1 spirit card in your hand with cost <= 6 for free")
    hand = [SALISROLA] * 3 + [magic("Slay", "main: destroy 1 of your vanilla spirits"), call]
    story = standard(Side(field=[spirit("X", color="red")], hand=hand, reserve=30))
    story.play(SALISROLA).use("Slay")
    assert (story.due(f"{SALISROLA}#2"), "use Call main" in story.moves) == (6 - 2, False)
    assert story.play(SALISROLA).due(f"{SALISROLA}#3") == 10 - 3


def test_a_spirit_that_stays_or_that_railsaurer_takes_back_was_not_destroyed():
    ask = magic("Ask", "flash: draw 1; if earlier this turn [your spirit is destroyed], draw 1")
    stayer = spirit("X", "when this is destroyed: keep this on the field")
    assert len(standard(Side(field=[stayer], hand=[SLAY, ask])).use("Slay").use("Ask").a.hand) == 1
    topaz = spirit("T", cost=6, families=["Topaz"])
    slay = magic("Slay", 'flash: destroy 1 of your spirits named "T"')
    side = Side(field=[lv2("26RBS03-059"), topaz], hand=[slay, ask])
    story = defending(side, spirit("Y")).attack("Y").use("Slay", B.accepts).use("Ask")
    assert story.b.hand == ["T", "Filler"]


def test_rindorin_makes_an_ex_symbol_for_a_step():
    heir = spirit("Heir", "legacy", cost=5, color="purple", marks="purple purple purple")
    side = Side(field=[lv2(RINDORIN)], hand=[heir, PAUSE], trash=[spirit("X", color="purple")])
    story = standard(side)
    before = story.due("Heir")
    assert story.use(RINDORIN).due("Heir") == before - 1
    assert story.passes().due("Heir") == before


def test_an_added_symbol_that_comes_again_is_not_lost_again():
    runner = spirit("X", "on attack: this gains 1 red symbol", "when this attacks: refresh this")
    side = Side(field=["26RBS03-052"], hand=[FURIOUS_ANGER], reserve=4)
    story = defending(side, runner).attack("X").use(FURIOUS_ANGER, B.opts_for(1, of=2))
    assert (story.end_battle().b.life, story.battle("X").b.life) == (4, 2)
