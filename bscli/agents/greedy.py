"""The fixed baseline that other pilots are measured against. Its play must never change."""

from typing import final

from mypy_extensions import i64

from bscli.agents.funding import cheapest_donors, spare_cores
from bscli.engine import intents
from bscli.engine.ability import Effect, Frame
from bscli.engine.agent import Agent, Choice
from bscli.engine.battle import can_attack, can_block, life_taken_by
from bscli.engine.costs import due
from bscli.engine.events import Waiting
from bscli.engine.moves import (
    ATTACK_WITH,
    BLOCK_WITH,
    PASSING,
    PLAY,
    Move,
    activation,
    arrangement,
    can_pass,
    can_play,
    can_use,
)
from bscli.engine.parts.changes import AddBp
from bscli.engine.parts.lasting import Endow
from bscli.engine.pieces import Piece, Pool
from bscli.engine.state import Game, Player
from bscli.engine.terms import ATTACK, BLOCK, FIELD, MAGIC, MAIN


@final
class GreedyAgent(Agent):
    def choose_move(self, game: Game) -> Move:
        if game.phase == MAIN:
            return _dearest_play(game) or _level_up(game.decider)
        if game.phase == ATTACK:
            for piece in game.decider.field:
                if can_attack(game, piece):
                    return Move(ATTACK_WITH, piece)
        return _block(game) if game.phase == BLOCK else PASSING

    def give_cores(self, game: Game, side: i64, amount: i64, receiver: Piece | None) -> list[Piece]:
        return cheapest_donors(game, game.player(side), amount, receiver)

    def choose_cores(self, game: Game, piece: Piece, least: i64, most: i64) -> i64:
        return least

    def moves_soul_core(self, game: Game, source: Pool, sink: Pool) -> bool:
        return False

    def takes_mulligan(self, game: Game, side: i64) -> bool:
        return False

    def keep_brave(self, game: Game, brave: Piece) -> bool:
        return spare_cores(game.player(brave.side)) >= brave.blueprint.upkeep

    def choose_piece(self, game: Game, choice: Choice, candidates: list[Piece]) -> Piece | None:
        """Harm goes to the opponent's dearest card or its own cheapest; help, the other way."""
        sign = -1 if _is_harmful(choice, candidates[0]) else 1
        best: Piece | None = None
        most: i64 = 0
        for piece in candidates:
            score = sign * (piece.traits.cost + 1) * (1 if piece.side == choice.side else -1)
            if score > most or (best is None and not choice.optional):
                best, most = piece, score
        return best

    def choose_amount(self, game: Game, frame: Frame, effect: Effect, least: i64, most: i64) -> i64:
        return least

    def accept(self, game: Game, side: i64, frame: Frame, effect: Effect) -> bool:
        return side == frame.side

    def choose_option(self, game: Game, frame: Frame, options: list[Effect]) -> i64:
        for index, option in enumerate(options):
            if option.possible(game, frame, False):
                return index
        return 0

    def choose_color(self, game: Game, frame: Frame) -> i64:
        return 0

    def choose_family(self, game: Game, frame: Frame, families: list[str]) -> i64:
        return 0

    def choose_trigger(self, game: Game, waiting: list[Waiting]) -> i64:
        return 0


def _is_harmful(choice: Choice, sample: Piece) -> bool:
    intent, effect = choice.intent, choice.effect
    if isinstance(effect, Endow):
        change = effect.changes[0]
        return isinstance(change, AddBp) and change.sign < 0
    if intent == intents.TO_HAND:
        return sample.zone == FIELD and not sample.marked
    return intent in (
        intents.DESTROY,
        intents.EXHAUST,
        intents.HEAVILY_EXHAUST,
        intents.TO_DECK_TOP,
        intents.TO_DECK_BOTTOM,
        intents.DISCARD,
        intents.AIM_AT,
        intents.TAKE_CORES,
        intents.TRIBUTE_WITH,
    )


def _dearest_play(game: Game) -> Move | None:
    player = game.decider
    spare = spare_cores(player)
    best: Move | None = None
    dearest: i64 = -1
    for piece in player.hand:
        needed = due(player, piece, False) + piece.blueprint.upkeep
        if piece.traits.cost > dearest and needed <= spare:
            move = _way_to_play(game, piece)
            if move is not None:
                best, dearest = move, piece.traits.cost
    return best


def _way_to_play(game: Game, piece: Piece) -> Move | None:
    if piece.blueprint.kind != MAGIC:
        return Move(PLAY, piece) if can_play(game, piece) else None
    for ability in piece.traits.abilities:
        if ability.timing and can_use(game, piece, ability):
            return activation(piece, ability)
    return None


def _level_up(player: Player) -> Move:
    """One more level for the dearest card that the reserve can raise."""
    best: i64 = -1
    cores: list[int] = [piece.cores for piece in player.field]
    wanted: i64 = 0
    for index, piece in enumerate(player.field):
        levels = piece.blueprint.levels
        level = piece.base.level + 1
        if level == len(levels) or levels[level].cores - piece.cores > player.reserve.cores:
            continue
        if best < 0 or piece.traits.cost > player.field[best].traits.cost:
            best, wanted = index, levels[level].cores
    if best < 0:
        return PASSING
    cores[best] = wanted
    return arrangement(cores)


def _block(game: Game) -> Move:
    attacker = game.battle.attacker
    assert attacker is not None
    weakest: Piece | None = None
    for piece in game.decider.field:
        if can_block(game, piece, attacker):
            if piece.bp() > attacker.bp():
                return Move(BLOCK_WITH, piece)
            if weakest is None or piece.bp() < weakest.bp():
                weakest = piece
    if life_taken_by(attacker) >= game.decider.life.cores or not can_pass(game):
        return Move(BLOCK_WITH, weakest)
    return PASSING
