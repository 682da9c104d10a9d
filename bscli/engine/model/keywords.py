"""Sets of keywords and headings, with a bit for each. effects/vocabulary.py numbers the rest.

A set is a plain `int`: one machine word until some card needs more, and exact at any size.
"""

from typing import Final

VANILLA: Final = 1  # the mark of having no effects
FROM_THE_HAND: Final = 2  # among the keywords by which a card was played
USING_THE_SOUL_CORE: Final = 4  # likewise
IN_A_TEAM: Final = 8  # lost with all its effects (R15.17)
ANY_KEYWORD: Final = -16

# Those that a rule or a pilot asks for are written out, so that the compiler inlines them.
SUMMON_EFFECTS: Final = 1 << 2
ATTACK_EFFECTS: Final = 1 << 3
BLOCK_EFFECTS: Final = 1 << 4
DESTRUCTION_EFFECTS: Final = 1 << 5
COMBINED_EFFECTS: Final = 1 << 6
FLASH_EFFECTS: Final = 1 << 7
MAIN_EFFECTS: Final = 1 << 8
ARMOR: Final = 1 << 9
BURST: Final = 1 << 10
CLASH: Final = 1 << 11
CURSE: Final = 1 << 12
DEMONIC_BRILLIANCE: Final = 1 << 13
HEAVY_ARMOR: Final = 1 << 14
HIGH_SPEED: Final = 1 << 15
ICE_WALL: Final = 1 << 16
LEGACY: Final = 1 << 17
SOUL_MAGIC: Final = 1 << 18
TRIBUTE: Final = 1 << 19
VIOLENT_SWIFT: Final = 1 << 20
