"""A copy of a game at a decision, to be played on apart from the original."""

from typing import final

from bscli.engine.ability import Frame
from bscli.engine.agent import Agent
from bscli.engine.continuous import update
from bscli.engine.events import Event
from bscli.engine.pieces import Piece
from bscli.engine.state import Aim, Battle, Game, Lasting, Player, Use
from bscli.engine.terms import GONE
from bscli.engine.witness import Witness


def copy_game(game: Game, a: Agent, b: Agent) -> Game:
    """Only between moves: inside an effect, part of the state is on the call stack."""
    copier = _Copier()
    twin = Game(copier.player(game.a, a), copier.player(game.b, b), game.chance.copy(), Witness())
    twin.void.cores = game.void.cores
    twin.switches = game.switches
    twin.turn = game.turn
    twin.past_attack = game.past_attack
    twin.active = twin.player(game.active.side)
    twin.defender = twin.player(game.defender.side)
    twin.decider = twin.player(game.decider.side)
    twin.step = game.step
    twin.phase = game.phase
    twin.step_ending = game.step_ending
    twin.attacks = game.attacks
    twin.battle = copier.battle(game.battle)
    twin.lasting = [
        Lasting(each.static, each.ability, copier.frame(each.frame), each.span)
        for each in game.lasting
    ]
    twin.uses = [Use(use.ability, copier.piece(use.source)) for use in game.uses]
    twin.history = [copier.event(event) for event in game.history]
    twin.has_pairs = game.has_pairs
    twin.turn_limit = game.turn_limit
    twin.actions = game.actions
    twin.decisions = game.decisions
    twin.ending = game.ending
    twin.winner = game.winner
    update(twin)
    return twin


@final
class _Copier:
    def __init__(self) -> None:
        self._twins: dict[Piece, Piece] = {}

    def piece(self, piece: Piece) -> Piece:
        twin = self._twins.get(piece)
        if twin is None:
            twin = self._twins[piece] = Piece(piece.blueprint, piece.side, piece.zone)
            twin.cores = piece.cores
            twin.exhausted = piece.exhausted
            twin.heavily = piece.heavily
            twin.soul = piece.soul
            twin.played_on = piece.played_on
            twin.played_by = piece.played_by
            twin.last_bp = piece.last_bp
            twin.marked = piece.marked
            twin.life_taken = piece.life_taken
            twin.base = piece.base
            twin.traits = piece.traits if piece.zone == GONE else piece.base
            twin.brave = self.optional(piece.brave)
            twin.successor = self.optional(piece.successor)
            twin.tribute = self.optional(piece.tribute)
        return twin

    def optional(self, piece: Piece | None) -> Piece | None:
        return None if piece is None else self.piece(piece)

    def pieces(self, pieces: list[Piece]) -> list[Piece]:
        return [self.piece(piece) for piece in pieces]

    def frame(self, frame: Frame) -> Frame:
        twin = frame.copy()
        twin.source = twin.itself = self.piece(frame.source)
        twin.those = self.pieces(frame.those)
        twin.them = self.pieces(frame.them)
        twin.culprit = self.optional(frame.culprit)
        return twin

    def event(self, event: Event) -> Event:
        cause = None if event.cause is None else self.frame(event.cause)
        return Event(event.kind, event.side, self.pieces(event.subjects), event.amount, cause)

    def player(self, player: Player, agent: Agent) -> Player:
        twin = Player(player.side, player.library, agent)
        twin.deck = player.deck.copy()
        twin.hand = self.pieces(player.hand)
        twin.field = self.pieces(player.field)
        twin.trash = self.pieces(player.trash)
        twin.burst = self.optional(player.burst)
        twin.life.cores = player.life.cores
        twin.reserve.cores = player.reserve.cores
        twin.spent.cores = player.spent.cores
        twin.reserve.soul = player.reserve.soul
        twin.spent.soul = player.spent.soul
        twin.banished = self.pieces(player.banished)
        twin.has_set_burst = player.has_set_burst
        twin.magic_used = player.magic_used
        twin.life_lost = player.life_lost
        twin.milled = player.milled
        return twin

    def battle(self, battle: Battle) -> Battle:
        twin = Battle()
        twin.attacker = self.optional(battle.attacker)
        twin.blocker = self.optional(battle.blocker)
        aim = battle.aim
        if aim is not None:
            twin.aim = Aim(self.piece(aim.target), aim.described, self.frame(aim.frame))
        twin.past_block = battle.past_block
        twin.passes = battle.passes
        twin.cut_short = battle.cut_short
        twin.measure = battle.measure
        twin.lower_wins = battle.lower_wins
        twin.as_unblocked = battle.as_unblocked
        twin.no_comparison = battle.no_comparison
        twin.magic = self.pieces(battle.magic)
        return twin
