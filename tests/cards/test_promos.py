"""The promos of the classic period."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, real, spirit

from bscli.cards.catalogue import load_catalogue

SLAY = magic("Slay", "main: destroy 1 opposing spirit")
PAUSE = magic("Pause", "flash: draw 1")
ALARM = magic("Alarm", "burst after your life drops: draw 1")


def pair(number):
    return spirit("H", bp=2000, cost=4, brave=real(number))


def after_a_burst(card, level, *answers, others=()):
    """X takes a life from the card's owner, whose burst resolves. Z looks on."""
    story = Story(
        Side(field=[spirit("X", cost=6), spirit("Z", cost=5, cores=3), nexus("N")]),
        Side(field=[real(card, level=level), *others], burst=ALARM),
    )
    return story.battle("X", B.accepts, *answers)


@pytest.mark.parametrize(
    ("number", "same"), [("P027", "EX023"), ("P028", "EX011"), ("P042", "EX032")]
)
def test_a_promo_with_two_numbers(number, same):
    assert number in load_catalogue()[same].reprints


def test_mahavasuki_draws_when_summoned():
    assert Story(Side(hand=["P025"], reserve=6)).play("P025").a.hand == ["Filler"]


@pytest.mark.parametrize(("trash", "hand"), [([], []), (["BS01-038"], ["BS01-038"])])
def test_mahavasuki_takes_back_a_snake_but_not_itself(trash, hand):
    story = Story(Side(hand=[SLAY]), Side(field=[real("P025", level=2)], trash=trash))
    assert story.use("Slay").b.hand == hand


def test_dracula_takes_a_spirit_with_it_and_returns():
    story = Story(Side(field=["EX024"]), Side(field=[spirit("Y", bp=9000)]))
    story.battle("EX024", blocker="Y")
    assert (story.a.hand, story.b.trash) == (["EX024"], ["Y"])


def test_dracula_drains_after_a_burst():
    assert after_a_burst("EX024", 2, B.picks("Z"))["Z"].cores == 1


def test_werewolf_refreshes_a_spirit_and_exhausts_after_a_burst():
    story = Story(Side(field=[spirit("X", exhausted=True)], hand=["EX025"], reserve=7))
    assert not story.play("EX025")["X"].exhausted
    assert after_a_burst("EX025", 2)["Z"].exhausted


def test_franken_needs_a_nexus():
    assert Story(Side(field=["EX026"]))["EX026"].bp == 3000
    assert Story(Side(field=["EX026", nexus("M")]))["EX026"].bp == 8000
    assert after_a_burst("EX026", 2).a.trash == []
    assert after_a_burst("EX026", 2, others=[nexus("M")]).a.trash == ["Z"]


def test_dark_dragon_breaks_a_nexus_after_a_burst():
    assert after_a_burst("X016", 3).a.trash == ["N"]


@pytest.mark.parametrize(
    ("card", "family", "bp"),
    [
        ("P010", "Winged Dragon", 4000),
        ("P010", "Zombie", 3000),
        ("P013", "Zombie", 5000),
        ("P017", "Zombie", 5000),
    ],
)
def test_a_family_bonus_in_attack(card, family, bp):
    story = Story(Side(field=[card, spirit("X", families=[family])], hand=[PAUSE]))
    assert story.attack(card)[card].bp == bp


@pytest.mark.parametrize(("card", "bp"), [("P015", 5000), ("P026", 7000)])
def test_a_family_bonus_in_defence(card, bp):
    story = Story(Side(field=[spirit("X")]), Side(field=[real(card, level=2)]))
    assert story.attack("X")[card].bp == bp


def test_mantister_takes_back_two_cores():
    story = Story(Side(field=["P014"], spent=3)).battle("P014")
    assert (story.a.reserve, story.a.spent) == (2, 1)


def test_butterfler_feeds_a_spirit_with_windstorm():
    story = Story(Side(field=["P018", spirit("X", "windstorm 1")]))
    assert story.battle("P018")["X"].cores == 2


def test_megalo_els_must_destroy_even_itself_and_draws():
    story = Story(Side(field=[spirit("X", cost=3)], hand=["P019"], reserve=6)).play("P019")
    assert (story.a.field, story.a.hand) == ([], ["Filler"])


@pytest.mark.parametrize(("family", "hand"), [("Flying Fang", ["X"]), ("Zombie", [])])
def test_aegi_onis_sends_back_a_flying_fang(family, hand):
    story = Story(Side(field=[spirit("X", families=[family])]), Side(field=[real("P026", level=3)]))
    assert story.battle("X", blocker="P026").a.hand == hand


def test_arch_arms_and_ittokabuto_strike_as_they_arrive():
    foe = Side(field=[spirit("Y", cost=3)])
    assert Story(Side(hand=["P029"], reserve=5), foe).play("P029").b.trash == ["Y"]
    assert Story(Side(hand=["P031"], reserve=5), foe).play("P031")["Y"].exhausted


@pytest.mark.parametrize(("cost", "cores"), [(4, 1), (5, 2)])
def test_buer_draws_with_or_without_a_core_to_take(cost, cores):
    story = Story(Side(field=[pair("P030")]), Side(field=[spirit("Y", cost=cost, cores=2)]))
    story.battle("H")
    assert (story.a.hand, story["Y"].cores) == (["Filler"], cores)


def test_ittokabuto_refreshes_on_the_first_attack_only():
    story = Story(Side(field=[pair("P031")]))
    assert not story.battle("H")["H"].exhausted
    assert story.battle("H")["H"].exhausted


def test_ultimate_dragon_is_unblockable_after_a_lost_battle():
    walls = [spirit(name, bp=9000) for name in "YW"]
    story = Story(Side(field=["P032", spirit("X")]), Side(field=walls))
    story.battle("X", blocker="Y").attack("P032")
    assert story.b.life == 4


@pytest.mark.parametrize(("color", "life"), [("red", 5), ("blue", 4)])
def test_ultimate_dragon_takes_a_symbol_in_the_opposing_turn_too(color, life):
    dragon = real("P032", level=3, exhausted=True)
    story = Story(Side(field=[dragon, spirit("X")]), Side(field=[spirit("Y")]))
    assert story.end_turn(A.names(color)).battle("Y", A.names(color)).a.life == life


def hosting(number, level):
    return real(number, level=level, brave=brave("V"))


@pytest.mark.parametrize(("cost", "trash"), [(2, ["Y"]), (3, [])])
def test_stationer_destroys_up_to_the_cost_of_a_magic(cost, trash):
    spell = magic("Spell", "flash: draw 1", cost=2)
    story = Story(
        Side(field=[pair("P033")], hand=[spell], reserve=2), Side(field=[spirit("Y", cost=cost)])
    )
    assert story.attack("H").use("Spell").b.trash == trash


@pytest.mark.parametrize(("option", "lost"), [(0, "Y"), (1, "N")])
def test_centro_driller_destroys_a_small_spirit_or_a_nexus(option, lost):
    foes = [spirit("Y", bp=4000), spirit("Z", bp=5000), nexus("N")]
    story = Story(Side(field=[pair("P034")]), Side(field=foes))
    assert story.attack("H", A.opts_for(option)).b.trash == [lost]


def test_heike_volta_keeps_its_cores_and_avenges_those_of_others():
    drain = magic("Drain", "main: move 2 cores from all opposing spirits to the reserve")
    story = Story(
        Side(field=[spirit("X", cores=4)], hand=[drain]),
        Side(field=[hosting("P035", 2), spirit("Y", cores=3)]),
    ).use("Drain")
    assert [story[name].cores for name in ("P035", "Y", "X")] == [3, 1, 2]


def test_crescentol_is_safe_from_a_braves_summon_effect():
    raider = brave("R", "when this is summoned: destroy all opposing spirits")
    story = Story(Side(hand=[raider], reserve=1), Side(field=["P036", spirit("Y")]))
    assert story.play("R").b.field == ["P036"]


def test_crescentol_outlasts_a_great_attacker_for_a_core():
    story = Story(Side(field=[spirit("X", bp=10000)]), Side(field=[hosting("P036", 2)]))
    story.battle("X", B.accepts, blocker="P036")
    assert (story["P036"].cores, story["P036"].exhausted, story.b.spent) == (2, False, 1)


def test_gekka_reduces_moonlight_spirits_alone():
    story = Story(Side(field=["P037"], hand=["BS10-X04", "SD01-039"]))
    assert (story.due("BS10-X04"), story.due("SD01-039")) == (4, story["SD01-039"].cost)


def test_gekka_gains_a_life_for_a_moonlight_spirit():
    story = Story(Side(field=[hosting("P037", 3)], hand=["P036"], reserve=5))
    assert story.play("P036").a.life == 6


def test_flare_dragoon_destroys_its_equal():
    story = Story(Side(field=["P038"]), Side(field=[spirit("Y", bp=3000), spirit("Z", bp=2000)]))
    assert story.attack("P038").b.trash == ["Y"]


def test_flare_dragoon_grows_with_each_sun_spirit():
    story = Story(Side(field=[hosting("P038", 2), "P040"]), Side(field=[spirit("Y")]))
    assert story.attack("P038")["P038"].bp == 6000


def test_rubicante_takes_back_a_sun_spirit():
    story = Story(Side(hand=["P039"], trash=["P036", "P038"], reserve=6))
    assert story.play("P039").a.hand == ["P038"]


@pytest.mark.parametrize("foes", [[], [spirit("X", brave=brave("W"))]])
def test_rubicante_destroys_a_pair_and_goes_home_without_its_brave(foes):
    story = Story(Side(field=foes, hand=[SLAY]), Side(field=[hosting("P039", 2)]))
    story.use("Slay", B.takes_from("P039"), *([A.drops_brave] if foes else []))
    assert "X" not in story.a.field
    assert (story.b.hand, story.b.field) == (["P039"], ["V"])


def test_solar_golem_destroys_a_cheap_spirit_for_each_sun_spirit():
    foes = [spirit("X", cost=3), spirit("Y", cost=3), spirit("Z", cost=4)]
    story = Story(Side(field=[hosting("P040", 2), "P038"]), Side(field=foes))
    assert story.attack("P040").b.field == ["Z"]


def test_victory_white_dragon_lends_heavy_armor():
    wipe = magic("Wipe", "main: destroy all opposing spirits")
    story = Story(Side(hand=[wipe]), Side(field=[pair("P041"), spirit("Y")]))
    assert story.use("Wipe").b.field == ["H"]


def test_lord_breiban_takes_a_second_life():
    assert Story(Side(field=[pair("P069")])).battle("H").b.life == 3


def test_chaotic_rikugo_lets_the_lower_win():
    story = Story(Side(field=[pair("P070")]), Side(field=[spirit("Y", bp=9000)]))
    assert story.battle("H", blocker="Y").b.trash == ["Y"]


@pytest.mark.parametrize(("deck", "cores"), [([ALARM, ALARM], 2), ([], 1)])
def test_saigord_arms_gains_one_core_for_milled_bursts(deck, cores):
    story = Story(Side(field=[pair("P071")]), Side(deck=deck)).battle("H")
    assert (len(story.b.trash), story["H"].cores) == (2, cores)


def test_inti_answers_a_great_loss_and_calls_another_lord_dragon():
    story = Story(
        Side(hand=[SLAY]),
        Side(field=[spirit("Y", bp=7000)], trash=["EX026"], burst="X013", reserve=8),
    )
    story.use("Slay", B.accepts, B.accepts)
    assert story.b.field == ["X013", "EX026"]
