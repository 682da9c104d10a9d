"""What is about to be done. A replacement effect watches one, and a choice of card names one."""

from typing import Final

# To a card.
AFFECT: Final = 0  # anything that has no name of its own here
DESTROY: Final = 1
EXHAUST: Final = 2
REFRESH: Final = 3
TO_HAND: Final = 4
TO_DECK: Final = 5
DISCARD: Final = 6
CHOOSE: Final = 7
AIM_AT: Final = 8
SET_BURST: Final = 9
SEPARATE: Final = 10
SUMMON: Final = 11
KEEP: Final = 12
USE: Final = 13
TAKE_CORES: Final = 14  # the figure is how many
HOLDING_CORES: Final = 83  # the figure is how many it keeps
GETTING_CORES: Final = 84  # the figure is how many more
SHATTERING: Final = 85  # being destroyed at its highest level, if its last core is taken
BEING_COUNTED: Final = 86  # the figure is as how many spirits
GIVE_CORES: Final = 15
ALTER: Final = 16
HOST: Final = 17
TRIBUTE_WITH: Final = 18
COMBINE: Final = 19
BATTLE_WITH: Final = 70  # it is to be the one that battles
HEAVILY_EXHAUST: Final = 20
BANISH: Final = 21  # for Legacy
LAY_BESIDE: Final = 61
SPARE: Final = 64
NARROW_TO: Final = 65
COPY_WITH: Final = 62  # it resolves a copy of an effect as its own
TARGET: Final = 22  # anything that picks it
BEING_AFFECTED: Final = 63  # anything at all that an effect does to it
BUYING_TARGET: Final = 29  # the figure is what its opponent pays to pick it
BUYING_BLOCK: Final = 28  # likewise, to block it
BUYING_SET: Final = 376  # the figure is what its owner pays to set it
DISCARDING_TO_BLOCK: Final = 377  # the figure is how many magic cards
GAIN_MARKS: Final = 378
EXHAUST_INSTEAD: Final = 379
DRAWING_ON_RESERVE: Final = 380  # besides the cards that its effect takes cores from
RESOLVE: Final = 23

# By a card.
TAKING_LIFE: Final = 100  # the figure is how much, by an attack or an effect
STRIKING: Final = 101  # the life that its attack takes
CAPPING_MILL: Final = 160  # the most that its effect mills
SENDING_LIFE: Final = 102  # the pool that this life goes to
LEAVING_CORES: Final = 103  # the pool that its cores go to, when it is destroyed
BEING_BURIED: Final = 109  # if this is prevented, it goes to the deck bottom
BEING_COMPARED: Final = 170  # the level whose BP it brings
COUNTING_AS_TRIBUTE: Final = 104  # the cost that it counts as

# For which a player may accept a stand-in.
GIVING_TRIBUTE: Final = 200
PAYING: Final = 201
RESOLVING_MAGIC: Final = 202
PAYING_IN_AN_EFFECT: Final = 210  # one core of it; the subject is the effect's card

# By a player, or to one.
DRAWING: Final = 300
ADDING_TO_HAND: Final = 301
TAKING_FROM_TRASH: Final = 302
DISCARDING: Final = 303
BEING_MILLED: Final = 304  # the figure is how many cards
LOSING_LIFE: Final = 305  # the figure is how much
LOSING_LAST_LIFE: Final = 306
GAINING_LIFE: Final = 307
GAINING_LIFE_FROM_VOID: Final = 308
GAINING_LIFE_FROM_RESERVE: Final = 360
RECOVERING_CORES: Final = 361  # the figure is how many, from the void or the trash by an effect
TAKING_CORE_STEP_CORES: Final = 362
TAKING_BACK_SPENT_CORES: Final = 363  # in the refresh step
DRAINING_TO_RESERVE: Final = 364  # the figure is how many more cores its spirit loses
DRAINING_TO_TRASH: Final = 365
FILLING_RESERVE: Final = 366  # the pool that an effect's cores go to instead
DESTROYING_UP_TO: Final = 367  # the BP
RETURNING_TO_HAND: Final = 368  # if this is prevented, the spirit goes to the deck top
GAINING_CORES: Final = 309
GAINING_CORES_TO_SPEND: Final = 310
SETTING_BURSTS: Final = 311
ACTIVATING_BURSTS: Final = 312
USING_FLASH_WINDOWS: Final = 347
CONFINING_MAGIC: Final = 348  # allowed where the figure is raised from 0
SUMMONING_SPIRITS: Final = 313
SUMMONING_BRAVES: Final = 314
HAVING_LONE_BRAVES: Final = 315
NEEDING_CORES: Final = 370  # the figure is the level 1 number of one of their cards
USING_FREE_MAGIC: Final = 316
PAYING_MAGIC_FROM_FIELD: Final = 317
ADDING_BP: Final = 392
PICKING_FOR_THE_OPPONENT: Final = 393  # if this is prevented, the effect's owner picks
PAYING_MAGIC_FROM_SPIRITS: Final = 371
PAYING_TO_FOLLOW_UP: Final = 372
PAYING_ANOTHER_WAY: Final = 373  # for a summon or a deployment
BUYING_ATTACK: Final = 374  # the figure is what each costs
SUMMONING_IT: Final = 375  # asked about one card
MAIN_STEPS: Final = 391
ATTACK_STEPS: Final = 318
ATTACKING: Final = 319
NOT_ATTACKING: Final = 320
RESOLVING_SUMMON_EFFECTS: Final = 321
RESOLVING_DESTRUCTION_EFFECTS: Final = 322
