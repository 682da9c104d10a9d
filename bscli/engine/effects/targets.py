"""Picking the cards that an effect acts on (R11.7, R11.9, R11.14)."""

from typing import Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.criteria import mark_as_reach
from bscli.engine.effects.groups import Group
from bscli.engine.effects.loading import Loader, Meanings
from bscli.engine.effects.vocabulary import stat_in
from bscli.engine.model import Choice, Frame, Game, Piece, deeds, terms
from bscli.engine.model.aspects import THE_LAST_ACTION
from bscli.engine.model.card_rules import BEYOND_EFFECTS
from bscli.engine.model.events import DESTROYED, TARGETED, WOULD_BE_EXHAUSTED, Event, EventKind
from bscli.engine.model.keywords import SUMMON_EFFECTS
from bscli.engine.model.parts import Amount, Effect, Number, Pieces
from bscli.engine.model.piece_lists import NO_PIECES, drop, has, joined
from bscli.engine.model.pieces import BP
from bscli.engine.rules.asking import ask_piece
from bscli.engine.rules.continuous import update
from bscli.engine.rules.cores import cores_at_hand, gather
from bscli.engine.rules.interrupts import interrupt
from bscli.engine.rules.replacing import amended, amended_for, is_banned, is_guarded

NAMED: Final = 0  # a pronoun
EVERY: Final = 1
EXACTLY: Final = 2
UP_TO: Final = 3

BY_OWNER: Final = 0
BY_OPPONENT: Final = 1
AT_RANDOM: Final = 2

TARGETS: Final = Meanings(
    "targets",
    {
        "referred": NAMED,
        "every": EVERY,
        "counted": EXACTLY,
        "up_to": UP_TO,
        "any_number": UP_TO,
        "enough": EXACTLY,
    },
)
_CHOOSERS: Final = Meanings(
    "chooser", {"chosen by the opponent": BY_OPPONENT, "at random": AT_RANDOM}
)


class Targeted(Effect):
    """An effect that is done to cards."""

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        raise NotImplementedError


class Targets:
    def __init__(self, node: Node, load: Loader) -> None:
        parts = {part.kind: part for part in node}
        self.pieces: Pieces = load.pieces(node[0] if node.kind == "referred" else parts["group"])
        self.mode: i64 = EVERY if node.kind == "spread" else TARGETS[node.kind]
        self.among_known: bool = isinstance(self.pieces, Group) and self.pieces.among is not None
        self.is_mutual: bool = load.for_both or (self.mode == EVERY and _spans_fields(self.pieces))
        load.has_mutual |= self.is_mutual
        counted = node.kind in ("counted", "up_to")
        self.amount: Amount | None = load.amount(node[0]) if counted else None  # None: no limit
        self.chooser: i64 = _CHOOSERS[parts["chooser"].text] if "chooser" in parts else BY_OWNER
        budget = parts.get("budget")
        self.budget: Amount | None = None if budget is None else load.amount(budget[1])
        self.budget_stat: i64 = 0 if budget is None else stat_in(budget[0], load)
        self.quota: Amount | None = None  # what that stat of the picks has to add up to
        if node.kind == "enough":
            self.amount, self.quota = Number(1), load.amount(node[2])
            self.budget_stat = stat_in(node[1], load)
        self.destroys_by_total = False

    def wanted(self, game: Game, frame: Frame) -> i64:
        return i64(terms.UNLIMITED) if self.amount is None else self.amount.value(game, frame)

    def allowance(self, game: Game, frame: Frame) -> i64:
        if self.budget is None:
            return terms.UNLIMITED
        budget = self.budget.value(game, frame)
        if self.destroys_by_total:
            return amended_for(game, game.player(frame.side), deeds.DESTROYING_UP_TO, budget, frame)
        return budget

    def mark_for_destruction(self) -> None:
        group = self.pieces
        if isinstance(group, Group):
            mark_as_reach(group.test)
            self.destroys_by_total = self.budget_stat == BP and group.sides == terms.OPPOSING

    def candidates(self, game: Game, frame: Frame, effect: Targeted, deed: i64) -> list[Piece]:
        found = NO_PIECES
        for piece in self.pieces.scope(game, frame):
            if self.offers(game, frame, effect, deed, piece):
                found = joined(found, piece)
        return found

    def offers(self, game: Game, frame: Frame, effect: Targeted, deed: i64, piece: Piece) -> bool:
        """For a card in the scope of `pieces`."""
        if not self.pieces.admits(game, frame, piece):
            return False
        if self.is_mutual and piece.side == frame.spared_side:
            return False
        if self.budget is not None and piece.stat(self.budget_stat) > self.allowance(game, frame):
            return False
        if self.mode != NAMED and not self.among_known and _is_waiting(game, frame, piece):
            return False
        if self.mode > EVERY and is_guarded(game, piece, deeds.TARGET, frame):
            return False
        if game.has_rules and not self._affords(game, frame, piece):
            return False
        return exposed(game, frame, piece, deed) and effect.can_affect(game, frame, piece, deed)

    def toll(self, game: Game, frame: Frame, piece: Piece) -> i64:
        """R15.20: what the chooser pays to pick it."""
        if self.mode <= EVERY or self.chooser == AT_RANDOM or self.side(game, frame) == piece.side:
            return 0
        return amended(game, piece, deeds.BUYING_TARGET, 0, frame)

    def _affords(self, game: Game, frame: Frame, piece: Piece) -> bool:
        toll = self.toll(game, frame, piece)
        return not toll or toll <= cores_at_hand(game.opponent(piece.side))

    def _count_tolled(self, game: Game, frame: Frame, pieces: list[Piece]) -> i64:
        return len([piece for piece in pieces if self.toll(game, frame, piece)])

    def enough(self, game: Game, frame: Frame, effect: Targeted, deed: i64, in_full: bool) -> bool:
        missing = self.wanted(game, frame) if in_full and self.mode == EXACTLY else i64(1)
        for piece in self.pieces.scope(game, frame):
            if missing <= 0:
                break
            if self.offers(game, frame, effect, deed, piece):
                missing -= 1
        return missing <= 0

    def pick(
        self, game: Game, frame: Frame, effect: Targeted, deed: i64, taken: list[Piece]
    ) -> list[Piece]:
        """`taken` were picked for another part of the same event."""
        candidates = self.candidates(game, frame, effect, deed)
        if taken:
            candidates = [piece for piece in candidates if not has(taken, piece)]
        if self.mode <= EVERY or not candidates:
            return candidates
        wanted = self.wanted(game, frame)
        tolled = game.has_rules and self._count_tolled(game, frame, candidates) > 0
        if self.quota is not None:
            choice = Choice(self.side(game, frame), deed, frame, effect, False)
            return self._fill(game, choice, candidates, self.quota.value(game, frame))
        if self.mode == EXACTLY and wanted >= len(candidates) and not tolled:
            return candidates
        allowance = self.allowance(game, frame)
        choice = Choice(self.side(game, frame), deed, frame, effect, self.mode == UP_TO)
        chosen: list[Piece] = []
        while candidates and len(chosen) < wanted:
            if tolled and self._count_tolled(game, frame, candidates) == len(candidates):
                choice.optional = True  # nobody is forced to pay
            if self.chooser == AT_RANDOM:
                piece: Piece | None = candidates[game.chance.below(len(candidates))]
            else:
                piece = ask_piece(game, choice, candidates)
            if piece is None:
                break
            chosen.append(piece)
            if tolled:
                payer = game.opponent(piece.side)
                gather(game, payer, self.toll(game, frame, piece), payer.spent)
                update(game)
                candidates = [p for p in candidates if p is piece or self._affords(game, frame, p)]
            if len(chosen) == wanted:
                break
            drop(candidates, piece)
            if self.budget is not None:
                allowance -= piece.stat(self.budget_stat)
                candidates = [p for p in candidates if p.stat(self.budget_stat) <= allowance]
        return chosen

    def _fill(self, game: Game, choice: Choice, candidates: list[Piece], quota: i64) -> list[Piece]:
        """One at least, and no more once the quota is met."""
        chosen: list[Piece] = []
        while candidates and (quota > 0 or not chosen):
            piece = ask_piece(game, choice, candidates)
            assert piece is not None
            drop(candidates, piece)
            chosen.append(piece)
            quota -= piece.stat(self.budget_stat)
        return chosen

    def side(self, game: Game, frame: Frame) -> i64:
        if self.chooser != BY_OPPONENT:
            return frame.side
        barred = is_banned(game, game.opponent(frame.side), deeds.PICKING_FOR_THE_OPPONENT, frame)
        return frame.side if barred else 1 - frame.side

    def outcome(self, game: Game, frame: Frame, done: i64) -> i64:
        wanted = self.wanted(game, frame) if self.mode == EXACTLY else i64(1)
        return terms.FULLY if done >= wanted else terms.PARTLY


def _spans_fields(pieces: Pieces) -> bool:
    if not isinstance(pieces, Group):
        return False
    return pieces.sides == terms.EITHER and pieces.zones == terms.FIELD and pieces.among is None


def _is_waiting(game: Game, frame: Frame, piece: Piece) -> bool:
    """Whether it is on its way to the trash, and so out of this effect's reach (R8.8, R15.14)."""
    if piece.zone == terms.TRASH:
        return len(game.player(piece.side).leaving) > 0 and _just_depleted(game, frame, piece)
    host = game.player(piece.side).host_of(piece) if piece.zone == terms.COMBINED else None
    if not piece.marked and (host is None or not host.marked):
        return False
    on_destruction = frame.ability is not None and frame.ability.awaits(DESTROYED)
    return not on_destruction or frame.side != piece.side


def _just_depleted(game: Game, frame: Frame, card: Piece) -> bool:
    if game.switches & terms.WAITING_STATE or frame.keywords & SUMMON_EFFECTS:
        for piece in game.player(card.side).leaving:
            if piece.successor is card:
                return True
    return False


def aim(game: Game, frame: Frame, kind: EventKind, chosen: list[Piece]) -> Event:
    """R11.17: others may spare some of those on the field, or narrow the effect to one card."""
    standing = [piece for piece in chosen if piece.zone == terms.FIELD]
    event = interrupt(game, Event(kind, terms.NOBODY, standing, len(standing), frame))
    if not event.amount:
        event.subjects = NO_PIECES
    if event.side == terms.NOBODY:
        event.subjects = [p for p in chosen if has(event.subjects, p) or not has(standing, p)]
    if event.subjects != chosen:
        game.witness.retargeted(game, event.subjects)
    return event


def still_aimed_at(
    game: Game, frame: Frame, effect: Targeted, aimed: list[Targets], deed: i64, chosen: list[Piece]
) -> list[Piece]:
    """The card that an effect is narrowed to has to be one that it could have had."""
    if aimed[0].mode != NAMED or not aimed[0].pieces.reads & THE_LAST_ACTION:  # not asked already
        event = aim(game, frame, TARGETED, chosen)
        able = [piece for each in aimed for piece in each.candidates(game, frame, effect, deed)]
        chosen = [
            piece for piece in event.subjects if event.side == terms.NOBODY or has(able, piece)
        ]
    if deed == deeds.EXHAUST or deed == deeds.HEAVILY_EXHAUST:
        chosen = aim(game, frame, WOULD_BE_EXHAUSTED, chosen).subjects
    return chosen


def exposed(game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
    """R11.14, R12.14: a pair's protections cover both its cards."""
    if piece.zone == terms.COMBINED:
        host = game.player(piece.side).host_of(piece)
        return host is not None and exposed(game, frame, host, deed)
    if piece.traits.rules & BEYOND_EFFECTS or not frame.reaches(piece):
        return False
    if len(piece.traits.replacements) == 0:
        return True
    return not (
        is_guarded(game, piece, deed, frame) or is_guarded(game, piece, deeds.BEING_AFFECTED, frame)
    )
