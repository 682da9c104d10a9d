"""The yes-or-no facts about a card: its keywords, and what effects allow or forbid it."""

from typing import Final

# Keywords (R14), and other things that text can ask of a card's effects.
AWAKEN: Final = 1 << 0
ULTRA_AWAKEN: Final = 1 << 1
CLASH: Final = 1 << 2
CURSE: Final = 1 << 3
DESTRUCTIVE_CURSE: Final = 1 << 4
IMMORTALITY: Final = 1 << 5
HIGH_SPEED: Final = 1 << 6
VIOLENT_SWIFT: Final = 1 << 7
WINDSTORM: Final = 1 << 8
ARMOR: Final = 1 << 9
HEAVY_ARMOR: Final = 1 << 10
ICE_WALL: Final = 1 << 11
BRILLIANCE: Final = 1 << 12
DEMONIC_BRILLIANCE: Final = 1 << 13
SACRED_LIFE: Final = 1 << 14
DEMOLISH: Final = 1 << 15
GREAT_DEMOLISH: Final = 1 << 16
ASSAULT: Final = 1 << 17
TRIBUTE: Final = 1 << 18
BURST: Final = 1 << 19
SUMMON_EFFECTS: Final = 1 << 20
ATTACK_EFFECTS: Final = 1 << 21
BLOCK_EFFECTS: Final = 1 << 22
DESTRUCTION_EFFECTS: Final = 1 << 23
COMBINED_EFFECTS: Final = 1 << 24
FLASH_EFFECTS: Final = 1 << 25
MAIN_EFFECTS: Final = 1 << 26
LEGACY: Final = 1 << 27
SHAMANISM: Final = 1 << 28
CURRENT: Final = 1 << 29
AMPLIFY: Final = 1 << 30
MAGIRRATE: Final = 1 << 31
RUMBLE: Final = 1 << 32
SOUL_MAGIC: Final = 1 << 33
ANY_MARKER: Final = (1 << 34) - 1
VANILLA: Final = 1 << 34
FROM_THE_HAND: Final = 1 << 35  # among the markers of how a card was played

# Rules laid on a card.
CANNOT_ATTACK: Final = 1 << 36
CANNOT_BLOCK: Final = 1 << 37
UNBLOCKABLE: Final = 1 << 38
MUST_ATTACK: Final = 1 << 39
MUST_BLOCK: Final = 1 << 40
MUST_BE_BLOCKED: Final = 1 << 41
CANNOT_BE_PLAYED: Final = 1 << 42
CANNOT_COMBINE: Final = 1 << 43
TAKES_NO_LIFE: Final = 1 << 44
LIFE_TO_VOID: Final = 1 << 45
LIFE_TO_TRASH: Final = 1 << 46
REDUCES_FROM_TRASH: Final = 1 << 47
NEEDS_NO_TRIBUTE: Final = 1 << 48
ARRIVES_EXHAUSTED: Final = 1 << 49
BLOCKS_UPRIGHT: Final = 1 << 50
BLOCKS_EXHAUSTED: Final = 1 << 51  # some attackers; its clauses say which
CORES_TO_TRASH: Final = 1 << 52
CORES_TO_VOID: Final = 1 << 53
BLOCK_EFFECTS_ON_ATTACK: Final = 1 << 54
ATTACK_EFFECTS_ON_BLOCK: Final = 1 << 55
NO_EFFECTS_ON_BLOCK: Final = 1 << 56
NO_EFFECTS_ON_ATTACK: Final = 1 << 57
STANDS_IN_FOR_TRIBUTE: Final = 1 << 58
BEYOND_EFFECTS: Final = 1 << 59
MUST_ATTACK_FIRST: Final = 1 << 60
MUST_BE_THE_BLOCKER: Final = 1 << 61
BINDS_OTHERS: Final = MUST_ATTACK_FIRST | MUST_BE_THE_BLOCKER

# What one continuous effect can ask about and another change: a card's keywords, and these.
ITS_COLOR: Final = 1 << 40
ITS_COST: Final = 1 << 41
ITS_FAMILY: Final = 1 << 42
ITS_NAME: Final = 1 << 43
ITS_SYMBOLS: Final = 1 << 44
ITS_LEVEL: Final = 1 << 45
ITS_BP: Final = 1 << 46

# What a player can be forbidden.
DRAWING: Final = 1 << 0
ADDING_TO_HAND: Final = 1 << 1
BEING_MILLED: Final = 1 << 2
LOSING_LIFE: Final = 1 << 3
GAINING_LIFE: Final = 1 << 4
LOSING_LAST_LIFE: Final = 1 << 5
GAINING_CORES: Final = 1 << 6
SETTING_BURSTS: Final = 1 << 7
ACTIVATING_BURSTS: Final = 1 << 8
TAKING_FROM_TRASH: Final = 1 << 9
DISCARDING: Final = 1 << 10
NOT_ATTACKING: Final = 1 << 11
SUMMONING_SPIRITS: Final = 1 << 12
SUMMONING_BRAVES: Final = 1 << 13
ATTACK_STEPS: Final = 1 << 14
ATTACKING: Final = 1 << 15
GAINING_LIFE_FROM_VOID: Final = 1 << 16
GAINING_CORES_TO_SPEND: Final = 1 << 17
USING_FREE_MAGIC: Final = 1 << 18
PAYING_MAGIC_FROM_FIELD: Final = 1 << 19
HAVING_LONE_BRAVES: Final = 1 << 20
RESOLVING_SUMMON_EFFECTS: Final = 1 << 21
RESOLVING_DESTRUCTION_EFFECTS: Final = 1 << 22
