"""A pilot that tries its moves out, in games imagined from what its player knows."""

from typing import Final, final

from mypy_extensions import i64

from bscli.agents.guessing import imagine
from bscli.agents.heuristic.agent import PATIENCE, HeuristicAgent
from bscli.agents.heuristic.levels import levelling
from bscli.agents.heuristic.weights import Weights
from bscli.engine.model import Game, Player
from bscli.engine.model.move import ARRANGE, JOIN, PART, PASS, PASSING, Move
from bscli.engine.model.rng import Rng
from bscli.engine.model.terms import MAIN, NOBODY
from bscli.engine.play.moves import legal_moves
from bscli.engine.play.turn import apply, play_out

# The budget of one decision, counted in the decisions of the games that it plays out.
_BUDGET: Final = 7_000
_EVIDENCE: Final = 10  # tenths of a standard error, to depart from the heuristic
_ROUND: Final = 12  # imagined games between cuts
_WON: Final = 2
_DRAWN: Final = 1


@final
class Candidate:
    """A move, and how it has fared against the heuristic's own in the same imagined games."""

    def __init__(self, move: Move, ends_step: bool) -> None:
        self.move = move
        self.ends_step = ends_step  # a pass follows it
        self.lead: i64 = 0
        self.squares: i64 = 0

    def leads_by(self, tenths: i64) -> bool:
        """By that many tenths of a standard error."""
        return self.lead > 0 and 100 * self.lead * self.lead > tenths * tenths * self.squares

    def is_hopeless(self, games: i64) -> bool:
        """It trails by a standard error, or makes no difference."""
        if self.lead < 0:
            return self.lead * self.lead > self.squares
        return not self.squares and games >= 2 * _ROUND


@final
class SearchAgent(HeuristicAgent):
    """It departs from the heuristic only on evidence. Choices inside an effect stay with that."""

    def __init__(self, taste: Weights, rng: Rng) -> None:
        super().__init__(taste)
        self._rng = rng
        self._passes_at: i64 = -1
        self._spent: i64 = 0

    def choose_move(self, game: Game) -> Move:
        if game.decisions == self._passes_at:
            return PASSING
        usual = HeuristicAgent(self.taste).choose_move(game)
        rivals = [] if game.actions > PATIENCE else rivals_of(self.taste, game, usual)
        best = self.race(game, Candidate(usual, usual.kind == ARRANGE), rivals)
        if best.ends_step:
            self._passes_at = game.decisions + 1
        return best.move

    def race(self, game: Game, usual: Candidate, rivals: list[Candidate]) -> Candidate:
        self._spent = 0
        games: i64 = 0
        while rivals and self._spent < _BUDGET:
            seed = self._rng.word()
            par = self._score(game, usual, seed)
            for rival in rivals:
                gain = self._score(game, rival, seed) - par
                rival.lead += gain
                rival.squares += gain * gain
            games += 1
            if games % _ROUND == 0:
                rivals = [rival for rival in rivals if not rival.is_hopeless(games)]
        best = usual
        for rival in rivals:
            if rival.lead > best.lead and rival.leads_by(_EVIDENCE):
                best = rival
        return best

    def _score(self, game: Game, candidate: Candidate, seed: i64) -> i64:
        side = game.decider.side
        pilots = HeuristicAgent(self.taste), HeuristicAgent(self.taste)
        twin = imagine(game, side, Rng(seed, 0, 0), *pilots)
        apply(twin, candidate.move)
        same_step = twin.turn == game.turn and twin.phase == MAIN and not twin.ending
        if candidate.ends_step and same_step:
            apply(twin, PASSING)
        play_out(twin)
        self._spent += twin.decisions - game.decisions
        return _DRAWN if twin.winner == NOBODY else _WON if twin.winner == side else 0


def rivals_of(taste: Weights, game: Game, usual: Move) -> list[Candidate]:
    """The other moves, one of each kind. The heuristic would only undo a free move of a brave."""
    moves = [usual]
    rivals: list[Candidate] = []
    for move in legal_moves(game):
        if move.kind in (JOIN, PART) or any(_alike(game.decider, move, other) for other in moves):
            continue
        moves.append(move)
        last = levelling(taste, game) if move.kind == PASS and game.phase == MAIN else None
        if last is None:
            rivals.append(Candidate(move, False))
        elif usual.kind != ARRANGE:
            rivals.append(Candidate(last, True))
    return rivals


def _alike(player: Player, move: Move, other: Move) -> bool:
    one, two = move.piece(player), other.piece(player)
    if move.kind != other.kind or one is None or two is None:
        return move.kind == other.kind and one is two
    if move.ability(one) is not other.ability(two):
        return False
    # Each altered card has traits of its own, so two of those are never taken for alike.
    return one.traits is two.traits and one.cores == two.cores and one.exhausted == two.exhausted
