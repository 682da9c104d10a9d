"""Positions with one clearly best line, which the heuristic must find however it is fitted."""

import pytest
from story import A, B, Side, Story, brave, magic, nexus, spirit

BOOST = magic("Boost", "flash: this turn, 1 spirit gets +3000 bp", cost=2)
FOG = magic("Fog", "flash: end the attack step", cost=2)
SLAY = magic("Slay", "main: destroy 1 opposing spirit", cost=3)
STUDY = magic("Study", "main: draw 2", cost=2)
AVENGER = spirit("Avenger", "burst after your life drops: summon this", cost=7, bp=8000)
WALL = spirit("Wall", cost=6, bp=9000)


def troops(count, name="Troop", **facts):
    return [spirit(f"{name}{n}", **{"cost": 1, "bp": 2000} | facts) for n in range(count)]


def own_turn(a, b):
    """The heuristic plays A's turn, and the baseline blocks for B."""
    story = Story(a, b).hand_to(A).hand_to(B, "greedy")
    return story, story.play_on()


def defence(a, b, attacker):
    """The heuristic answers one attack for B."""
    story = Story(a, b).hand_to(B).attack(attacker)
    return story, story.play_on(others_pass=True)


def made(verb, moves):
    return [move.split()[1] for move in moves if move.startswith(f"{verb} ")]


# Summoning and paying.


def test_the_cheap_gem_comes_before_the_dear_spirit():
    hand = [spirit("Dear", cost=4, marks="red red", bp=6000), spirit("Gem")]
    _, moves = own_turn(Side(hand=hand, reserve=5), Side())
    assert made("play", moves) == ["Gem", "Dear"]


def test_a_ladder_of_gems_is_climbed_in_order():
    hand = [
        spirit("Top", cost=4, marks="red red red", bp=6000),
        spirit("Middle", cost=2, marks="red red", bp=3000),
        spirit("Foot"),
    ]
    _, moves = own_turn(Side(hand=hand, reserve=6), Side())
    assert made("play", moves) == ["Foot", "Middle", "Top"]


def test_the_gem_of_the_right_colour_is_the_one_played():
    hand = [
        spirit("Blue", color="blue"),
        spirit("Red"),
        spirit("Dear", cost=3, marks="red", bp=9000),
    ]
    story, _ = own_turn(Side(hand=hand, reserve=4), Side())
    assert story.a.field == ["Red", "Dear"]


def test_a_spirit_is_summoned_before_the_magic_that_it_reduces():
    hand = [magic("Slay", "main: destroy 1 opposing spirit", cost=3, marks="red"), spirit("Gem")]
    story, _ = own_turn(Side(hand=hand, reserve=3), Side(field=[WALL]))
    assert (story.a.field, story.b.field) == (["Gem"], [])


def test_a_middling_spirit_is_tributed_for_a_far_stronger_one():
    giant = spirit("Giant", "tribute cost >= 4 to the trash", cost=7, bp=12000)
    story, _ = own_turn(
        Side(hand=[giant], field=[spirit("Middling", cost=4, bp=4000)], reserve=8),
        Side(field=[WALL]),
    )
    assert story.a.field == ["Giant"]


def test_the_cores_of_a_level_pay_for_a_strong_spirit():
    small = spirit("Small", levels={1: 1000, 4: 2000}, cores=4)
    a = Side(field=[small], hand=[spirit("Giant", cost=5, bp=10000)], reserve=3)
    assert own_turn(a, Side())[0].a.field == ["Small", "Giant"]


def test_a_spirit_is_spent_to_afford_the_winner():
    winner = spirit("Winner", cost=6, bp=10000, symbols="red red")
    a = Side(field=[spirit("Pawn")], hand=[winner], reserve=6)
    assert own_turn(a, Side(life=2))[0].winner == "A"


def test_two_spirits_are_spent_to_afford_the_winner():
    winner = spirit("Winner", "this cannot be blocked", cost=6, bp=10000, symbols="red red")
    a = Side(field=troops(2), hand=[winner], reserve=5, life=1)
    assert own_turn(a, Side(field=troops(3, "Guard", bp=5000), life=2))[0].winner == "A"


def test_a_spirit_is_spent_on_the_magic_that_clears_the_way():
    a = Side(field=[spirit("Pawn"), spirit("X", cost=4, symbols="red red")], hand=[SLAY], reserve=2)
    assert own_turn(a, Side(field=[WALL], life=2))[0].winner == "A"


def test_a_strong_spirit_is_not_spent_on_a_weak_one():
    a = Side(field=[WALL], hand=[spirit("Weak", cost=5, bp=2000)], reserve=5)
    assert own_turn(a, Side())[0].a.field == ["Wall"]


def test_spare_cores_lift_a_spirit_over_the_blocker():
    a = Side(field=[spirit("X", cost=3, levels={1: 2000, 3: 7000})], reserve=2)
    story, moves = own_turn(a, Side(field=[spirit("Y", bp=4000)], life=2))
    assert (story["X"].level, made("attack", moves)) == (2, ["X"])


def test_a_nexus_is_deployed_when_the_cores_have_no_other_use():
    shrine = nexus("Shrine", "at your draw step: draw 1 more", cost=3)
    assert own_turn(Side(hand=[shrine], reserve=4), Side())[0].a.field == ["Shrine"]


# Attacking.


@pytest.mark.parametrize(
    "toll",
    [
        "during opposing attack step: all opposing spirits pay 1 to attack",
        "during any attack step: all spirits with cost <= 3 pay 1 to attack",
    ],
)
def test_the_tolls_of_a_lethal_attack_come_before_a_summon_and_a_level(toll):
    field = troops(4, levels={1: 2000, 2: 5000})
    a = Side(field=field, hand=[spirit("Giant", cost=3, bp=9000)], reserve=4)
    assert own_turn(a, Side(field=[nexus("Gate", toll)], life=4))[0].winner == "A"


def test_no_cores_are_kept_for_a_toll_that_its_spirits_do_not_owe():
    gate = nexus("Gate", "during any attack step: all spirits with cost >= 5 pay 1 to attack")
    a = Side(field=[spirit("X", cost=3, levels={1: 2000, 3: 7000})], reserve=2)
    assert own_turn(a, Side(field=[gate, spirit("Y", bp=4000)], life=2))[0]["X"].level == 2


def test_lethal_is_taken_through_two_blockers():
    b = Side(field=troops(2, "Guard", bp=9000), life=2)
    assert own_turn(Side(field=troops(4), life=1), b)[0].winner == "A"


def test_one_more_summon_makes_lethal():
    a = Side(field=troops(2), hand=[spirit("Last", cost=2)], reserve=3)
    assert own_turn(a, Side(field=[WALL], life=2))[0].winner == "A"


def test_an_unblockable_spirit_takes_the_last_life():
    a = Side(field=[spirit("Ghost", "this cannot be blocked")], life=1)
    assert own_turn(a, Side(field=troops(3, "Guard", bp=9000), life=1))[0].winner == "A"


@pytest.mark.parametrize(
    "effect",
    [
        "main: exhaust 1 opposing spirit",
        "flash: exhaust 1 opposing spirit",
        "main: return 1 opposing spirit to hand",
        "main: this turn, 1 of your spirits cannot be blocked",
        "main: move 1 core from opposing life to the reserve",
    ],
)
def test_a_magic_opens_the_way_to_lethal(effect):
    a = Side(field=troops(1), hand=[magic("Key", effect, cost=3)], reserve=3)
    assert own_turn(a, Side(field=[WALL], life=1))[0].winner == "A"


def test_a_small_spirit_does_not_run_into_a_wall():
    _, moves = own_turn(Side(field=troops(2)), Side(field=[WALL, WALL]))
    assert made("attack", moves) == []


def test_a_full_hand_is_not_fed_the_core_that_summons_the_lethal_attacker():
    b = Side(hand=troops(6, "Rusher", cost=2), reserve=1)
    story, _ = own_turn(Side(field=troops(1), life=1), b)
    assert (story.b.life, story.b.reserve) == (5, 1)


def test_cores_are_not_given_away_by_an_effect_that_gains_nothing():
    x = spirit("X", "when this is summoned: may move 2 cores from the void to opposing reserve")
    story, _ = own_turn(Side(hand=[x], reserve=1), Side(field=[WALL]))
    assert (story.a.field, story.b.reserve) == (["X"], 0)


def test_a_blocker_stays_home_against_lethal_next_turn():
    b = Side(field=troops(2, "Raider", exhausted=True))
    story, _ = own_turn(Side(field=troops(3, bp=3000), life=2), b)
    assert any(not story[name].exhausted for name in story.a.field)


def test_a_spirit_that_cannot_block_attacks_and_the_other_stays_home():
    a = Side(field=[spirit("Guard", bp=5000), spirit("Berserk", "this cannot block")], life=1)
    _, moves = own_turn(a, Side(field=troops(1, exhausted=True), life=3))
    assert made("attack", moves) == ["Berserk"]


def test_the_spirit_that_refreshes_at_the_end_step_attacks_and_still_guards():
    a = Side(field=[spirit("Sentry", "at your end step: may refresh this", bp=5000)], life=1)
    story, _ = own_turn(a, Side(field=troops(1, exhausted=True), life=3))
    story.end_turn().play_on()
    assert (story.b.life, story.winner) == (2, None)


def test_a_boost_on_the_field_is_counted_before_the_attack():
    forge = nexus("Forge", "flash: once a turn, this turn, 1 of your spirits gets +5000 bp")
    a = Side(field=[spirit("X", cost=4, bp=3000), forge])
    _, moves = own_turn(a, Side(field=[spirit("Y", cost=4, bp=5000)], life=2))
    assert made("attack", moves) == ["X"]


def test_everything_attacks_when_nothing_can_strike_back():
    assert own_turn(Side(field=troops(3)), Side(life=4))[0].b.life == 1


# Blocking.


def test_lethal_damage_is_chump_blocked_by_the_least_spirit():
    b = Side(field=[spirit("Dear", cost=6, bp=6000), spirit("Pawn")], life=2)
    story, _ = defence(Side(field=[spirit("X", bp=9000, symbols="red red")]), b, "X")
    assert (story.b.life, story.b.field) == (2, ["Dear"])


def test_a_good_spirit_is_not_thrown_away_for_the_first_life():
    story, _ = defence(Side(field=[WALL]), Side(field=[spirit("Y", cost=5, bp=5000)]), "Wall")
    assert (story.b.life, story.b.field) == (4, ["Y"])


def test_a_block_that_wins_is_made():
    story, _ = defence(Side(field=[spirit("X", cost=3)]), Side(field=[WALL]), "X")
    assert (story.a.field, story.b.life) == ([], 5)


def test_the_only_blocker_waits_for_the_attacker_that_would_be_lethal():
    a = Side(field=[spirit("Bait"), spirit("Heavy", bp=9000, symbols="red red")])
    story = Story(a, Side(field=[spirit("Y", bp=3000)], life=2)).hand_to(A, "greedy").hand_to(B)
    story.play_on()
    assert (story.winner, story.b.life) == (None, 1)


def test_a_pawn_trades_with_a_dear_attacker():
    a = Side(field=[spirit("Dear", cost=7, bp=3000)])
    story, _ = defence(a, Side(field=[spirit("Pawn", bp=3000)]), "Dear")
    assert story.a.field == story.b.field == []


# Flash.


def test_cores_are_held_for_the_flash_that_saves_the_game():
    """One more blocker would still leave two attackers for the last two lives."""
    a = Side(hand=[FOG, spirit("Body", cost=1)], reserve=2, life=2)
    story, _ = own_turn(a, Side(field=troops(3, bp=5000)))
    story.end_turn().play_on()
    assert (story.winner, story.a.life) == (None, 1)


def test_flash_cores_are_not_spent_on_a_draw_with_lethal_coming():
    story, _ = own_turn(Side(hand=[FOG, STUDY], reserve=2, life=2), Side(field=troops(3)))
    story.end_turn().play_on()
    assert (story.winner, story.a.life) == (None, 1)


def test_the_reserve_is_held_for_a_high_speed_blocker_or_it_is_summoned():
    x = spirit("X", levels={1: 1000, 4: 2000}, exhausted=True)
    a = Side(field=[x], hand=[spirit("Swift", "high speed", cost=2)], reserve=3, life=1)
    story, _ = own_turn(a, Side(field=[WALL]))
    story.end_turn().play_on()
    assert (story.winner, story.a.life) == (None, 1)


def test_a_boost_is_not_wasted_in_the_main_step_or_on_an_unblocked_attack():
    story, _ = own_turn(Side(field=troops(1), hand=[BOOST], reserve=2), Side(life=2))
    assert (story.b.life, story.a.hand) == (1, ["Boost"])


def test_a_flash_wins_a_block():
    b = Side(field=[spirit("Y", cost=4, bp=4000)], hand=[BOOST], reserve=2)
    story, _ = defence(Side(field=[spirit("X", cost=6, bp=6000)]), b, "X")
    assert (story.a.field, story.b.field) == ([], ["Y"])


def test_a_boost_that_cannot_turn_the_battle_is_kept():
    b = Side(field=[spirit("Y")], hand=[BOOST], reserve=2, life=1)
    story, _ = defence(Side(field=[WALL]), b, "Wall")
    assert (story.b.life, story.b.hand) == (1, ["Boost"])


@pytest.mark.parametrize(
    "effect",
    [
        "destroy 1 opposing spirit",
        "return 1 opposing spirit to hand",
        "end the battle",
        "this turn, you cannot lose life",
        "refresh 1 of your spirits",
        "move 1 core from the void to your life",
    ],
)
def test_a_flash_saves_the_last_life(effect):
    hand = [magic("Save", f"flash: {effect}", cost=3)]
    b = Side(field=[spirit("Y", exhausted=True)], hand=hand, reserve=3, life=1)
    story, _ = defence(Side(field=[WALL]), b, "Wall")
    assert (story.winner, story.b.life) == (None, 1)


def test_a_spirit_is_spent_on_the_flash_that_saves_the_game():
    save = magic("Save", "flash: end the battle", cost=2)
    b = Side(field=[spirit("Y", cost=5, exhausted=True)], hand=[save], reserve=1, life=1)
    story, _ = defence(Side(field=[WALL]), b, "Wall")
    assert (story.winner, story.b.field) == (None, [])


def test_no_spirit_is_spent_on_a_flash_while_a_block_would_do():
    save = magic("Save", "flash: end the battle", cost=2)
    field = [spirit("Y", cost=5, exhausted=True), spirit("Guard", bp=10000)]
    story, _ = defence(
        Side(field=[WALL]), Side(field=field, hand=[save], reserve=1, life=1), "Wall"
    )
    assert (story.b.life, story.b.field, story.b.hand) == (1, ["Y", "Guard"], ["Save"])


def test_the_attack_step_is_ended_while_a_life_is_left():
    """The battle under way goes on, so the last attack is too late for it."""
    story = Story(Side(field=troops(4)), Side(hand=[FOG], reserve=2, life=3))
    story.hand_to(A, "greedy").hand_to(B).play_on()
    assert (story.winner, story.b.trash) == (None, ["Fog"])


# Bursts.


def test_the_burst_is_set_and_then_sprung():
    story, _ = own_turn(Side(hand=[AVENGER], reserve=1), Side(field=troops(1)))
    story.end_turn().play_on()
    assert story.a.field == ["Avenger"]


def test_of_two_bursts_the_one_that_can_fire_is_set():
    dead = spirit(
        "Dead",
        "burst after an opposing spirit resolves its summon effect: summon this",
        cost=8,
        bp=9000,
    )
    story, _ = own_turn(Side(hand=[dead, AVENGER], reserve=1), Side(field=troops(2)))
    assert story.a.burst == "Avenger"


def test_a_good_burst_is_not_trashed_for_a_worse_one():
    minor = magic("Minor", "burst after your life drops: draw 1", cost=2)
    story, _ = own_turn(Side(hand=[minor], burst=AVENGER), Side(field=troops(1)))
    assert (story.a.burst, story.a.trash) == ("Avenger", [])


def test_a_burst_spirit_that_wins_now_is_summoned_and_not_set():
    assert own_turn(Side(hand=[AVENGER], reserve=8), Side(life=1))[0].winner == "A"


# Braves.


def test_a_brave_joins_the_spirit_that_can_attack_for_lethal():
    field = [spirit("Tired", cost=7, bp=9000, exhausted=True), spirit("Fresh")]
    a = Side(field=field, hand=[brave("Blade", cost=3, bonus=3000)], reserve=3)
    assert own_turn(a, Side(life=2))[0].winner == "A"


def test_a_lone_brave_with_no_symbol_lifts_a_spirit_over_the_blocker():
    a = Side(field=[spirit("X", cost=4, bp=4000), brave("Blade", bonus=5000, symbols="")])
    story, moves = own_turn(a, Side(field=[spirit("Y", bp=6000)], life=2))
    assert (story["X"].brave, made("attack", moves)) == ("Blade", ["X"])


def test_a_brave_stays_apart_when_two_attackers_are_lethal_and_one_is_not():
    a = Side(field=[spirit("X", bp=3000), brave("Blade", bonus=2000)])
    assert own_turn(a, Side(field=[WALL], life=1))[0].winner == "A"


def test_a_brave_stays_behind_when_its_host_falls():
    pair = spirit("Y", brave=brave("Blade", cost=5, bp=5000))
    story = Story(Side(hand=[SLAY], reserve=3), Side(field=[pair], reserve=2)).hand_to(B)
    assert story.use("Slay").b.field == ["Blade"]


# Removal.


def test_removal_takes_the_best_target():
    b = Side(field=[spirit("Pawn"), WALL, spirit("Squire", cost=2, bp=2000)])
    assert own_turn(Side(hand=[SLAY], reserve=3), b)[0].b.trash == ["Wall"]


def test_a_sweeper_that_would_hit_only_its_own_side_is_kept():
    quake = magic("Quake", "main: destroy all spirits with bp <= 3000", cost=2)
    story, _ = own_turn(Side(field=troops(3), hand=[quake], reserve=2), Side(field=[WALL] * 3))
    assert story.a.hand == ["Quake"]


def test_removal_takes_the_only_blocker_when_that_wins():
    b = Side(field=[spirit("Giant", cost=8, bp=12000, exhausted=True), spirit("Pawn")], life=1)
    assert own_turn(Side(field=troops(1), hand=[SLAY], reserve=3), b)[0].winner == "A"


def test_flash_removal_takes_the_lethal_attacker_and_not_the_dearest_spirit():
    a = Side(field=[spirit("Giant", cost=8, bp=12000, exhausted=True), spirit("Pawn")])
    shot = magic("Shot", "flash: destroy 1 opposing spirit", cost=2)
    story, _ = defence(a, Side(hand=[shot], reserve=2, life=1), "Pawn")
    assert (story.winner, story.a.trash) == (None, ["Pawn"])


def test_draining_a_core_takes_the_spirit_that_it_depletes():
    drain = magic("Drain", "main: move 1 core from 1 opposing spirit to the reserve", cost=1)
    b = Side(field=[spirit("Fat", cost=6, cores=4), spirit("Thin", cost=5, bp=5000)])
    assert own_turn(Side(hand=[drain], reserve=1), b)[0].b.trash == ["Thin"]


# The race to an empty deck.


def test_the_last_cards_of_its_own_deck_are_not_drawn():
    story, _ = own_turn(Side(hand=[STUDY], reserve=2, deck_size=2), Side(deck_size=1))
    assert len(story.a.deck) == 2


def test_the_last_cards_of_the_opposing_deck_are_milled_before_anything_else():
    grind = magic("Grind", "main: mill 3 from opposing deck", cost=4)
    story, _ = own_turn(
        Side(hand=[spirit("Big", cost=3, bp=8000), grind], reserve=4), Side(deck_size=3)
    )
    assert (story.game.winner, story.b.deck) == (A.side, [])


def test_a_doomed_attacker_mills_the_last_cards():
    miller = spirit("Miller", "when this attacks: mill 2 from opposing deck", cost=4)
    story, _ = own_turn(Side(field=[miller], life=1), Side(field=[WALL], deck_size=2))
    assert story.game.winner == A.side


def test_with_the_opposing_deck_about_to_run_out_the_blockers_stay_home():
    b = Side(field=troops(2, "Raider", exhausted=True), deck_size=1, life=4)
    story, _ = own_turn(Side(field=troops(2), life=1), b)
    story.end_turn().play_on()
    story.end_turn().play_on()
    assert story.game.winner == A.side


def test_on_its_last_turn_it_attacks_for_the_only_chance():
    """B would have to let the attack through, but staying home loses for certain."""
    _, moves = own_turn(Side(field=troops(1), deck_size=0), Side(field=[WALL], life=1))
    assert made("attack", moves) == ["Troop0"]


def test_it_does_not_count_on_a_last_core_that_is_held_in_place():
    """The symbol that counts as two colours makes the big spirit look one core cheaper."""
    twofold = spirit("Twofold", "this also counts as yellow", color="white")
    big = spirit("Big", cost=6, bp=9000, marks="white yellow")
    lock = nexus("Lock", "all spirits keep their cores")
    story = Story(Side(field=[twofold], hand=[big], reserve=5), Side(field=[lock]))
    story.hand_to(A).play_on(others_pass=True)
    assert story.a.hand == ["Big"]
