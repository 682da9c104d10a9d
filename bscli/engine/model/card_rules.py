"""What an effect can plainly allow or forbid a card. A rule with a proviso is a Clause."""

from typing import Final

CANNOT_ATTACK: Final = 1 << 0
OWN_ATTACK_BAN_LIFTED: Final = 1 << 35
CANNOT_BLOCK: Final = 1 << 1
UNBLOCKABLE: Final = 1 << 2
EVADES_SOME: Final = 1 << 52  # its clauses say which blockers
IGNORES_EVASION: Final = 1 << 53
MUST_ATTACK: Final = 1 << 3
MUST_ATTACK_FIRST: Final = 1 << 4
MUST_BLOCK: Final = 1 << 5
MUST_BE_THE_BLOCKER: Final = 1 << 6
MUST_BE_BLOCKED: Final = 1 << 7
TAKES_NO_LIFE: Final = 1 << 8
BLOCKS_UPRIGHT: Final = 1 << 9
BLOCKS_EXHAUSTED: Final = 1 << 10  # some attackers; its clauses say which
GAINS_NO_SYMBOLS: Final = 1 << 40
GAINS_NO_FAMILIES: Final = 1 << 51
GAINS_NO_EFFECTS: Final = 1 << 33
EFFECTLESS: Final = 1 << 34  # at whatever level it is made to count as
HAS_BP_BONUS: Final = 1 << 41  # some effect is adding to its BP

CANNOT_BE_PLAYED: Final = 1 << 11
COST_IS_SET: Final = 1 << 57
CANNOT_COMBINE: Final = 1 << 12
CARRIES_A_BRAVE: Final = 1 << 48  # though it is one
CARRIES_TWO: Final = 1 << 49  # its clauses say which may be the second
IGNORES_COMBINE_CONDITIONS: Final = 1 << 50
PRICED_APART: Final = 1 << 47  # its cost is for playing it, and effects see the printed one
REDUCES_FROM_TRASH: Final = 1 << 13
NEEDS_NO_TRIBUTE: Final = 1 << 14
ARRIVES_EXHAUSTED: Final = 1 << 15
FUNDS_HIGH_SPEED: Final = 1 << 26
COLORLESS_IN_USE: Final = 1 << 27
ICE_WALL_ON_OWN_TURN: Final = 1 << 28
ICE_WALL_BY_NEXUS: Final = 1 << 29

BLOCK_EFFECTS_ON_ATTACK: Final = 1 << 16
ATTACK_EFFECTS_ON_BLOCK: Final = 1 << 17
KEYWORDS_ON_BLOCK: Final = 1 << 36  # its clauses say which
NO_EFFECTS_ON_BLOCK: Final = 1 << 18
NO_EFFECTS_ON_ATTACK: Final = 1 << 19
BLOCK_TRIGGERS_ON_ATTACK: Final = 1 << 42
BEYOND_EFFECTS: Final = 1 << 20

EVASION: Final = UNBLOCKABLE | EVADES_SOME
BINDS_OTHERS: Final = FUNDS_HIGH_SPEED | MUST_ATTACK_FIRST | MUST_BE_THE_BLOCKER
