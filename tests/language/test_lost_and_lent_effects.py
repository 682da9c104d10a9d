"""Effects that switch off, retime or lend the effects of other cards."""

import pytest
from stock_stories import braved, flash
from story import A, B, Side, Story, brave, nexus, real, refused, spirit

BOOST = flash("this turn, 1 of your spirits gets +2000 bp; draw 1")


def foes(*names, **more):
    return Side(field=[spirit(name, **more) for name in names])


@pytest.mark.parametrize("arena", ["BS04-086", real("BS10-095", level=2)])
def test_q22020_q22024_q22206_q22208_bonuses_are_off_but_not_a_braves_nor_the_rest(arena):
    y = spirit("Y", "this gets +1000 bp", brave=brave("V", bonus=3000))
    story = Story(Side(field=[arena, spirit("X")]), Side(field=[y], hand=[BOOST]))
    assert story["Y"].bp == 5000
    story.attack("X").use("M")
    assert (story["Y"].bp, story.b.hand) == (4000, ["Filler"])


def test_q22207_q24745_a_raised_level_is_no_bonus():
    y = spirit("Y", "this gets +1 level and gets +500 bp", levels={1: 1000, 3: 4000})
    story = Story(Side(hand=["BS07-075"], reserve=4), Side(field=[y]))
    assert story.use("BS07-075", timing="main")["Y"].bp == 4000


def test_q3485_a_bonus_that_is_barred_cannot_be_bought():
    y = spirit("Y", "flash: by paying 1, this turn, this gets +2000 bp")
    own = Side(field=[real("BS10-095", level=2), spirit("X")])
    story = Story(own, Side(field=[y], reserve=1)).attack("X")
    assert story.moves == ["pass", "block Y"]


def test_skuldia_pins_a_spirit_until_it_is_refreshed_itself():
    for level, pinned in (2, True), (3, False):
        story = Story(Side(field=[real("BS02-042", level=level)]), foes("Y", exhausted=True))
        assert story.battle("BS02-042").end_turn()["Y"].exhausted
        assert story.end_turn().end_turn()["Y"].exhausted == pinned


def test_q1798_crewc_lends_any_family_on_the_field_and_in_the_hand():
    reader = nexus(
        "N", 'all "Deity" spirits get +1000 bp', 'all "Deity" cards in your hand get -1 cost'
    )
    hand = [spirit("S", cost=3, families=["Song Bird"]), spirit("T", cost=3)]
    story = Story(Side(), Side(field=["BS02-064", reader], hand=hand))
    story.end_turn(B.accepts, B.names("deity"))
    assert (story["BS02-064"].bp, story.due("S"), story.due("T")) == (4000, 2, 3)


@pytest.mark.parametrize("beast", ["BS01-095", "BS04-037"])
def test_q2003_dvergr_lifts_a_beasts_own_ban_and_no_other(beast):
    def attacks(*others):
        return f"attack {beast}" in Story(Side(field=[beast, spirit("X"), *others])).passes().moves

    ban = nexus("N", 'all spirits named "鎧装獣" cannot attack')
    assert (attacks(), attacks("BS04-042"), attacks("BS04-042", ban)) == (False, True, False)


def test_q24680_q24681_icicle_assault_follows_the_colors_of_armor():
    field = [spirit("X", "armor red/blue"), nexus("N", "all your spirits gain armor green")]
    story = Story(Side(field=field, hand=["BS05-078", flash("destroy 1 nexus")], reserve=5))
    assert story.use("BS05-078", timing="main")["X"].bp == 4000
    assert story.use("M")["X"].bp == 3000


def test_the_storm_highland_sends_under_the_deck_only_what_windstorm_exhausted():
    own = Side(field=[real("BS06-080", level=2), spirit("X", "windstorm 1", bp=5000)])
    story = Story(own, Side(field=[spirit("Y"), spirit("Z"), spirit("W", exhausted=True)]))
    story.battle("X", blocker="Y")
    assert (story.b.field, story.b.deck[-1]) == (["W"], "Z")


def test_q3380_yatsunokanzo_takes_those_that_it_exhausted_with_it():
    story = Story(Side(field=[real("BS14-032", level=2)]), foes("Y", "Z", bp=9000))
    story.battle("BS14-032", blocker="Y")
    assert (story.b.field, story.b.hand) == (["Y"], ["Z"])


def test_counter_curse_moves_curse_from_attack_to_block():
    cursed = Side(field=[spirit("X", "curse"), spirit("Z")], hand=["BS06-098"], reserve=6)
    story = Story(cursed, foes("Y", bp=9000)).use("BS06-098").battle("X", blocker="Y")
    assert story.b.field == ["Y"]
    story = Story(foes("Y", bp=9000), cursed).attack("Y").use("BS06-098").block("X")
    assert story.a.field == []


def test_q22127_assault_works_on_block():
    field = [real("BS07-066", level=2), spirit("Y", "assault 1", "demolish", bp=9000)]
    story = Story(foes("X", "Z"), Side(field=field)).battle("X", B.accepts, blocker="Y")
    assert (story["Y"].exhausted, len(story.a.deck)) == (False, 20)


@pytest.mark.parametrize("granted", [True, False])
def test_q2369_q2370_a_granted_windstorm_1_counts_beside_a_larger_one(granted):
    giver = nexus("N", *["all your spirits gain windstorm 1"] * granted)
    story = Story(Side(field=[real("BS07-027", level=2), giver])).battle("BS07-027")
    assert story["BS07-027"].exhausted != granted


def test_the_attacker_may_come_to_pick_for_windstorm():
    x = spirit("X", "windstorm 1")
    by_magic = Story(Side(field=[x], hand=["BS07-073"], reserve=2), foes("Y", "Z", "W"))
    by_nexus = Story(Side(field=[x, real("BS09-060", level=2)]), foes("Y", "Z", "W"))
    for story in by_magic.use("BS07-073", timing="main"), by_nexus:
        assert story.battle("X", A.picks("W", among="Z W"), blocker="Y")["W"].exhausted


def test_q24755_a_silenced_blocker_has_no_block_effect_but_is_not_vanilla():
    own = Side(
        field=[spirit("X", bp=5000), nexus("N", "all vanilla spirits get +1000 bp")],
        hand=["BS07-081"],
        reserve=4,
    )
    story = Story(own, Side(field=[spirit("Y", "when this blocks: draw 1")]))
    story.use("BS07-081", timing="main").battle("X", blocker="Y")
    assert (story.comparisons[0]["Y"].bp, story.b.hand) == (1000, [])


def test_q24904_q24905_under_the_harp_a_spirit_gains_no_effect_at_any_level():
    x = spirit("X", "lv2 when this attacks: draw 1", levels={1: 1000, 3: 4000})
    raiser = flash("this turn, 1 spirit counts as its highest level")
    giver = nexus("N", "all your spirits gain [when this attacks: draw 1]")
    story = Story(Side(field=[x, giver], hand=["BS12-081", raiser], reserve=3))
    story.use("BS12-081").use("M").battle("X")
    assert (story["X"].bp, story.a.hand) == (4000, [])


def test_a_spirit_under_the_harp_raises_no_levels():
    field = [spirit("X", "all your spirits count as lv2"), spirit("Y", levels={1: 1000, 3: 4000})]
    story = Story(Side(field=field, hand=["BS12-081"], reserve=3))
    assert (story["Y"].level, story.use("BS12-081", A.picks("X"))["Y"].level) == (2, 1)


def test_q25055_under_nefer_uarbe_spirits_gain_no_effects():
    giver = nexus("N", "all your spirits gain [when this attacks: draw 1]")
    own = Side(field=[spirit("X"), giver], hand=[flash("destroy 1 opposing spirit")])
    story = Story(own, Side(field=[spirit("Y")], burst="BS17-081"))
    assert story.use("M", B.accepts, B.opts_for(0)).battle("X").a.hand == []


def test_q3141_q3142_mechaniffon_shares_all_its_armor_but_no_heavy_armor():
    lender = brave("V", "while combined armor red, heavy armor blue")
    giver = nexus("N", "all your combined spirits gain armor white")
    field = [real("BS12-031", level=2, brave=lender), spirit("Y"), giver]
    colors = "green", "red", "white", "blue"
    hand = [flash("destroy 1 opposing spirit", color, color=color) for color in colors]
    story = Story(Side(hand=hand), Side(field=field))
    for color in colors[:3]:
        with refused():
            story.use(color)
    assert story.use("blue").b.trash == ["Y"]


def test_q3267_q3268_one_spirit_of_each_color_of_its_heavy_armor_goes_back():
    colors = {"P": "purple", "Q": "purple", "U": "blue", "R": "red"}
    field = [spirit(name, color=color, exhausted=True) for name, color in colors.items()]
    story = Story(Side(field=[braved("BS13-030", level=2)]), Side(field=field))
    assert story.battle("BS13-030", A.picks("Q", among="P Q")).b.hand == ["Q", "U"]
    lender = brave("V", "while combined heavy armor red")
    story = Story(Side(field=[real("BS13-030", level=2, brave=lender)]), Side(field=field))
    assert story.battle("BS13-030", A.picks("Q")).b.field == ["P"]
