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
ANY_MARKER: Final = (1 << 27) - 1
VANILLA: Final = 1 << 27

# Rules laid on a card.
CANNOT_ATTACK: Final = 1 << 32
CANNOT_BLOCK: Final = 1 << 33
UNBLOCKABLE: Final = 1 << 34
MUST_ATTACK: Final = 1 << 35
MUST_BLOCK: Final = 1 << 36
MUST_BE_BLOCKED: Final = 1 << 37
CANNOT_BE_PLAYED: Final = 1 << 38
CANNOT_COMBINE: Final = 1 << 39
TAKES_NO_LIFE: Final = 1 << 40
LIFE_TO_VOID: Final = 1 << 41
LIFE_TO_TRASH: Final = 1 << 42
REDUCES_FROM_TRASH: Final = 1 << 43
NEEDS_NO_TRIBUTE: Final = 1 << 44
ARRIVES_EXHAUSTED: Final = 1 << 45
BLOCKS_UPRIGHT: Final = 1 << 46
BLOCKS_EXHAUSTED: Final = 1 << 47  # some attackers; its clauses say which
CORES_TO_TRASH: Final = 1 << 48
CORES_TO_VOID: Final = 1 << 49
BLOCK_EFFECTS_ON_ATTACK: Final = 1 << 50
ATTACK_EFFECTS_ON_BLOCK: Final = 1 << 51
NO_EFFECTS_ON_BLOCK: Final = 1 << 52
NO_EFFECTS_ON_ATTACK: Final = 1 << 53
STANDS_IN_FOR_TRIBUTE: Final = 1 << 54
BEYOND_EFFECTS: Final = 1 << 55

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
