"""How hard each pilot looks ahead. All work is bounded by these counts, never by the clock."""

from typing import Final, final

from mypy_extensions import i64

from bscli.agents.learned.net import CERTAIN

POINT: Final = CERTAIN // 100  # of the chance to win


@final
class Effort:
    def __init__(self, deals: i64, turns: i64, odds: i64, doubt: i64) -> None:
        self.deals = deals  # the most that are imagined for one decision
        self.least_deals: i64 = 1 + deals // 16  # before any candidate is dropped
        self.turns = turns  # that are played out, counting the one under way
        self.odds = odds  # the logit by which a candidate may trail in intuition, and be tried
        self.doubt = doubt  # how far one deal can mislead
        self.habit: i64 = 2 * POINT  # what a rival has to gain over the heuristic's choice
        self.curiosity: i64 = 3 * CERTAIN  # more odds for an ability or a burst, which vary most
        self.dread: i64 = 10 * POINT  # below this chance it tries everything, and looks further
        self.opening_deals: i64 = 2 + deals  # for the mulligan


EVERY_CANDIDATE: Final = 1000 * CERTAIN
EFFORTS: Final = {
    "expert": Effort(3, 1, 3 * CERTAIN, 6 * POINT),
    "search": Effort(64, 2, EVERY_CANDIDATE, 60 * POINT),
}
