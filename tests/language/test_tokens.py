"""Tokens (R15.16), from the card file to the statistics."""

import pickle

import pytest
from standard_stories import PAUSE, SLAY, lv2, playing, standard
from story import A, Side, magic, spirit

from bscli.cards.catalogue import load_catalogue
from bscli.decks.deck import Deck
from bscli.decks.formats import load_format
from bscli.engine.play.invariants import play_checked
from bscli.errors import CardError
from bscli.simulation.match import Table, new_match
from bscli.simulation.own_cards import checked_catalogue
from bscli.simulation.recording.recorder import Recorder
from bscli.tuning.pool import Pool

SWORDISH, COMES, CAESAR = "26RSD10-T001", "26RSD10-013", "26RBS03-X07"
GREEN = spirit("G", color="green")


def with_two(*hand, field=()):
    return playing(COMES, A.accepts, A.accepts, field=[GREEN, *field], hand=hand)


def test_a_token_takes_its_level_core_and_is_not_summoned():
    story = with_two(field=[spirit("W", "when your spirit is summoned: draw 1")])
    assert story.a.field == ["G", "W", SWORDISH, SWORDISH]
    assert (story[SWORDISH].cores, story[SWORDISH].bp, story.a.hand) == (1, 2000, [])


def test_swordish_has_a_symbol_in_your_turn_alone():
    story = with_two()
    assert story[SWORDISH].symbols == "green"
    assert story.end_turn()[SWORDISH].symbols == ""


def test_swordish_comes_wants_a_green_symbol_and_no_refreshed_swordish():
    assert f"use {COMES} main" not in with_two(COMES).moves
    assert f"use {COMES} main" not in standard(Side(hand=[COMES], reserve=9)).moves
    assert playing(COMES, A.accepts, A.declines, field=[GREEN]).a.field == ["G", SWORDISH]


@pytest.mark.parametrize("way", ["destroy {}", "return {} to hand", "return {} to the deck top"])
def test_a_token_that_leaves_goes_nowhere(way):
    watcher = spirit("W", "when your hand grows: draw 1")
    rid = magic("Rid", "main: " + way.format("1 of your token spirits"))
    story = with_two(rid, field=[watcher])
    story.use("Rid", A.picks(SWORDISH, among=f"{SWORDISH} {SWORDISH}"))
    assert story.a.field == ["G", "W", SWORDISH]
    assert (story.a.hand, story.a.trash, len(story.a.deck)) == ([], [COMES, "Rid"], 20)


@pytest.mark.parametrize("card", ["26RSD10-002", "26RSD10-X01"])
def test_a_card_from_the_hand_buys_a_token_on_destruction(card):
    story = standard(Side(field=[lv2(card)], hand=[SLAY, PAUSE], reserve=1))
    story.use("Slay", A.accepts, A.accepts)
    assert (story.a.field, story.a.deck[-1]) == ([SWORDISH], "Pause")


def test_deepcaesar_abyss_sends_one_or_for_two_cards_two():
    def attack(*answers):
        side = Side(field=[lv2("26RSD10-X02")], hand=[spirit("X"), spirit("Y")], reserve=2)
        return standard(side).attack("26RSD10-X02", A.accepts, *answers)

    assert attack(A.opts_for(0)).a.field[1:] == [SWORDISH]
    story = attack(A.opts_for(1), A.picks("X"), A.accepts, A.accepts)
    assert (story.a.field[1:], story.a.hand) == ([SWORDISH] * 2, [])
    assert story[SWORDISH].bp == 4000


def test_greaseticola_sends_one_after_its_attack_and_then_refreshes():
    story = standard(Side(field=[lv2("26RBS03-029")], hand=[spirit("X", cost=9)], reserve=1))
    story.battle("26RBS03-029", A.accepts, A.accepts).end_turn()
    assert (story.a.field[1:], story["26RBS03-029"].exhausted) == ([SWORDISH], False)


@pytest.mark.parametrize(("life", "count"), [(3, 1), (2, 2)])
def test_choking_of_the_abyss_sends_more_at_low_life(life, count):
    story = standard(Side(field=[lv2("26RBS03-078")], hand=[spirit("X")], reserve=2, life=life))
    story.end_turn(*[A.accepts] * (1 + count))
    assert story.a.field[1:] == [SWORDISH] * count


def test_deepcaesar_sends_one_a_turn_and_exhausts_it_to_refresh():
    story = playing(CAESAR, A.places(4), A.accepts, hand=[CAESAR]).play(CAESAR)
    assert story.a.field == [CAESAR, SWORDISH, CAESAR]
    story.attack(CAESAR).use(CAESAR)
    assert (story[CAESAR].exhausted, story[SWORDISH].exhausted) == (False, True)


def fish_deck():
    cards = load_catalogue()
    numbers = [COMES, CAESAR, "26RSD10-002", "26RSD10-X02"] * 10
    return Deck("Fish", tuple(cards[n] for n in numbers), format=load_format("standard"))


def test_tokens_reach_a_worker_and_their_savings_go_to_the_card_that_sent_them():
    match = new_match(fish_deck(), fish_deck(), ("heuristic", "random"), 1)
    table = Table(pickle.loads(pickle.dumps(match)))
    recorder = Recorder(*table.libraries)
    for number in range(6):
        recorder.begin(number)
        play_checked(game := table.deal(number, recorder))
        recorder.end(game)
    supplied = {counts.blueprint.card.id: counts.supplied for counts in recorder.a.cards}
    assert SWORDISH not in supplied
    assert supplied[COMES] > 0  # a magic has no symbol of its own


def test_optimize_never_offers_a_token():
    offered = [card.id for card in Pool(fish_deck(), load_catalogue()).cards]
    assert (COMES in offered, SWORDISH in offered) == (True, False)


HEADER = "id,name,type,token,colors,cost,levels,abilities\n"
CALL = 'MY-001,Call,magic,no,red,1,,"main: send out 1 ""Imp"" token"\n'


def own(tmp_path, rows):
    (path := tmp_path / "mine.csv").write_text(HEADER + rows)
    return checked_catalogue([path], [], pytest.fail)


def test_a_user_writes_a_token_and_its_maker_is_no_fuller_than_it(tmp_path):
    cards = own(tmp_path, CALL + "MY-T01,Imp,spirit,yes,red,0,1:1000,clash")
    assert (cards["MY-001"].sends_out, cards["MY-001"].modelled) == ((cards["MY-T01"],), "full")
    cards = own(tmp_path, CALL + "MY-T01,Imp,spirit,yes,red,0,1:1000,")
    assert cards["MY-001"].modelled == "partial"


def test_a_replaced_token_is_the_one_that_bundled_cards_send_out(tmp_path):
    cards = own(tmp_path, f"{SWORDISH},Swordish,spirit,yes,green,0,1:9000,clash")
    assert cards[COMES].sends_out[0].levels == ((1, 9000),)


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (CALL + "MY-002,Imp,spirit,no,red,0,1:1000,", "no card with `token = true` has this name"),
        ("MY-T01,Swordish,spirit,yes,red,0,1:1000,", f"the token {SWORDISH} has this name"),
        ("MY-T01,Imp,magic,yes,red,0,,", "a token is a spirit or a nexus"),
        ('MY-T01,Imp,spirit,yes,red,0,1:1,"main: send out 1 ""Imp"" token"', "cannot send out"),
    ],
)
def test_a_fault_about_tokens_is_named(tmp_path, rows, fault):
    with pytest.raises(CardError, match=fault):
        own(tmp_path, rows)
