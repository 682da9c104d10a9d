"""Trying candidates out, in games imagined from what the player knows."""

from typing import Final, final

from mypy_extensions import i64

from bscli.agents.guessing import imagine, imagine_answer
from bscli.agents.heuristic.agent import HeuristicAgent
from bscli.agents.heuristic.weights import Weights
from bscli.agents.learned.candidates import Candidate
from bscli.agents.learned.effort import Effort
from bscli.agents.learned.net import CERTAIN, Net, Reading, chance_at
from bscli.agents.learned.position import describe_position
from bscli.engine.model import Game
from bscli.engine.model.move import NOWHERE, PASS, PASSING, Move
from bscli.engine.model.rng import Rng
from bscli.engine.model.terms import HAND, MAIN, NOBODY
from bscli.engine.play.copying import copy_game
from bscli.engine.play.dealing import begin, redraw
from bscli.engine.play.turn import apply


@final
class Lookahead:
    def __init__(self, value: Net, taste: Weights, effort: Effort, rng: Rng) -> None:
        self.value = value
        self.taste = taste
        self.effort = effort
        self.rng = rng
        self.spent: i64 = 0  # imagined decisions

    def best(
        self, game: Game, side: i64, usual: Candidate, rivals: list[Candidate], turns: i64
    ) -> Candidate:
        """All meet the same deals. A rival drops out once it is too far behind to catch up."""
        effort = self.effort
        best = usual
        deals: i64 = 0
        for each in [usual, *rivals]:
            each.total = each.lead = 0
        while rivals and deals < effort.deals:
            deals += 1
            repeats = self._deal(game, side, usual, rivals, turns) and deals > 1
            stakes = _stakes(usual.total // deals)
            usual.lead = deals * effort.habit * stakes // CERTAIN
            best = usual
            for rival in rivals:
                rival.lead, rival.deals = rival.total - usual.total, deals
                best = rival if rival.lead > best.lead else best
            if deals >= effort.least_deals:
                floor = best.lead - effort.doubt * stakes // CERTAIN
                rivals = [rival for rival in rivals if rival.lead > floor]
                if repeats or (len(rivals) == 1 and usual.lead <= floor):
                    break
        return best

    def _deal(
        self, game: Game, side: i64, usual: Candidate, rivals: list[Candidate], turns: i64
    ) -> bool:
        """Returns whether each rival gained just what it did in the deal before."""
        seed = self.rng.word()
        a, b = game.a.agent, game.b.agent
        world = None if usual.move is ANSWERING else imagine(game, side, Rng(seed, 0, 0), a, b)
        for rival in rivals:
            twin = None if world is None else copy_game(world, a, b)
            self._try(game, side, twin, seed, rival, turns)
        self._try(game, side, world, seed, usual, turns)
        repeats = True
        for rival in rivals:
            gain = rival.chance - usual.chance
            repeats, rival.last_gain = repeats and gain == rival.last_gain, gain
        return repeats

    def _try(
        self, game: Game, side: i64, twin: Game | None, seed: i64, candidate: Candidate, turns: i64
    ) -> None:
        """The heuristic plays on for both sides, and the net judges as each turn opens."""
        a, b = HeuristicAgent(self.taste), HeuristicAgent(self.taste)
        if twin is None:
            twin = imagine_answer(game, side, [candidate.answer], Rng(seed, 0, 0), a, b)
        else:
            twin.a.agent, twin.b.agent = a, b
            apply(twin, candidate.move)
            same_step = twin.turn == game.turn and twin.phase == MAIN and not twin.ending
            if candidate.ends_step and same_step and twin.past_attack == game.past_attack:
                apply(twin, PASSING)
        chances: i64 = 0
        for turn in range(game.turn + 1, game.turn + turns + 1):
            play_until(twin, turn)
            chances += chance_of(self.value, twin, side)
        self.spent += twin.decisions - game.decisions
        candidate.chance = chances // turns
        candidate.total += candidate.chance

    def prefers_new_hand(self, game: Game, side: i64) -> bool:
        """R15.4: its hand against fresh ones, each as the first turn's main step opens."""
        lead: i64 = 0
        for deal in range(2 * self.effort.opening_deals):
            twin = imagine(
                game,
                side,
                Rng(self.rng.word(), 0, 0),
                HeuristicAgent(self.taste),
                HeuristicAgent(self.taste),
            )
            if deal & 1:
                redraw(twin, twin.player(side))
            begin(twin)
            lead += (1 if deal & 1 else -1) * chance_of(self.value, twin, side)
        return lead > 0


ANSWERING: Final = Move(PASS, HAND, NOWHERE, NOWHERE)  # the move of a candidate that is an answer


def _stakes(chance: i64) -> i64:
    """Gains are smaller in a game that is nearly decided, and so are the margins asked of them."""
    return max(4 * chance * (CERTAIN - chance) // CERTAIN, i64(CERTAIN // 4))


def play_until(game: Game, turn: i64) -> None:
    """To the first decision of that turn."""
    while not game.ending and game.turn < turn:
        apply(game, game.decider.agent.choose_move(game))


def chance_of(value: Net, game: Game, side: i64) -> i64:
    """That the side wins, out of CERTAIN. The net knows the first decisions of turns."""
    if game.ending:
        return CERTAIN // 2 if game.winner == NOBODY else CERTAIN if game.winner == side else 0
    reading = Reading(value, value.biases)
    describe_position(game, side, reading)
    logit = reading.logit()
    return chance_at(logit if game.active.side == side else -logit)
