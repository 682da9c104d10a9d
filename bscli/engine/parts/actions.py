"""Effects that destroy, turn, move, summon or use cards."""

from typing import final

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Ability, Frame
from bscli.engine.agent import Choice
from bscli.engine.announce import announce_each, announce_for
from bscli.engine.braves import can_combine, combine, separate
from bscli.engine.cores import cores_at_hand
from bscli.engine.events import DISCARDED, HAND_GROWS, RETURNED
from bscli.engine.field import destroy, leave, settle, turn
from bscli.engine.flags import (
    ADDING_TO_HAND,
    DISCARDING,
    SETTING_BURSTS,
    SUMMONING_BRAVES,
    SUMMONING_SPIRITS,
    TAKING_FROM_TRASH,
)
from bscli.engine.intents import (
    COMBINE,
    DISCARD,
    EXHAUST,
    HOST,
    KEEP,
    REFRESH,
    SEPARATE,
    SUMMON,
    TO_DECK_TOP,
    TO_HAND,
    USE,
)
from bscli.engine.magic import can_activate, can_pay_for, use_magic
from bscli.engine.parts.flow import pick_option
from bscli.engine.parts.targets import Targeted, Targets
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.summons import Terms, can_summon, summon
from bscli.engine.terms import (
    BRAVE,
    COMBINED,
    DECK,
    FIELD,
    FLASH,
    GONE,
    HAND,
    IN_USE,
    MAGIC,
    MAIN,
    PARTLY,
    SPIRIT,
    TRASH,
)
from bscli.engine.triggers import resolve_burst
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
    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        return piece.zone & (FIELD | COMBINED) != 0 and not piece.marked

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        destroy(game, pieces, frame)
        return pieces


@final
class Turn(Action):
    """Exhausts or refreshes."""

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        return piece.zone == FIELD and not piece.marked and piece.exhausted == (intent == REFRESH)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        turn(game, pieces, self.intent == EXHAUST, frame)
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
        standing = [piece for piece in pieces if piece.zone & (FIELD | COMBINED)]
        held = [piece for piece in pieces if piece.zone == HAND]
        for piece in pieces:
            if piece not in standing:
                move_card(game, piece, zone, on_top)
        leave(game, standing, zone, on_top)
        if zone == TRASH:
            announce_each(game, DISCARDED, held, frame)
        elif zone == HAND:
            announce_each(game, RETURNED, standing, frame)
            for player in game.players:
                count = len([piece for piece in pieces if piece.side == player.side])
                if count:
                    announce_for(game, HAND_GROWS, player.side, count, frame)
        return pieces

    def _in_order(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        choice = Choice(frame.side, self.intent, frame, self, False)
        left = pieces.copy()
        ordered: list[Piece] = []
        while left:
            piece = game.ask(choice, left)
            assert piece is not None
            left.remove(piece)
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
class Aim(Action):
    """R10.18: the card becomes the blocker."""

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        open_battle = game.battle.attacker is not None and not game.battle.past_block
        return open_battle and piece.is_spirit() and piece.side == game.defender.side

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        game.battle.aimed_at = pieces[0]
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
        if piece.zone != FIELD or brave is None or brave.marked:
            return False
        return cores_at_hand(game.player(piece.side)) >= brave.blueprint.upkeep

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
            game.witness.marked(game, piece)
        game.short_of_cores = True  # a marked card may have lost cores unnoticed
        return pieces


@final
class Summon(Action):
    """R7.8."""

    def __init__(self, targets: Targets, terms: Terms) -> None:
        super().__init__(SUMMON, [targets])
        self.terms = terms

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        kind = piece.blueprint.kind
        if kind == MAGIC or piece.zone & (FIELD | COMBINED | GONE):
            return False
        deed = SUMMONING_BRAVES if kind == BRAVE else SUMMONING_SPIRITS if kind == SPIRIT else 0
        if game.player(piece.side).banned(deed, frame):
            return False
        return can_summon(game, piece, self.terms, frame)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        arrivals: list[Piece] = []
        for piece in pieces:
            # An earlier summon may have used the cores that this one needs.
            if not game.ending and self.can_affect(game, frame, piece, SUMMON):
                arrivals.append(summon(game, piece, self.terms, frame))
        return arrivals


@final
class UseMagic(Action):
    def __init__(self, targets: Targets, free: bool) -> None:
        super().__init__(USE, [targets])
        self.free = free

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        if piece.blueprint.kind != MAGIC or piece.zone & (GONE | IN_USE):
            return False
        return can_pay_for(game, piece, self.free) and len(self._usable(game, piece)) > 0

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            if not game.ending and self.can_affect(game, frame, piece, USE):
                usable = self._usable(game, piece)
                effects = [each.effect for each in usable if each.effect is not None]
                ability = usable[pick_option(game, Frame(piece, None), effects)]
                use_magic(game, piece, ability, self.free)
        return pieces

    def _usable(self, game: Game, piece: Piece) -> list[Ability]:
        own_main = game.phase == MAIN and game.active.side == piece.side
        timings = MAIN | FLASH if own_main else FLASH
        return [
            ability
            for ability in piece.blueprint.abilities
            if ability.timing & timings and can_activate(game, piece, ability)
        ]


@final
class Activate(Action):
    """Resolves a card's burst without its condition."""

    def can_affect(self, game: Game, frame: Frame, piece: Piece, intent: i64) -> bool:
        return piece.blueprint.burst is not None and not piece.zone & (
            FIELD | COMBINED | GONE | IN_USE
        )

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            if self.can_affect(game, frame, piece, USE):
                move_card(game, piece, IN_USE)
                settle(game)
                resolve_burst(game, Frame(piece, piece.blueprint.burst))
        return pieces
