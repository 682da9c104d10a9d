"""Defaults and limits. The command line reads this without loading the engine."""

DEFAULT_MARGIN = 1.0  # points
COMPARE_GAMES = 200_000
OPTIMIZE_GAMES = 800_000
LEAST_OPTIMIZE_GAMES = 200
MOST_OPTIMIZE_GAMES = 100_000_000  # a search holds a round's outcomes in memory
CONFIRM_GAMES = 800
