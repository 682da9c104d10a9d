"""The heuristic pilot's taste: points, or percentages where a name says so."""

from typing import Final, final

from mypy_extensions import i64

WIN: Final = 4000


@final
class Weights:
    """The figures are fitted by self-play, with tools/fit_weights.py."""

    def __init__(self) -> None:
        # Cards.
        self.card: i64 = 164  # in hand, whatever it is
        self.card_cost: i64 = 15  # more in hand, for each point of cost
        self.full_hand: i64 = 2  # less for a draw, for each card held
        self.spirit_body: i64 = 572
        self.nexus_body: i64 = 34
        self.field_cost: i64 = 26  # more on the field, for each point of cost
        self.thousand_bp: i64 = 27
        self.symbol: i64 = 84
        self.ability: i64 = 10
        self.pair: i64 = 42  # a brave on a host, over the two apart
        self.burst_set: i64 = 41

        # Plays.
        self.play_threshold: i64 = 70  # what a spirit or nexus must be worth to leave the hand
        self.main_magic_percent: i64 = 39  # of its worth in hand, which its effect must beat
        self.early_flash_percent: i64 = 166  # the same, for a Flash effect in the main step
        self.flash_percent: i64 = 164  # and in a window
        self.summon_effect_percent: i64 = 96
        self.early_gem: i64 = 3  # a new symbol, for each card left in hand that it could reduce
        self.urgent_body: i64 = 53  # one more spirit, when either life is in reach
        self.sacrifice_percent: i64 = 178  # of a spirit's worth, to pay with its last core
        self.tribute_percent: i64 = 121

        # Cores.
        self.core: i64 = 53  # gained or lost for good
        self.spent_core: i64 = 13  # out of use until the refresh step
        self.level_core: i64 = 11  # left over for levels
        self.flash_ready: i64 = 24  # enough left over for a Flash card in hand
        self.flash_needed: i64 = 488  # the same, with a lethal attack coming
        self.level_ability: i64 = 31  # an ability that a level brings
        self.level_of_dear: i64 = 16  # hundredths, for each point of the card's cost
        self.outclassing: i64 = 0  # a level that takes a spirit past an opposing one
        self.idle_level_percent: i64 = 43  # for the BP of a spirit that is exhausted

        # Life. The n-th last is worth life + low_life / n, and gives its loser a core.
        self.life: i64 = 30
        self.low_life: i64 = 74
        self.gift_core: i64 = 18
        self.gift_core_a_card: i64 = 10  # more, for each card in hand to spend it on
        self.own_life_percent: i64 = 64  # when blocking

        # Battles.
        self.ready: i64 = 24  # a spirit that can still attack or block
        self.exposure: i64 = 257  # one blocker fewer, when that leaves the opponent a lethal attack
        self.exposure_falloff: i64 = 145  # how fast that fades with life to spare
        self.hopeless_percent: i64 = 63  # of it, when even all the blockers would not do
        self.newcomer_percent: i64 = 75  # of an attacker, for each that the opponent might summon
        self.trick_percent: i64 = 17  # of a blocker, for a burst or Flash of its own
        self.guard: i64 = 18  # an opposing spirit that only this blocker keeps at home
        self.outnumbering: i64 = 23  # each attacker more than there are blockers
        self.closing_in: i64 = 19  # an all-out attack would leave one life
        self.block_expected_percent: i64 = 77  # that the defender finds the best block
        self.opposing_burst: i64 = 24
        self.boost_percent: i64 = 51  # of a card's worth, to win a battle with magic
        self.blocker_needed: i64 = 20  # blocking now, with more attackers to come
        self.racer: i64 = 43  # losing a blocker that next turn's lethal attack needs
        self.burst_wants_damage: i64 = 70
        self.impatience: i64 = 70  # tenths, for each turn gone, so that boards do not stall
        self.losing_race: i64 = 97  # its deck is about to run out first

        # Decks.
        self.milled_card: i64 = 2
        self.digging_percent: i64 = 75  # that revealed cards hold the one wanted

        # An effect whose use the pilot cannot work out.
        self.unknown: i64 = 26

        # Standard. The first three weigh an opening hand.
        self.opening_play: i64 = 53  # a card that the first turn's cores can put on the field
        self.opening_follow_up: i64 = 106
        self.hand_to_keep: i64 = 148
        self.cores_to_spare: i64 = 6  # past this and one a card in hand, Legacy is not worth using


FITTED: Final = Weights()
