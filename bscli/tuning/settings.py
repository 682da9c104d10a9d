"""Defaults and limits. The command line reads this without loading the engine."""

DEFAULT_MARGIN = 1.0  # points
SCREENED_GAMES = 600_000  # the budget of a search in which the fast pilot screens for a slow one
LEAST_OPTIMIZE_GAMES = 200
MOST_OPTIMIZE_GAMES = 100_000_000  # a search holds a round's outcomes in memory
CONFIRM_GAMES = 800
