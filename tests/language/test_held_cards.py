"""Effects on cards off the field, and on how Awaken and Ice Wall are paid for."""

from story import A, Side, Story, brave, magic, nexus, real, spirit

DRAW = magic("M", "flash: draw 1")


def test_zacka_panzer_turns_marks_yellow_only_while_it_attacks():
    pair = spirit("H", cost=4, color="yellow", brave="BS18-059")
    story = Story(Side(field=[pair], hand=[magic("M", "flash: draw 1", cost=1, marks="red")]))
    assert story.due("M") == 1
    assert story.attack("H").due("M") == 0


def test_otherfellom_stops_a_nexus_adding_marks_but_not_a_magic():
    adding = "all spirit cards in your hand gain 1 red reduction"
    hand = [spirit("X", cost=2), magic("M", f"main: this turn, {adding}")]
    story = Story(Side(field=[nexus("N", adding)], hand=hand), Side(field=["BS18-047"]))
    assert story.due("X") == 2
    assert story.use("M").due("X") == 1


def test_ethelfledas_magic_passes_armor_and_ice_wall():
    curse = magic("M", "flash: destroy 1 opposing spirit", color="purple")
    theirs = Side(field=[spirit("Y", "armor purple", "ice wall purple")])
    story = Story(Side(field=["BS15-015"], hand=[curse]), theirs)
    assert "use M flash" not in story.moves
    assert story.attack("BS15-015").use("M").b.trash == ["Y"]


def test_hanni_val_stops_a_cost_that_the_hand_sets():
    cheap = spirit("X", "in your hand: this has cost 1", cost=4)
    assert Story(Side(hand=[cheap]), Side(field=["BS18-052"])).due("X") == 4


def test_the_corral_silences_a_brave_summoned_onto_a_host():
    ours = Side(field=[spirit("H", cost=6)], hand=[brave("V", "when this is summoned: draw 1")])
    assert Story(ours, Side(field=["BS18-068"])).play("V", A.picks("H")).a.hand == []


def test_jadobaljar_arrives_exhausted_from_the_deck():
    dig = magic("M", "main: reveal 1 from your deck; summon it for free")
    story = Story(Side(hand=[dig], deck=["BS17-026"], reserve=1)).use("M")
    assert story["BS17-026"].exhausted


def test_ankylong_feeds_ultra_awaken_from_the_reserve():
    field = [real("BS13-002", level=2), spirit("X", "ultra awaken")]
    story = Story(Side(field=field, reserve=1)).attack("X").use("X", A.counts(1), A.picks(None))
    assert (story["X"].cores, story["X"].exhausted, story.a.reserve) == (2, False, 0)


def test_iceberg_raises_ice_wall_on_its_own_turn():
    ours = Side(field=[spirit("X"), spirit("W", "ice wall red")], hand=["BS09-077"], reserve=3)
    story = Story(ours, Side(hand=[DRAW])).use("BS09-077", timing="main").attack("X")
    assert story.use("M", A.picks("W")).b.hand == []
