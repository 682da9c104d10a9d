"""The heuristic pilot's taste: points, or percentages where a name says so."""

from typing import Final, final

from mypy_extensions import i64

DECISIVE: Final = 4000


@final
class Weights:
    """The figures are fitted by self-play, with tools/fit_weights.py."""

    def __init__(self) -> None:
        # Cards.
        self.card: i64 = 406  # in hand, whatever it is
        self.card_cost: i64 = 14  # more in hand, for each point of cost
        self.full_hand: i64 = 22  # less for a draw, for each card held
        self.spirit_body: i64 = 619
        self.nexus_body: i64 = 20
        self.field_cost: i64 = 34  # more on the field, for each point of cost
        self.thousand_bp: i64 = 37
        self.symbol: i64 = 98
        self.ability: i64 = 1
        self.pair: i64 = 66  # a brave on a host, over the two apart
        self.burst_set: i64 = 73

        # Plays.
        self.play_threshold: i64 = 87  # what a spirit or nexus must be worth to leave the hand
        self.main_magic_percent: i64 = 20  # of its worth in hand, which its effect must beat
        self.early_flash_percent: i64 = 151  # the same, for a Flash effect in the main step
        self.flash_percent: i64 = 98  # and in a window
        self.defending_flash: i64 = 23  # off that percentage, on the opponent's turn
        self.decisive_flash: i64 = 25  # and when either life is nearly gone
        self.summon_effect_percent: i64 = 105
        self.urgent_body: i64 = 75  # one more spirit, when either life is in reach
        self.sacrifice_percent: i64 = 388  # of a spirit's worth, to pay with its last core
        self.tribute_percent: i64 = 63

        # Cores.
        self.core: i64 = 74  # gained or lost for good
        self.spent_core: i64 = 16  # out of use until the refresh step
        self.level_core: i64 = 11  # left over for levels
        self.flash_ready: i64 = 18  # enough left over for a Flash card in hand
        self.flash_needed: i64 = 336  # the same, with a lethal attack coming
        self.level_ability: i64 = 31  # an ability that a level brings
        self.level_attack_effect: i64 = 56  # more, for one that the coming attack sets off
        self.level_of_dear: i64 = 18  # hundredths, for each point of the card's cost
        self.idle_level_percent: i64 = 26  # for the BP of a spirit that is exhausted

        # Life. The n-th last is worth life + low_life / n, and gives its loser a core.
        self.life: i64 = 47
        self.low_life: i64 = 56
        self.gift_core: i64 = 5
        self.gift_core_a_card: i64 = 13  # more, for each card in hand to spend it on
        self.own_life_percent: i64 = 66  # when blocking

        # Battles.
        self.ready: i64 = 45  # a spirit that can still attack or block
        self.exposure: i64 = 408  # one blocker fewer, when that leaves the opponent a lethal attack
        self.exposure_falloff: i64 = 202  # how fast that fades with life to spare
        self.hopeless_percent: i64 = 50  # of it, when even all the blockers would not do
        self.newcomer_percent: i64 = 68  # of an attacker, for each that the opponent might summon
        self.guard: i64 = 24  # an opposing spirit that only this blocker keeps at home
        self.outnumbering: i64 = 51  # each attacker more than there are blockers
        self.life_lead: i64 = 39  # each life more than the opponent has
        self.way_cleared: i64 = 292  # a Flash in hand might make the attack lethal
        self.block_expected_percent: i64 = 113  # of what the defender's best block takes away
        self.opposing_burst: i64 = 18
        self.boost_percent: i64 = 69  # of a card's worth, to win a battle with magic
        self.blocker_needed: i64 = 20  # blocking now, with more attackers to come
        self.burst_wants_damage: i64 = 60
        self.impatience: i64 = 98  # tenths, for each turn gone, so that boards do not stall
        self.losing_race: i64 = 94  # its deck is about to run out first

        # Decks.
        self.milled_card: i64 = 2
        self.digging_percent: i64 = 30  # that revealed cards hold the one wanted

        # An effect whose use the pilot cannot work out.
        self.unknown: i64 = 32

        # Standard. The first three weigh an opening hand.
        self.opening_play: i64 = 24  # a card that the first turn's cores can put on the field
        self.opening_follow_up: i64 = 192
        self.hand_to_keep: i64 = 150
        self.cores_to_spare: i64 = 5  # past this and one a card in hand, Legacy is not worth using


FITTED: Final = Weights()
