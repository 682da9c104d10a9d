"""A story for each card with an ability in the deck sd03."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, real, spirit

STEGORUS, MORGESAURUS, GULNEARL, APOLLO = "SD03-002", "SD03-003", "SD03-004", "SD03-006"
ELGINIUS, MCCOY, SERPENDAR = "SD03-007", "SD03-008", "SD03-009"
BAL_GUNNER, GROUN_GIRAS, CERBELORD = "SD03-010", "SD03-011", "SD03-012"
PARADISE, STADIUM = "SD03-013", "SD03-014"
BRAVE_DRAW, SAGITTA_FLAME, BLUE_SPLASH = "SD03-015", "SD03-016", "SD03-017"


def test_stegorus_is_at_its_best_until_a_third_spirit_comes():
    story = Story(
        Side(field=[STEGORUS, spirit("X"), nexus("N")], hand=[spirit("Z")], reserve=1),
        Side(field=[spirit("Y")]),
    )
    assert (story[STEGORUS].level, story[STEGORUS].bp) == (3, 5000)
    assert (story.play("Z")[STEGORUS].level, story[STEGORUS].bp) == (1, 2000)


def test_morgesaurus_is_stronger_in_attack_only():
    story = Story(Side(field=[MORGESAURUS]), Side(field=[MORGESAURUS]))
    (clash,) = story.battle(MORGESAURUS, blocker=MORGESAURUS).comparisons
    assert (clash[MORGESAURUS].bp, clash[f"{MORGESAURUS}#2"].bp) == (4000, 2000)
    assert story[MORGESAURUS].bp == 2000


def test_gulnearl_may_dig_for_one_astral_dragon():
    side = Side(field=[GULNEARL], deck=[APOLLO, spirit("Plain"), BAL_GUNNER, GROUN_GIRAS])
    assert Story(side).battle(GULNEARL, A.declines).a.deck[0] == APOLLO
    found = A.picks(BAL_GUNNER, among=f"{APOLLO} {BAL_GUNNER}")
    story = Story(side).battle(GULNEARL, A.accepts, found, A.picks("Plain"))
    assert (story.a.hand, story.a.deck[0]) == ([BAL_GUNNER], GROUN_GIRAS)
    assert story.a.deck[-2:] == ["Plain", APOLLO]


def test_apollodragon_may_single_out_an_upright_spirit():
    foes = Side(field=[spirit("Y"), spirit("Z"), spirit("Tired", exhausted=True)])
    story = Story(Side(field=[APOLLO]), foes).battle(APOLLO, A.accepts, A.picks("Z", among="Y Z"))
    assert (story.b.trash, story.b.life) == (["Z"], 5)
    assert Story(Side(field=[APOLLO]), foes).battle(APOLLO, A.declines).b.life == 4


@pytest.mark.parametrize(
    ("level", "rider", "trash"), [(3, brave("V"), ["Y"]), (2, brave("V"), []), (3, None, [])]
)
def test_apollodragon_destroys_when_combined_at_level_3(level, rider, trash):
    foes = [spirit("Y", bp=9000, exhausted=True), spirit("Z", bp=10000, exhausted=True)]
    story = Story(Side(field=[real(APOLLO, level=level, brave=rider)]), Side(field=foes))
    assert story.battle(APOLLO).b.trash == trash


def test_elginius_is_red_as_well_with_one_gem_for_either_colour():
    hand = [spirit(marks, cost=3, marks=marks) for marks in ("red", "blue", "red blue")]
    story = Story(Side(field=[ELGINIUS], hand=hand))
    assert [story.due(name) for name in story.a.hand] == [2, 2, 2]
    assert (story[ELGINIUS].colors, story.battle(ELGINIUS).b.life) == ("red blue", 4)


@pytest.mark.parametrize("level", [1, 2])
def test_mccoy_builds_up_one_nexus_by_its_level(level):
    story = Story(Side(field=[real(MCCOY, level=level), nexus("N"), nexus("K")]))
    story.battle(MCCOY, A.picks("K", among="N K"))
    assert (story["N"].cores, story["K"].cores, story.a.reserve) == (0, level, 0)


def test_serpendar_arrives_destroying_a_cheap_spirit_and_assaults_once():
    foes = [spirit("Y", cost=4, bp=20000), spirit("Z", cost=5, exhausted=True)]
    story = Story(
        Side(field=[nexus("N"), nexus("K")], hand=[SERPENDAR], reserve=4), Side(field=foes)
    )
    assert story.play(SERPENDAR).b.trash == ["Y"]
    assert story.battle(SERPENDAR, A.accepts, A.picks("N")).battle(SERPENDAR).b.life == 3


@pytest.mark.parametrize(
    ("level", "rider", "held"), [(2, brave("V"), True), (1, brave("V"), False), (2, None, False)]
)
def test_serpendar_holds_back_cheap_attackers_while_its_owner_has_a_pair(level, rider, held):
    story = Story(
        Side(field=[spirit("X", cost=4), spirit("Z", cost=5)]),
        Side(field=[real(SERPENDAR, level=level), spirit("H", brave=rider)]),
    )
    assert story.passes().moves == ["pass", *["attack X"] * (not held), "attack Z"]
    assert "attack H" in story.end_turn().passes().moves


def test_bal_gunner_draws_and_shoots_from_a_host():
    foes = Side(field=[spirit("Y", bp=4000), spirit("Z", bp=5000)])
    story = Story(Side(field=[spirit("H", cost=4), spirit("Cheap", cost=3), BAL_GUNNER]), foes)
    assert f"combine {BAL_GUNNER} Cheap" not in story.moves
    story.combine(BAL_GUNNER, "H").battle("H")
    assert (story["H"].bp, story.a.hand, story.b.trash, story.b.life) == (
        3000,
        ["Filler"],
        ["Y"],
        3,
    )
    alone = Story(Side(field=[BAL_GUNNER]), foes).battle(BAL_GUNNER)
    assert (alone.a.hand, alone.b.trash) == ([], [])


def test_groun_giras_breaks_a_nexus_on_arrival_and_another_in_attack():
    story = Story(
        Side(field=[spirit("H", cost=3), nexus("Own")], hand=[GROUN_GIRAS], reserve=2),
        Side(field=[nexus("N"), nexus("K")]),
    )
    assert story.play(GROUN_GIRAS, A.picks("H"), A.picks("K", among="N K")).b.trash == ["K"]
    assert (story.battle("H").b.trash, story["H"].bp, story.b.life) == (["K", "N"], 4000, 4)


def test_cerbelord_trades_five_cards_for_one_more_attack():
    field = [spirit("H", cost=5, brave=CERBELORD)]
    story = Story(Side(field=field)).battle("H", A.accepts).battle("H")
    assert (len(story.a.trash), story.b.life, story["H"].exhausted) == (5, 1, True)
    assert Story(Side(field=field, deck_size=4)).battle("H").a.trash == []


def test_the_fire_paradise_gives_your_braves_a_red_mark():
    hand = [brave("V", cost=3), spirit("X", cost=3)]
    story = Story(
        Side(field=[PARADISE], hand=hand), Side(field=[nexus("N")], hand=[brave("W", cost=3)])
    )
    assert [story.due(name) for name in "VXW"] == [2, 3, 3]


@pytest.mark.parametrize("level", [1, 2])
def test_the_fire_paradise_adds_to_its_owners_draw_at_level_2(level):
    story = Story(Side(), Side(field=[real(PARADISE, level=level)])).end_turn().end_turn()
    assert (len(story.b.hand), len(story.a.hand)) == (level, 1)


@pytest.mark.parametrize("owner", [A, B])
def test_the_stadium_bars_spirits_from_effect_summons_in_main_steps(owner):
    call = magic("M", "flash: summon 1 spirit/brave card in your hand")
    hand = [call, call, spirit("X"), brave("V", onto="cost >= 9")]
    story = Story(
        Side(field=[spirit("H"), *[STADIUM] * (owner is A)], hand=hand, reserve=2),
        Side(field=[STADIUM] * (owner is B)),
    )
    assert story.use("M").a.hand == ["M", "X"]
    assert ("use M flash" in story.moves, "play X" in story.moves) == (False, True)
    assert story.attack("H").use("M").a.hand == []


@pytest.mark.parametrize(("level", "spent", "more"), [(1, 0, ["attack Z"]), (2, 1, [])])
def test_the_stadium_charges_uncombined_attackers_at_level_2(level, spent, more):
    field = [spirit("X"), spirit("Z", cores=3), spirit("H", brave=brave("V"))]
    story = Story(Side(field=field, reserve=1), Side(field=[real(STADIUM, level=level)]))
    assert (story.battle("X").a.spent, story.moves) == (spent, ["pass", *more, "attack H"])


def test_brave_draw_finds_a_brave_below_its_two_cards():
    deck = [spirit("One"), brave("Two"), spirit("X"), brave("V"), spirit("Z")]
    story = Story(Side(hand=[BRAVE_DRAW], deck=deck, reserve=5)).use(BRAVE_DRAW, A.picks("X"))
    assert (story.a.hand, story.a.deck[:3]) == (["One", "Two", "V"], ["Z", "X", "Filler"])


def test_brave_draws_flash_boosts_any_spirit_for_the_turn():
    story = Story(Side(hand=[BRAVE_DRAW], reserve=5), Side(field=[spirit("Y")]))
    assert story.use(BRAVE_DRAW, timing="flash")["Y"].bp == 3000
    assert story.end_turn()["Y"].bp == 1000


def test_sagitta_flame_burns_5000_bp_of_spirits_or_a_nexus():
    foes = [spirit(name, bp=1000 * int(name[1])) for name in ("Y2", "Y3", "Y4", "Y6")]
    sides = Side(hand=[SAGITTA_FLAME], reserve=5), Side(field=[*foes, nexus("N")])
    picks = A.picks("Y2", among="Y2 Y3 Y4"), A.picks("Y3", among="Y3")
    assert Story(*sides).use(SAGITTA_FLAME, A.opts_for(0), *picks).b.trash == ["Y2", "Y3"]
    assert Story(*sides).use(SAGITTA_FLAME, A.opts_for(1)).b.trash == ["N"]


@pytest.mark.parametrize(("option", "trash", "hand"), [(0, ["Y"], []), (1, [], ["N"])])
def test_blue_splash_destroys_a_cheap_spirit_or_recovers_a_nexus(option, trash, hand):
    story = Story(
        Side(hand=[BLUE_SPLASH], trash=[nexus("N"), spirit("X")], reserve=4),
        Side(field=[spirit("Y", cost=3), spirit("Z", cost=4)]),
    )
    story.use(BLUE_SPLASH, A.opts_for(option))
    assert (story.b.trash, story.a.hand) == (trash, hand)
