"""The heuristic pilot's taste, in points."""

from typing import Final, final

from mypy_extensions import i64

WIN: Final = 4000


@final
class Weights:
    """As fitted by tools/fit_weights.py."""

    def __init__(self) -> None:
        # Cards.
        self.card: i64 = 90  # in hand, whatever it is
        self.card_cost: i64 = 4  # more in hand, for each point of cost
        self.spirit_body: i64 = 90
        self.nexus_body: i64 = 60
        self.field_cost: i64 = 20  # more on the field, for each point of cost
        self.thousand_bp: i64 = 8
        self.symbol: i64 = 40
        self.ability: i64 = 20
        self.pair: i64 = 30  # a brave on a host, over the two apart
        self.burst_set: i64 = 50

        # Cores.
        self.core: i64 = 45  # gained or lost for good
        self.spent_core: i64 = 10  # out of use until the refresh step
        self.level_core: i64 = 12  # left over for levels
        self.flash_ready: i64 = 35  # enough left over for a Flash card in hand

        # Life. The n-th last is worth LIFE + LOW_LIFE / n, and gives its loser a core.
        self.life: i64 = 70
        self.low_life: i64 = 170
        self.gift_core: i64 = 45

        # Battles.
        self.ready: i64 = 35  # a spirit that can still attack or block
        self.exposure: i64 = 420  # one blocker fewer, when that leaves the opponent a lethal attack
        self.impatience: i64 = 2  # for each turn gone, so that boards do not stall

        # Decks.
        self.milled_card: i64 = 6
        self.reveal: i64 = 45  # what digging finds, on average

        # An effect whose use the pilot cannot work out.
        self.unknown: i64 = 20

        # Standard. The first three weigh an opening hand.
        self.opening_play: i64 = 100  # a card that the first turn's cores can put on the field
        self.opening_follow_up: i64 = 40
        self.hand_to_keep: i64 = 130
        self.cores_to_spare: i64 = (
            4  # beyond one for each card in hand, and Legacy is not worth using
        )


FITTED: Final = Weights()
