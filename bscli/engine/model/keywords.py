"""Sets of keywords and headings, with a bit for each entry of the language's table.

A set is a plain `int`: one machine word until some card needs more, and exact at any size.
"""

from typing import Final

from bscli.cards.language.keywords import MARKERS

VANILLA: Final = 1  # the mark of having no effects
FROM_THE_HAND: Final = 2  # among the keywords by which a card was played
USING_THE_SOUL_CORE: Final = 4  # likewise
IN_A_TEAM: Final = 8  # lost with all its effects (R15.17)
ANY_KEYWORD: Final = -16
KEYWORD_BITS: Final[dict[str, int]] = {name: 16 << place for place, name in enumerate(MARKERS)}

# Those that a rule or a pilot asks for.
SUMMON_EFFECTS: Final[int] = KEYWORD_BITS["summon effects"]
ATTACK_EFFECTS: Final[int] = KEYWORD_BITS["attack effects"]
BLOCK_EFFECTS: Final[int] = KEYWORD_BITS["block effects"]
DESTRUCTION_EFFECTS: Final[int] = KEYWORD_BITS["destruction effects"]
COMBINED_EFFECTS: Final[int] = KEYWORD_BITS["combined effects"]
FLASH_EFFECTS: Final[int] = KEYWORD_BITS["flash effects"]
MAIN_EFFECTS: Final[int] = KEYWORD_BITS["main effects"]
ARMOR: Final[int] = KEYWORD_BITS["armor"]
BURST: Final[int] = KEYWORD_BITS["burst"]
CLASH: Final[int] = KEYWORD_BITS["clash"]
CURSE: Final[int] = KEYWORD_BITS["curse"]
DEMONIC_BRILLIANCE: Final[int] = KEYWORD_BITS["demonic brilliance"]
HEAVY_ARMOR: Final[int] = KEYWORD_BITS["heavy armor"]
HIGH_SPEED: Final[int] = KEYWORD_BITS["high speed"]
ICE_WALL: Final[int] = KEYWORD_BITS["ice wall"]
LEGACY: Final[int] = KEYWORD_BITS["legacy"]
SOUL_MAGIC: Final[int] = KEYWORD_BITS["soul magic"]
TRIBUTE: Final[int] = KEYWORD_BITS["tribute"]
VIOLENT_SWIFT: Final[int] = KEYWORD_BITS["violent swift"]
