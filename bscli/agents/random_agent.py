"""A pilot with no judgement: it finds faults, and is the floor for measuring the others."""

from typing import Final, final

from mypy_extensions import i64

from bscli.agents.funding import Purse
from bscli.engine.model import Agent, Choice, Frame, Game, Piece, Pool
from bscli.engine.model.events import Waiting
from bscli.engine.model.gems import COLOR_COUNT
from bscli.engine.model.move import ARRANGE, JOIN, PART, Move, arrangement
from bscli.engine.model.parts import Effect
from bscli.engine.model.rng import Rng
from bscli.engine.model.terms import MAIN
from bscli.engine.play.moves import legal_moves

# Moving cores and braves is free and could go on for ever.
_FREE_MOVES_A_TURN: Final = 4


@final
class RandomAgent(Agent):
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._turn: i64 = 0
        self._free_moves: i64 = 0

    def choose_move(self, game: Game) -> Move:
        if game.turn != self._turn:
            self._turn, self._free_moves = game.turn, _FREE_MOVES_A_TURN
        moves = legal_moves(game)
        if not self._free_moves:
            moves = [move for move in moves if move.kind not in (JOIN, PART)]
        elif game.phase == MAIN and game.decider.field:
            moves.append(self._shift(game))
        move = moves[self._rng.below(len(moves))]
        if move.kind in (ARRANGE, JOIN, PART):
            self._free_moves -= 1
        return move

    def _shift(self, game: Game) -> Move:
        player = game.decider
        cores: list[int] = [piece.cores for piece in player.field]
        index = self._rng.below(len(cores))
        piece = player.field[index]
        held = piece.cores - piece.loose_cores()
        cores[index] = self._between(held, piece.cores + player.reserve.cores)
        with_soul = cores[index] and player.soul_at_hand() is not None and self._rng.below(2)
        return arrangement(player, cores, piece if with_soul else None)

    def give_cores(self, game: Game, side: i64, amount: i64, receiver: Piece | None) -> list[Piece]:
        purse = Purse(game.player(side), receiver)
        for _ in range(amount):
            donors = [piece for piece in purse.player.field if purse.can_take(piece)]
            # Mostly from the reserve, or its spirits would never live to show what they do.
            if purse.can_take(None) and (not donors or self._rng.below(8)):
                purse.take(None)
            else:
                purse.take(donors[self._rng.below(len(donors))])
        return purse.donors

    def choose_cores(self, game: Game, piece: Piece, least: i64, most: i64) -> i64:
        return self._between(least, min(most, max(least, game.player(piece.side).reserve.cores)))

    def moves_soul_core(self, game: Game, source: Pool, sink: Pool) -> bool:
        return self._rng.below(2) == 0

    def takes_mulligan(self, game: Game, side: i64) -> bool:
        return self._rng.below(2) == 0

    def keep_brave(self, game: Game, brave: Piece) -> bool:
        return self._rng.below(2) == 0

    def choose_piece(self, game: Game, choice: Choice, candidates: list[Piece]) -> Piece | None:
        index = self._rng.below(len(candidates) + (1 if choice.optional else 0))
        return candidates[index] if index < len(candidates) else None

    def choose_amount(self, game: Game, frame: Frame, effect: Effect, least: i64, most: i64) -> i64:
        return self._between(least, most)

    def accept(self, game: Game, side: i64, frame: Frame, effect: Effect) -> bool:
        return self._rng.below(2) == 0

    def choose_option(self, game: Game, frame: Frame, options: list[Effect]) -> i64:
        return self._rng.below(len(options))

    def choose_color(self, game: Game, frame: Frame) -> i64:
        return self._rng.below(COLOR_COUNT)

    def choose_family(self, game: Game, frame: Frame, families: list[str]) -> i64:
        return self._rng.below(len(families))

    def choose_trigger(self, game: Game, waiting: list[Waiting]) -> i64:
        return self._rng.below(len(waiting))

    def _between(self, least: i64, most: i64) -> i64:
        return least + self._rng.below(most - least + 1)
