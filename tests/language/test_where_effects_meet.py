"""Cards whose effects bear on each other: shielded hands, locks, lost effects and extra steps."""

import pytest
from story import A, Side, Story, brave, magic, nexus, real, spirit

from bscli.engine.model.move import ATTACK_WITH
from bscli.engine.play.moves import legal_moves

STRONGHOLD = "BS14-082"  # shields its owner's hand
HARP = "BS12-081"
DRAW = magic("M", "flash: draw 1")
SET = spirit("P", "burst after your life drops: summon this")


def test_q22393_a_shielded_hand_sets_its_burst_for_free():
    ours = Side(field=[STRONGHOLD], hand=[SET], reserve=2)
    assert Story(ours, Side(field=[real("BS16-067", level=2)])).set("P").a.spent == 0


def test_q3312_a_shielded_hand_cannot_pay_to_block():
    def blocks(*field):
        ours = Side(field=[spirit("X", "this costs 1 magic card to block")])
        theirs = Side(field=[spirit("Y"), *field], hand=[magic("M", "main: draw 1")])
        return Story(ours, theirs).attack("X").b.life == 5

    assert (blocks(), blocks(STRONGHOLD)) == (True, False)


def test_q20062_a_shielded_hand_is_free_of_cannon_arms():
    def answers(*field):
        theirs = Side(field=[spirit("Y"), *field], hand=[DRAW])
        story = Story(Side(field=[spirit("H", cost=5, brave="BS11-060")]), theirs)
        return "use M flash" in story.attack("H").moves

    assert (answers(), answers(STRONGHOLD)) == (False, True)


def test_a_shielded_hand_is_free_of_hanni_val_in_either_turn():
    cheap = spirit("X", "in your hand: this has cost 1", cost=4)
    shielded, general = Side(field=[STRONGHOLD], hand=[cheap]), Side(field=["BS18-052"])
    assert (Story(shielded, general).due("X"), Story(general, shielded).due("X")) == (1, 1)


def test_a_silenced_nexus_shields_no_hand_in_its_owners_turn():
    tax = spirit("T", "all cards in opposing hand get +1 cost")
    story = Story(Side(field=[STRONGHOLD], hand=[spirit("X")]), Side(field=[tax, "BS18-042"]))
    assert story.due("X") == 1


def test_under_the_harp_hanni_val_mutes_no_hand():
    cheap = spirit("X", "in your hand: this has cost 1", cost=4)
    story = Story(Side(hand=[cheap, HARP], reserve=5), Side(field=["BS18-052"]))
    assert story.use(HARP).due("X") == 1


def test_under_the_harp_melodiel_silences_no_nexus():
    discount = nexus("N", "all cards in your hand get -1 cost", color="blue")
    ours = Side(field=[discount], hand=[spirit("X", cost=4, marks=""), HARP], reserve=5)
    story = Story(ours, Side(field=["BS18-042"]))
    assert story.due("X") == 4
    assert story.use(HARP).due("X") == 3


def test_a_card_that_silences_itself_still_silences_the_rest():
    field = [nexus("S", "all nexuses are silenced"), nexus("N", "all your spirits get +1000 bp")]
    assert Story(Side(field=[*field, spirit("X")]))["X"].bp == 1000


def test_under_the_harp_argo_golem_launches_no_ship():
    field = [real("BS13-048", level=2), real("BS12-071", cores=1)]
    story = Story(Side(field=field, hand=[HARP], reserve=5))
    assert story.use(HARP).passes().moves == ["pass", "attack BS13-048"]


def test_the_ravine_binds_a_player_whose_hand_is_shielded():
    ours = Side(field=[STRONGHOLD, *[spirit("X")] * 4], hand=[spirit("Z"), DRAW], reserve=1)
    assert "play Z" not in Story(ours, Side(field=["BS04-080"])).moves


def test_the_ravine_stops_a_joint_summon_at_the_fourth_spirit():
    call = magic("M", "main: summon all spirit cards in your trash for free")
    ours = Side(field=[spirit("X", cores=2)] * 2, hand=[call], trash=[spirit("Z")] * 3, reserve=3)
    story = Story(ours, Side(field=["BS04-080"])).hand_to(A)
    assert story.use("M").a.field == ["X", "X", "Z", "Z"]


def test_two_geminizes_share_two_free_magics_a_turn():
    story = Story(Side(field=[real("BS11-X05", level=2)] * 2, hand=[DRAW] * 6)).hand_to(A)
    assert story.use("M").use("M").a.trash == ["M"] * 4


def test_geminize_does_not_take_a_spirit_that_it_cannot_summon():
    star = spirit("S", families=["Galaxian"])
    giant = spirit("G", "tribute cost >= 20 to the void")
    story = Story(Side(field=["BS11-X05"], hand=[star], deck=[giant], reserve=1)).play("S")
    assert (story.a.hand, story.a.trash) == ([], ["G"])


def test_saviours_battle_effect_is_no_attack_effect():
    hush = nexus("N", "all opposing spirits lose attack effects")
    story = Story(Side(field=[real("BS18-X01", level=2)]), Side(field=[hush]))
    assert story.attack("BS18-X01", A.accepts).a.life == 4


def test_sephiro_aries_exhausts_an_imp_brave_too():
    ours = Side(hand=[brave("V", families=["Imp"])], reserve=1)
    assert Story(ours, Side(field=["BS13-X03"])).play("V")["V"].exhausted


def test_lunar_slash_silences_a_blocker_for_the_rest_of_the_turn():
    ours = Side(field=[spirit("X"), spirit("Z")], hand=["BS07-081"], reserve=4)
    story = Story(ours, Side(field=[spirit("Y", "this gets +1000 bp", bp=5000)]))
    assert story.use("BS07-081", timing="main").battle("X", blocker="Y")["Y"].bp == 5000


def test_the_soul_core_is_not_traded_off_a_spirit_whose_cores_are_locked():
    pair = spirit("X", "ultra awaken", brave=brave("V"))
    ours = Side(field=["BS13-005", pair], reserve=1, soul="X")
    story = Story(ours, Side(reserve=1, soul="reserve")).arrange({}, soul="reserve")
    assert story.piece("X").soul


@pytest.mark.parametrize(
    "rule",
    [
        "at opposing attack step: this step, all opposing spirits must attack first",
        "the opponent cannot end the attack step without attacking",
    ],
)
def test_an_extra_attack_step_has_a_first_attack_of_its_own(rule):
    again = (
        "at the end of your turn: once a turn, refresh this; take an extra attack step and end step"
    )
    story = Story(Side(field=[spirit("X", again)]), Side(field=[nexus("N", rule)]))
    story.battle("X")
    assert story.game.attacks == 1
    assert [move.kind for move in legal_moves(story.game)] == [ATTACK_WITH]
