"""Teams (R15.17), and the cards of 26RDB01 and 26RSD08 that ask for one."""

import pytest
from standard_stories import PAUSE, SLAY, by_bp, by_cost, lv2, playing, standard
from story import A, B, Side, magic, nexus, real, spirit

RED, GREEN = {"teams": ["Red Stella"]}, {"teams": ["Green Wave"]}
YELLOW, BLUE = {"teams": ["Yellow Rise"]}, {"teams": ["Blue Beat"]}
TIRED_REDS = [spirit(name, exhausted=True, **RED) for name in "XZ"]
BLUES = [spirit(name, **BLUE) for name in "XZW"]
SONG = magic("Song", "flash: draw 0", **YELLOW)


def db(number):
    return f"26RDB01-{number}"


def sd(number):
    return f"26RSD08-{number}"


def boosted(description, *field):
    banner = nexus("Banner", f"all your {description} get +1000 bp")
    story = standard(Side(field=[banner, *field]))
    return [name for name in story.a.field[1:] if story[name].bp > 1000]


def test_a_team_is_no_family():
    field = spirit("X", **RED), spirit("Z", families=["Red Stella"]), spirit("W", **BLUE)
    assert boosted('team "red stella" spirits', *field) == ["X"]
    assert boosted('team "Red Stella"/"Blue Beat" spirits', *field) == ["X", "W"]
    assert boosted('non-team "Red Stella" spirits', *field) == ["Z", "W"]
    assert boosted('"Red Stella" spirits', *field) == ["Z"]


def test_a_team_is_an_effect_but_outlasts_the_loss_of_families():
    assert boosted("vanilla spirits", spirit("X", **RED), spirit("Z")) == ["Z"]
    field = spirit("X", "this has no family", **RED), spirit("Z", "this loses all effects", **RED)
    assert boosted('team "Red Stella" spirits', *field) == ["X"]


def test_diva_on_stage_is_in_a_team_of_any_name():
    call = magic("Call", 'main: return all team "Night Owls" cards in your trash to hand')
    story = standard(Side(hand=[call], trash=[db("060"), db("001")]))
    assert story.use("Call").a.hand == [db("060")]


@pytest.mark.parametrize(
    ("field", "usable"),
    [([], False), ([nexus("N", **RED)], True), ([spirit("X", **RED), nexus("N")], False)],
)
def test_all_are_needs_a_card_and_no_stranger(field, usable):
    story = standard(Side(field=field, hand=[db("056")], reserve=9), Side(field=by_bp(4000)))
    assert (f"use {db('056')} flash" in story.moves) == usable


@pytest.mark.parametrize(
    ("card", "others", "attacker", "gainer", "gain"),
    [
        (db("001"), TIRED_REDS, db("001"), db("001"), 3000),
        (db("009"), [spirit("X", **RED)], "X", "X", 2000),
        (db("014"), [spirit("X", **RED)], "X", "X", 2000),
        (db("046"), BLUES, db("046"), db("046"), 4000),
        (db("049"), [spirit("X", **RED)], "X", "X", 1000),
        (db("050"), [spirit("X", **GREEN)], "X", "X", 1000),
        (db("X07"), BLUES, db("X07"), db("X07"), 4000),
        (sd("009"), [spirit("X", **YELLOW)], "X", "X", 2000),
    ],
)
def test_a_bonus_in_the_attack_step(card, others, attacker, gainer, gain):
    story = standard(Side(field=[lv2(card), *others], hand=[PAUSE]))
    before = story[gainer].bp
    assert story.attack(attacker)[gainer].bp == before + gain


@pytest.mark.parametrize(("card", "gain"), [(db("040"), 2000), (db("044"), 4000)])
def test_a_bonus_that_a_stranger_ends(card, gain):
    story = standard(Side(field=[lv2(card)], hand=[spirit("X")], reserve=1))
    before = story[card].bp
    assert story.play("X")[card].bp == before - gain


@pytest.mark.parametrize(
    ("card", "field", "cores"),
    [(db("X03"), [], 2), (db("X04"), [], 2), (db("X04"), BLUES, 1), (db("042"), BLUES, 2)],
)
def test_a_core_from_the_void_when_summoned(card, field, cores):
    assert playing(card, field=field)[card].cores == cores


@pytest.mark.parametrize(
    ("card", "answers", "found"),
    [
        (db("023"), [], spirit("X", **GREEN)),
        (db("031"), [], magic("X", "main: draw 1", **YELLOW)),
        (sd("001"), [], spirit("X", **YELLOW)),
    ],
)
def test_a_search_passes_over_its_own_name(card, answers, found):
    story = playing(card, A.accepts, *answers, A.picks(card), deck=[card, found, spirit("Z")])
    assert story.a.hand == ["X"]


def test_rabbey_darling_brings_back_two_cores():
    story = playing(db("002"), field=TIRED_REDS[:1])
    assert (story[db("002")].cores, story["X"].cores) == (2, 2)


def test_muusha_kokko_draws_as_it_falls():
    assert standard(Side(field=[db("003")], hand=[SLAY])).use("Slay").a.hand == ["Filler"]


def test_banri_sora_takes_a_core_for_each_spirit_destroyed():
    foes = by_bp(4000, 5000, 6000)
    story = playing(db("013"), A.picks("Y4000"), A.picks("Y5000"), foes=foes, field=TIRED_REDS)
    assert (story.b.field, story[db("013")].cores) == (["Y6000"], 3)


def test_sandy_refreshes_for_two_cards_of_its_team():
    card = db("014")
    story = standard(Side(field=[lv2(card)], hand=[db("001"), db("003"), PAUSE])).attack(card)
    story.use(card, A.picks(db("001")))
    assert (story[card].exhausted, story.a.hand) == (False, ["Pause"])


def test_ragnareia_exhausts_as_many_as_there_are():
    card = db("028")
    story = standard(Side(field=[lv2(card)], reserve=3), Side(field=[spirit("Y")]))
    assert story.attack(card).use(card)["Y"].exhausted


@pytest.mark.parametrize(("kin", "hand"), [(BLUES, 1), (BLUES[:2], 0)])
def test_formulia_keeps_a_card_with_a_team_of_four(kin, hand):
    story = standard(Side(field=kin, hand=[db("043")], reserve=9)).hand_to(A)
    assert len(story.play(db("043")).a.hand) == hand


@pytest.mark.parametrize(("other", "drawn"), [(db("060"), 3), (spirit("X"), 0)])
def test_hand_bloom_draws_for_a_hand_of_its_team(other, drawn):
    story = standard(Side(hand=[db("057"), other], reserve=9))
    assert story.use(db("057")).a.hand == ["Filler"] * drawn


@pytest.mark.parametrize(("kin", "left"), [(BLUES, []), (BLUES[:2], ["Y7"])])
def test_diane_therion_reaches_higher_with_a_team_of_four(kin, left):
    assert playing(db("X07"), foes=by_cost(7), field=kin).b.field == left


def test_ringing_charge_serves_once_a_turn_between_both_partners():
    horse, rooster = db("043"), db("045")
    story = standard(Side(field=[lv2(horse), lv2(rooster, exhausted=True)]))
    assert not story.battle(horse, A.accepts)[rooster].exhausted
    assert story.battle(rooster)[horse].exhausted


@pytest.mark.parametrize(("teams", "usable"), [(GREEN, True), (RED, False)])
def test_penlight_wave_pays_in_the_effects_of_its_team(teams, usable):
    story = standard(Side(field=[db("051"), nexus("N", "main: by paying 1, draw 1", **teams)]))
    assert ("use N main" in story.moves) == usable


def test_two_penlight_waves_pay_one_core_in_each_payment():
    wave, payer = db("051"), nexus("N", "main: by paying 2, draw 1", **GREEN)
    story = standard(Side(field=[wave, wave, payer], reserve=3))
    assert story.use("N", A.picks(wave)).a.spent == 1
    assert story.use("N", A.picks(wave)).a.spent == 2
    assert "use N main" not in story.moves


@pytest.mark.parametrize(("third", "cores"), [(GREEN, 4), (RED, 1)])
def test_ragnareia_counts_the_cards_of_its_team_that_legacy_banished(third, cores):
    trash = [
        spirit(n, ex_symbols="green", **t)
        for n, t in zip("XZW", [GREEN, GREEN, third], strict=True)
    ]
    assert playing(db("028"), *map(A.picks, "XZW"), trash=trash)[db("028")].cores == cores


def test_noa_fleur_destroys_up_to_a_total_after_a_legacy_of_three():
    trash = [spirit(name, ex_symbols="red", **RED) for name in "XZW"]
    picks = map(A.picks, [*"XZW", "Y4000", "Y6000"])
    story = playing(db("X02"), *picks, trash=trash, foes=by_bp(4000, 6000, 7000))
    assert story.b.field == ["Y7000"]


def test_kaiserin_strikes_with_two_symbols():
    card = db("029")
    story = standard(Side(field=[lv2(card)], reserve=2)).attack(card)
    assert story.use(card).end_battle().b.life == 3


@pytest.mark.parametrize(("answer", "left"), [("X", []), (None, ["Y6"])])
def test_gigan_song_reaches_higher_by_legacy(answer, left):
    side = {"field": [spirit("Z", **BLUE)], "trash": [spirit("X", ex_symbols="blue")]}
    assert playing(db("063"), A.picks(answer), foes=by_cost(6), **side).b.field == left


def test_sheen_ayla_refreshes_as_many_as_there_are():
    story = standard(Side(field=[lv2(db("027")), spirit("X", exhausted=True, **GREEN)], reserve=2))
    assert not story.use(db("027"))["X"].exhausted


def test_siegfreeda_gives_a_life_when_the_opponent_destroys_it():
    story = standard(
        Side(hand=[magic("Bolt", "main: destroy 1 opposing spirit")]),
        Side(field=[lv2(db("012"))], spent=1),
    )
    assert story.use("Bolt").b.life == 6


def test_olindias_plays_from_the_deck_as_it_blocks():
    story = standard(
        Side(field=[spirit("X")]),
        Side(field=[lv2(db("019"))], deck=[nexus("N", cost=3, **GREEN)], reserve=3),
    )
    story.battle("X", B.accepts, B.accepts, B.picks("Filler"), blocker=db("019"))
    assert (story.b.field[-1], story.b.spent) == ("N", 3)


def test_zelotia_follows_a_magic_of_its_team():
    card = sd("X01")
    story = standard(Side(field=[lv2(card)], hand=[SONG]), Side(field=[spirit("Y")])).attack(card)
    assert f"use {card} flash" not in story.moves
    assert story.use("Song").use(card).b.trash == ["Y"]


def test_the_yellow_rise_stage_gains_a_symbol_after_a_song():
    dear = spirit("X", cost=4, marks="yellow yellow")
    story = standard(Side(field=[real(sd("010"))], hand=[SONG, dear], reserve=4))
    assert (story.due("X"), story.use("Song").due("X")) == (3, 2)


def test_the_shining_sword_song_grows_with_its_team():
    field = [spirit(name, **YELLOW) for name in "XZ"]
    assert playing(sd("014"), foes=by_bp(5000), field=field).b.field == []
