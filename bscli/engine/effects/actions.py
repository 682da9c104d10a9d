"""Effects that destroy, turn or move cards."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.loading import Loader, Meanings, does
from bscli.engine.effects.targets import TARGETS, Targeted, Targets, still_aimed_at
from bscli.engine.model import Choice, Frame, Game, Piece, deeds, terms
from bscli.engine.model.aspects import BURSTS, DECKS, FIELDS, HANDS, ITS_POSTURE, NOTHING
from bscli.engine.model.events import AIMINGS, DISCARDED, HAND_GROWS, RETURNED
from bscli.engine.model.keywords import ANY_KEYWORD, DESTRUCTION_EFFECTS
from bscli.engine.model.kinds import MAGIC
from bscli.engine.model.parts import HARMS, HELPS, NEITHER
from bscli.engine.model.piece_lists import NO_PIECES, has, joined
from bscli.engine.rules.announce import announce_each, announce_for, silence
from bscli.engine.rules.asking import ask_order, expose
from bscli.engine.rules.field import destroy, exhaust, leave, refresh, reprieve
from bscli.engine.rules.replacing import is_banned, is_guarded
from bscli.engine.rules.setting import may_set, set_burst
from bscli.engine.rules.zones import move_card


class Action(Targeted):
    """Picks its targets first, then affects them together (R11.9)."""

    deed: i64 = deeds.AFFECT

    def __init__(self, node: Node, load: Loader) -> None:
        self.targets = [Targets(part, load) for part in node if part.kind in TARGETS]

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        """Returns the cards that "it" and "them" now stand for."""
        raise NotImplementedError

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        for targets in self.targets:
            if targets.enough(game, frame, self, self.deed, in_full) != in_full:
                return not in_full
        return in_full

    def choose(self, game: Game, frame: Frame) -> list[Piece]:
        chosen = NO_PIECES
        for targets in self.targets:
            picked = targets.pick(game, frame, self, self.deed, chosen)
            expose(game, picked)
            chosen = chosen + picked if chosen else picked
        if game.listening & AIMINGS:
            chosen = still_aimed_at(game, frame, self, self.targets, self.deed, chosen)
        return chosen

    def perform(self, game: Game, frame: Frame, chosen: list[Piece]) -> i64:
        outcome = self.targets[0].outcome(game, frame, len(chosen))
        frame.them = self.affect(game, frame, chosen) if chosen else NO_PIECES
        frame.amount = len(frame.them)
        return outcome if len(frame.them) == len(chosen) else i64(terms.PARTLY)

    def run(self, game: Game, frame: Frame) -> i64:
        return self.perform(game, frame, self.choose(game, frame))


_SKIPPED: Final = Meanings(
    "quietly",
    {"skipping destruction effects": DESTRUCTION_EFFECTS, "skipping all its effects": ANY_KEYWORD},
)


class Destroy(Action):
    words: ClassVar = does("destroy", writes=FIELDS, bearing=HARMS)
    deed: i64 = deeds.DESTROY

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(node, load)
        self.skipped: int = 0 if node.parts[-1] is None else _SKIPPED[node[-1].text]
        for targets in self.targets:
            targets.mark_for_destruction()

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        return piece.zone & (terms.FIELD | terms.COMBINED) != 0 and not piece.marked

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        destroy(game, pieces, frame)
        if self.skipped:
            for piece in pieces:
                silence(game, piece, self.skipped)
        return pieces


class Exhaust(Action):
    words: ClassVar = does("exhaust", writes=ITS_POSTURE, bearing=HARMS)
    deed: i64 = deeds.EXHAUST

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        return piece.zone == terms.FIELD and not piece.marked and not piece.exhausted

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        exhaust(game, pieces, frame)
        return pieces


class HeavilyExhaust(Action):
    """R15.10."""

    words: ClassVar = does("heavily_exhaust", writes=ITS_POSTURE, bearing=HARMS)
    deed: i64 = deeds.HEAVILY_EXHAUST

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        if piece.zone != terms.FIELD or piece.marked or piece.heavily:
            return False
        return not is_guarded(game, piece, deeds.EXHAUST, frame)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            piece.heavily = True
        exhaust(game, pieces, frame)
        return pieces


class Refresh(Action):
    words: ClassVar = does("refresh", writes=ITS_POSTURE, bearing=HELPS)
    deed: i64 = deeds.REFRESH

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        return piece.zone == terms.FIELD and not piece.marked and piece.exhausted

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        refresh(game, pieces, frame)
        return pieces


_DESTINATIONS: Final = Meanings(
    "destination",
    {
        "to hand": (deeds.TO_HAND, False),
        "to the deck top": (deeds.TO_DECK, True),
        "to the deck bottom": (deeds.TO_DECK, False),
    },
)


class Send(Action):
    """Moves cards to the hand, the deck or the trash, without destroying them (R8.11)."""

    words: ClassVar = does("return", "discard", writes=FIELDS | HANDS | DECKS, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(node, load)
        deed, on_top = (
            _DESTINATIONS[node[-1].text] if node.kind == "return" else (deeds.DISCARD, False)
        )
        self.deed = deed
        self.on_top: bool = on_top
        self.zone: i64 = (
            terms.HAND
            if deed == deeds.TO_HAND
            else terms.TRASH
            if deed == deeds.DISCARD
            else terms.DECK
        )
        self.bearing = NEITHER if deed == deeds.TO_HAND else HARMS

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        owner = game.player(piece.side)
        if piece.zone == terms.GONE or piece.zone == self.zone:
            return False
        if game.has_rules and self._is_detoured(game, frame, piece):
            return not is_guarded(game, piece, deeds.TO_DECK, frame)
        if deed == deeds.DISCARD:
            return piece.zone != terms.HAND or not is_banned(game, owner, deeds.DISCARDING, frame)
        if (
            deed == deeds.TO_HAND
            and piece.zone == terms.TRASH
            and is_banned(game, owner, deeds.TAKING_FROM_TRASH, frame)
        ):
            return False
        return piece.zone == terms.REVEALED or not self._is_barred(game, frame, piece)

    def _is_barred(self, game: Game, frame: Frame, piece: Piece) -> bool:
        owner = game.player(piece.side)
        return self.zone == terms.HAND and is_banned(game, owner, deeds.ADDING_TO_HAND, frame)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        rest = pieces
        if game.has_rules:
            detoured = [piece for piece in pieces if self._is_detoured(game, frame, piece)]
            rest = [piece for piece in pieces if not has(detoured, piece)]
            if detoured:
                self._send(game, frame, detoured, terms.DECK, True)
        sent = self._send(game, frame, rest, self.zone, self.on_top)
        return sent if len(sent) == len(pieces) else pieces

    def _is_detoured(self, game: Game, frame: Frame, piece: Piece) -> bool:
        bounced = self.zone == terms.HAND and piece.is_spirit()
        return bounced and is_banned(game, game.player(frame.side), deeds.RETURNING_TO_HAND, frame)

    def _send(
        self, game: Game, frame: Frame, pieces: list[Piece], zone: i64, on_top: bool
    ) -> list[Piece]:
        if zone == terms.DECK and len(pieces) > 1:
            choice = Choice(self.targets[0].side(game, frame), self.deed, frame, self, False)
            pieces = ask_order(game, choice, pieces)
        if zone == terms.HAND and game.has_rules:
            pieces = self._discard_barred(game, frame, pieces)
        standing = held = NO_PIECES
        for piece in pieces:
            if piece.zone & (terms.FIELD | terms.COMBINED):
                standing = joined(standing, piece)
                if piece.marked and zone != terms.TRASH:
                    reprieve(game, piece)
                continue
            if piece.zone == terms.HAND:
                held = joined(held, piece)
            move_card(game, piece, zone, on_top)
        leave(game, standing, zone, on_top)
        if zone == terms.TRASH:
            announce_each(game, DISCARDED, held, frame)
        elif zone == terms.HAND and game.listening & (RETURNED.bit | HAND_GROWS.bit):
            announce_each(game, RETURNED, standing, frame)
            cards = [piece for piece in pieces if not piece.blueprint.is_token]
            for player in game.players:
                count = len([piece for piece in cards if piece.side == player.side])
                if count:
                    announce_for(game, HAND_GROWS, player.side, count, frame)
        return pieces

    def _discard_barred(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        """R11.7, for revealed cards. Returns the others."""
        others = NO_PIECES
        for piece in pieces:
            if piece.zone == terms.REVEALED and self._is_barred(game, frame, piece):
                move_card(game, piece, terms.TRASH)
            else:
                others = joined(others, piece)
        return others


class Choose(Action):
    """Only picks, for the rest of the ability to speak of."""

    words: ClassVar = does("choose", writes=NOTHING, bearing=NEITHER)
    deed: i64 = deeds.CHOOSE

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        return piece.zone != terms.GONE

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        return pieces


class SetBurst(Action):
    words: ClassVar = does("set_burst", writes=BURSTS | HANDS, bearing=HELPS)
    deed: i64 = deeds.SET_BURST

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        if piece.blueprint.burst is None or piece.zone & (terms.COMBINED | terms.GONE):
            return False
        return not piece.marked and may_set(game, piece, frame)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            set_burst(game, piece, frame)
        return pieces


class LayBeside(Action):
    """R3.8."""

    words: ClassVar = does("lay_beside", writes=HANDS | DECKS, bearing=HELPS)
    deed: i64 = deeds.LAY_BESIDE

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        return piece.blueprint.kind == MAGIC and not piece.zone & (terms.GONE | terms.BESIDE)

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            move_card(game, piece, terms.BESIDE)
        return pieces


_POSTURES: Final = Meanings("posture", {"refreshed": deeds.REFRESH, "exhausted": deeds.EXHAUST})


class Keep(Action):
    """R8.9: a destroyed card stays on the field."""

    words: ClassVar = does("keep", writes=ITS_POSTURE, bearing=HELPS)
    deed: i64 = deeds.KEEP

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(node, load)
        self.posture: i64 = 0 if node.parts[1] is None else _POSTURES[node[1].text]  # 0: as it is

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        return piece.marked and piece.zone & (terms.FIELD | terms.COMBINED) != 0

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            piece.marked = False
            if not piece.cores and piece.zone == terms.FIELD:
                piece.fit_level()  # it may have been destroyed as its highest level
            reprieve(game, piece)
            if self.posture:
                piece.exhausted = self.posture == deeds.EXHAUST
                piece.heavily = piece.heavily and piece.exhausted
            game.witness.marked(game, piece)
        game.short_of_cores = True  # a marked card may have lost cores unnoticed
        return pieces
