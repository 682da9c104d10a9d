"""Effects that destroy, turn or move cards."""

from typing import final

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Frame, drop, joined
from bscli.engine.agent import Choice
from bscli.engine.announce import announce_each, announce_for, silence
from bscli.engine.braves import can_combine, can_come_off, combine, separate
from bscli.engine.events import DISCARDED, HAND_GROWS, RETURNED
from bscli.engine.field import destroy, is_guarded, leave, turn
from bscli.engine.flags import (
    ADDING_TO_HAND,
    DESTRUCTION_EFFECTS,
    DISCARDING,
    SETTING_BURSTS,
    TAKING_FROM_TRASH,
)
from bscli.engine.intents import (
    COMBINE,
    DESTROY,
    DISCARD,
    EXHAUST,
    HEAVILY_EXHAUST,
    HOST,
    KEEP,
    REFRESH,
    SEPARATE,
    TO_DECK_TOP,
    TO_HAND,
)
from bscli.engine.parts.targets import Targeted, Targets
from bscli.engine.pieces import Piece
from bscli.engine.state import Aim, Game
from bscli.engine.terms import (
    COMBINED,
    DECK,
    FIELD,
    GONE,
    HAND,
    PARTLY,
    TRASH,
)
from bscli.engine.zones import move_card, set_burst


class Action(Targeted):
    """Picks its targets first, then affects them together (R11.9)."""

    def __init__(self, intent: i64, targets: list[Targets]) -> None:
        self.intent = intent
        self.targets = targets

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        """Returns the cards that "it" and "them" now stand for."""
        raise NotImplementedError

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        for targets in self.targets:
            if targets.enough(game, frame, self, self.intent, in_full) != in_full:
                return not in_full
        return in_full

    def choose(self, game: Game, frame: Frame) -> list[Piece]:
        chosen = NO_PIECES
        for targets in self.targets:
            picked = targets.pick(game, frame, self, self.intent, chosen)
            chosen = chosen + picked if chosen else picked
        return chosen

    def perform(self, game: Game, frame: Frame, chosen: list[Piece]) -> i64:
        outcome = self.targets[0].outcome(game, frame, len(chosen))
        frame.them = self.affect(game, frame, chosen) if chosen else NO_PIECES
        frame.amount = len(frame.them)
        return outcome if len(frame.them) == len(chosen) else i64(PARTLY)

    def run(self, game: Game, frame: Frame) -> i64:
        return self.perform(game, frame, self.choose(game, frame))


@final
class Destroy(Action):
    def __init__(self, targets: list[Targets], quietly: bool) -> None:
        super().__init__(DESTROY, targets)
        self.quietly = quietly  # their destruction effects do not fire

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        return piece.zone & (FIELD | COMBINED) != 0 and not piece.marked

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        destroy(game, pieces, frame)
        if self.quietly:
            for piece in pieces:
                silence(game, piece, DESTRUCTION_EFFECTS)
        return pieces


@final
class Turn(Action):
    """Exhausts or refreshes."""

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        if piece.zone != FIELD or piece.marked:
            return False
        if intent == HEAVILY_EXHAUST:
            return not piece.heavily and not is_guarded(piece, EXHAUST, frame)
        return piece.exhausted == (intent == REFRESH)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        if self.intent == HEAVILY_EXHAUST:
            for piece in pieces:
                piece.heavily = True
        turn(game, pieces, self.intent != REFRESH, frame)
        return pieces


@final
class Send(Action):
    """Moves cards to the hand, the deck or the trash, without destroying them (R8.11)."""

    def zone(self) -> i64:
        return HAND if self.intent == TO_HAND else TRASH if self.intent == DISCARD else DECK

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        owner = game.player(piece.side)
        if piece.zone == GONE or piece.zone == self.zone():
            return False
        if intent == DISCARD:
            return piece.zone != HAND or not owner.banned(DISCARDING, frame)
        if intent != TO_HAND:
            return True
        deeds = ADDING_TO_HAND | TAKING_FROM_TRASH if piece.zone == TRASH else ADDING_TO_HAND
        return not owner.banned(deeds, frame)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        zone, on_top = self.zone(), self.intent == TO_DECK_TOP
        if zone == DECK and len(pieces) > 1:
            pieces = self._in_order(game, frame, pieces)
        standing = held = NO_PIECES
        for piece in pieces:
            if piece.zone & (FIELD | COMBINED):
                standing = joined(standing, piece)
                continue
            if piece.zone == HAND:
                held = joined(held, piece)
            move_card(game, piece, zone, on_top)
        leave(game, standing, zone, on_top)
        if zone == TRASH:
            announce_each(game, DISCARDED, held, frame)
        elif zone == HAND and game.listening & (RETURNED | HAND_GROWS):
            announce_each(game, RETURNED, standing, frame)
            for player in game.players:
                count = len([piece for piece in pieces if piece.side == player.side])
                if count:
                    announce_for(game, HAND_GROWS, player.side, count, frame)
        return pieces

    def _in_order(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        choice = Choice(self.targets[0].side(frame), self.intent, frame, self, False)
        left = pieces.copy()
        ordered: list[Piece] = []
        while left:
            piece = game.ask(choice, left)
            assert piece is not None
            drop(left, piece)
            ordered.append(piece)
        return ordered


@final
class Choose(Action):
    """Only picks, for the rest of the ability to speak of."""

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        return piece.zone != GONE

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        return pieces


@final
class TakeAim(Action):
    """R10.18: the card becomes the blocker."""

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        aim = game.battle.aim
        if aim is not None and aim.frame.side == game.defender.side:
            return False  # the defender has forced the choice
        open_battle = game.battle.attacker is not None and not game.battle.past_block
        return open_battle and piece.is_spirit() and piece.side == game.defender.side

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        game.battle.aim = Aim(pieces[0], self.targets[0].pieces, frame.copy())
        return pieces


@final
class SetBurst(Action):
    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        if piece.blueprint.burst is None or piece.zone & (FIELD | COMBINED | GONE):
            return False
        return not game.player(piece.side).banned(SETTING_BURSTS, frame)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            set_burst(game, piece, frame)
        return pieces


@final
class Separate(Action):
    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        brave = piece.brave
        return piece.zone == FIELD and brave is not None and can_come_off(game, brave)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            if self.can_affect(game, frame, piece, SEPARATE):
                separate(game, piece)
        return pieces


@final
class Combine(Action):
    """Puts a lone brave on a free host."""

    def __init__(self, braves: Targets, hosts: Targets) -> None:
        super().__init__(COMBINE, [braves])
        self.hosts = hosts

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        return piece.is_lone_brave() and len(self._hosts_for(game, frame, piece)) > 0

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        pairs: list[Piece] = []
        for brave in pieces:
            choice = Choice(frame.side, HOST, Frame(brave, None), self, False)
            host = game.ask(choice, self._hosts_for(game, frame, brave))
            if host is not None:
                combine(game, brave, host, frame)
                pairs.append(host)
        return pairs

    def _hosts_for(self, game: Game, frame: Frame, brave: Piece) -> list[Piece]:
        hosts = self.hosts.pieces.members(game, frame)
        return [host for host in hosts if host.brave is None and can_combine(game, brave, host)]


@final
class Keep(Action):
    """R8.9: a destroyed card stays on the field."""

    def __init__(self, targets: Targets, posture: i64) -> None:
        super().__init__(KEEP, [targets])
        self.posture = posture  # EXHAUST, REFRESH, or 0 for as it is

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        return piece.marked and piece.zone & (FIELD | COMBINED) != 0

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            piece.marked = False
            if self.posture:
                piece.exhausted = self.posture == EXHAUST
                piece.heavily = piece.heavily and piece.exhausted
            game.witness.marked(game, piece)
        game.short_of_cores = True  # a marked card may have lost cores unnoticed
        return pieces
