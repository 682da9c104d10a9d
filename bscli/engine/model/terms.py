"""The game's terms as integers, which the compiler inlines. Most are bits, to be tested in sets."""

from typing import Final

UNLIMITED: Final = 1 << 30

# Sides, as seen from one player.
YOURS: Final = 1
OPPOSING: Final = 2
EITHER: Final = 3

# Zones (R3.1).
DECK: Final = 0
HAND: Final = 1
FIELD: Final = 2
TRASH: Final = 4
BURST_AREA: Final = 8
COMBINED: Final = 16  # a brave on its host
REVEALED: Final = 32
IN_USE: Final = 64  # a magic card or a burst, while it resolves
GONE: Final = 128  # what a card was before it left the field (R3.7)
BANISHED: Final = 256
BESIDE: Final = 512  # face up beside the field (R3.8)

# Pools of cores (R3.2). Of two that are named in a third's place, the later wins.
THE_RESERVE: Final = 0
THE_TRASH: Final = 1
THE_VOID: Final = 2
THE_LIFE: Final = 3

# What a card can ask about the soul core.
SOUL_IN_RESERVE: Final = 1
SOUL_IN_TRASH: Final = 2
SOUL_PAID: Final = 4

# The switches of a format (R15), each named as its key.
SOUL_CORE: Final = 1
MULLIGAN: Final = 2
SECOND_MAIN_STEP: Final = 4
WAITING_STATE: Final = 8

# Steps (R5.1).
START_STEP: Final = 0
CORE_STEP: Final = 1
DRAW_STEP: Final = 2
REFRESH_STEP: Final = 3
MAIN_STEP: Final = 4
ATTACK_STEP: Final = 5
END_STEP: Final = 6
# A period has a bit for each step of your turn, then one for each step of the opposing turn.
STEP_COUNT: Final = 7
ALWAYS: Final = (1 << 14) - 1
DURING_BATTLES: Final = 1 << 14
WHILE_EXHAUSTED: Final = 1 << 15  # of a span, which no step then ends

# The decision that the game waits for.
MAIN: Final = 1
ATTACK: Final = 2
FLASH: Final = 4
BLOCK: Final = 8

# The means by which something is done.
BY_EFFECT: Final = 1
BY_BP: Final = 2
BY_ATTACK: Final = 4
BY_CORE_MOVE: Final = 8

# How much of an effect was carried out.
SKIPPED: Final = 0
PARTLY: Final = 1
FULLY: Final = 2

# Endings.
BY_LIFE: Final = 1
BY_DECK: Final = 2
BY_DRAW: Final = 3
BY_LIMIT: Final = 4
NOBODY: Final = -1
