"""The heuristic pilot's taste, in points. A card in hand is about 100."""

from typing import Final

WIN: Final = 2000

# Cards.
CARD: Final = 90  # in hand, whatever it is
CARD_COST: Final = 4  # more in hand, for each point of cost
SPIRIT_BODY: Final = 90
NEXUS_BODY: Final = 60
FIELD_COST: Final = 20  # more on the field, for each point of cost
THOUSAND_BP: Final = 8
SYMBOL: Final = 40
ABILITY: Final = 20
PAIR: Final = 30  # a brave on a host, over the two apart
BURST_SET: Final = 50

# Cores.
CORE: Final = 45  # gained or lost for good
SPENT_CORE: Final = 10  # out of use until the refresh step
LEVEL_CORE: Final = 12  # left over for levels
FLASH_READY: Final = 35  # enough left over for a Flash card in hand

# Life. The n-th last is worth LIFE + LOW_LIFE / n, and gives its loser a core.
LIFE: Final = 70
LOW_LIFE: Final = 170
GIFT_CORE: Final = 45

# Battles.
READY: Final = 35  # a spirit that can still attack or block
EXPOSURE: Final = 420  # one blocker fewer, when that leaves the opponent a lethal attack
IMPATIENCE: Final = 2  # for each turn gone, so that boards do not stall

# Decks.
MILLED_CARD: Final = 6
REVEAL: Final = 45  # what digging finds, on average

# An effect whose use the pilot cannot work out.
UNKNOWN: Final = 20


# Standard. The first three weigh an opening hand.
OPENING_PLAY: Final = 100  # a card that the first turn's cores can put on the field
OPENING_FOLLOW_UP: Final = 40
HAND_TO_KEEP: Final = 130
CORES_TO_SPARE: Final = 4  # beyond one for each card in hand, and Legacy is not worth using
