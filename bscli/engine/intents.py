"""What is about to be done to a card. An agent that is asked to choose one is told which."""

from typing import Final

DESTROY: Final = 1
EXHAUST: Final = 2
REFRESH: Final = 3
TO_HAND: Final = 4
TO_DECK_TOP: Final = 5
TO_DECK_BOTTOM: Final = 6
DISCARD: Final = 7
CHOOSE: Final = 8
AIM_AT: Final = 9
STAND_IN: Final = 10  # exhaust a spirit in place of Tribute
SET_BURST: Final = 11
SEPARATE: Final = 12
SUMMON: Final = 13
KEEP: Final = 14
USE: Final = 15
TAKE_CORES: Final = 16
GIVE_CORES: Final = 17
ALTER: Final = 18
HOST: Final = 19
TRIBUTE_WITH: Final = 20
RAISE_ICE_WALL: Final = 21
COMBINE: Final = 22
HEAVILY_EXHAUST: Final = 23
BANISH: Final = 24  # for Legacy
PAY_WITH_SOUL: Final = 25
TARGET: Final = 26  # anything that picks it; only protections speak of this
RESOLVE: Final = 27
