"""The heuristic pilot's taste: points, or percentages where a name says so."""

from typing import Final, final

from mypy_extensions import i64

WIN: Final = 4000


@final
class Weights:
    """The figures are fitted by self-play, with tools/fit_weights.py."""

    def __init__(self) -> None:
        # Cards.
        self.card: i64 = 172  # in hand, whatever it is
        self.card_cost: i64 = 14  # more in hand, for each point of cost
        self.full_hand: i64 = 6  # less for a draw, for each card held
        self.spirit_body: i64 = 297
        self.nexus_body: i64 = 44
        self.field_cost: i64 = 28  # more on the field, for each point of cost
        self.thousand_bp: i64 = 16
        self.symbol: i64 = 63
        self.ability: i64 = 12
        self.pair: i64 = 39  # a brave on a host, over the two apart
        self.burst_set: i64 = 38

        # Plays.
        self.play_threshold: i64 = 64  # what a spirit or nexus must be worth to leave the hand
        self.main_magic_percent: i64 = 35  # of its worth in hand, which its effect must beat
        self.early_flash_percent: i64 = 203  # the same, for a Flash effect in the main step
        self.flash_percent: i64 = 168  # and in a window
        self.summon_effect_percent: i64 = 85
        self.early_gem: i64 = 3  # a new symbol, for each card left in hand that it could reduce
        self.urgent_body: i64 = 55  # one more spirit, when either life is in reach
        self.sacrifice_percent: i64 = 256  # of a spirit's worth, to pay with its last core
        self.tribute_percent: i64 = 102

        # Cores.
        self.core: i64 = 54  # gained or lost for good
        self.spent_core: i64 = 12  # out of use until the refresh step
        self.level_core: i64 = 12  # left over for levels
        self.flash_ready: i64 = 26  # enough left over for a Flash card in hand
        self.flash_needed: i64 = 500  # the same, with a lethal attack coming
        self.level_ability: i64 = 29  # an ability that a level brings
        self.level_of_dear: i64 = 17  # hundredths, for each point of the card's cost
        self.outclassing: i64 = 2  # a level that takes a spirit past an opposing one
        self.idle_level_percent: i64 = 42  # for the BP of a spirit that is exhausted

        # Life. The n-th last is worth life + low_life / n, and gives its loser a core.
        self.life: i64 = 28
        self.low_life: i64 = 87
        self.gift_core: i64 = 20
        self.gift_core_a_card: i64 = 7  # more, for each card in hand to spend it on
        self.own_life_percent: i64 = 65  # when blocking

        # Battles.
        self.ready: i64 = 26  # a spirit that can still attack or block
        self.exposure: i64 = 251  # one blocker fewer, when that leaves the opponent a lethal attack
        self.exposure_falloff: i64 = 125  # how fast that fades with life to spare
        self.hopeless_percent: i64 = 60  # of it, when even all the blockers would not do
        self.newcomer_percent: i64 = 63  # of an attacker, for each that the opponent might summon
        self.trick_percent: i64 = 25  # of a blocker, for a burst or Flash of its own
        self.guard: i64 = 18  # an opposing spirit that only this blocker keeps at home
        self.outnumbering: i64 = 26  # each attacker more than there are blockers
        self.closing_in: i64 = 21  # an all-out attack would leave one life
        self.block_expected_percent: i64 = 75  # that the defender finds the best block
        self.opposing_burst: i64 = 22
        self.boost_percent: i64 = 52  # of a card's worth, to win a battle with magic
        self.blocker_needed: i64 = 19  # blocking now, with more attackers to come
        self.racer: i64 = 45  # losing a blocker that next turn's lethal attack needs
        self.burst_wants_damage: i64 = 81
        self.impatience: i64 = 45  # tenths, for each turn gone, so that boards do not stall
        self.losing_race: i64 = 108  # its deck is about to run out first

        # Decks.
        self.milled_card: i64 = 9
        self.digging_percent: i64 = 67  # that revealed cards hold the one wanted

        # An effect whose use the pilot cannot work out.
        self.unknown: i64 = 22

        # Standard. The first three weigh an opening hand.
        self.opening_play: i64 = 78  # a card that the first turn's cores can put on the field
        self.opening_follow_up: i64 = 75
        self.hand_to_keep: i64 = 131
        self.cores_to_spare: i64 = 5  # past this and one a card in hand, Legacy is not worth using


FITTED: Final = Weights()
