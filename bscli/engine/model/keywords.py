"""Sets of keywords and headings, with a bit for each. effects/vocabulary.py numbers the rest.

A set is a plain `int`: one machine word until some card needs more, and exact at any size.
"""

from typing import Final

VANILLA: Final = 1  # the mark of having no effects
FROM_THE_HAND: Final = 2  # among the keywords by which a card was played
USING_THE_SOUL_CORE: Final = 4  # likewise
AT_ANOTHER_COST: Final = 64  # likewise
WITHOUT_PAYING: Final = 128  # likewise, of magic
SILENTLY: Final = 32  # likewise: its summon effects do not fire
IN_A_TEAM: Final = 8  # lost with all its effects (R15.17)
ANY_KEYWORD: Final = -1 << 8

# Those that a rule or a pilot asks for are written out, so that the compiler inlines them.
SUMMON_EFFECTS: Final = 1 << 8
ATTACK_EFFECTS: Final = 1 << 9
BLOCK_EFFECTS: Final = 1 << 10
DESTRUCTION_EFFECTS: Final = 1 << 11
COMBINED_EFFECTS: Final = 1 << 12
FLASH_EFFECTS: Final = 1 << 13
MAIN_EFFECTS: Final = 1 << 14
ARMOR: Final = 1 << 15
BURST: Final = 1 << 16
CLASH: Final = 1 << 17
CURSE: Final = 1 << 18
DEMONIC_BRILLIANCE: Final = 1 << 19
HEAVY_ARMOR: Final = 1 << 20
HIGH_SPEED: Final = 1 << 21
ICE_WALL: Final = 1 << 22
LEGACY: Final = 1 << 23
SOUL_MAGIC: Final = 1 << 24
TRIBUTE: Final = 1 << 25
VIOLENT_SWIFT: Final = 1 << 26
