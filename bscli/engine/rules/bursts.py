"""Bursts, which come after all else that waits (R13.6)."""

from bscli.engine.model import Frame, Game, Player
from bscli.engine.model.deeds import ACTIVATING_BURSTS
from bscli.engine.model.events import ATTACKS, BURST_RESOLVES, WOULD_BURST
from bscli.engine.model.terms import FIELD, IN_USE, TRASH
from bscli.engine.rules.announce import announce_about
from bscli.engine.rules.asking import ask_consent
from bscli.engine.rules.field import settle
from bscli.engine.rules.interrupts import is_prevented
from bscli.engine.rules.replacing import is_banned
from bscli.engine.rules.triggers import resolve, resolve_triggers
from bscli.engine.rules.zones import move_card


def resolve_all(game: Game) -> None:
    if len(game.waiting) or len(game.dying):
        resolve_triggers(game)
    if game.a.burst_frame is not None or game.b.burst_frame is not None:
        _resolve_bursts(game)


def resolve_burst(game: Game, frame: Frame) -> None:
    """R13.9 to R13.11, for a card that is already face up."""
    ability, card = frame.ability, frame.source
    assert ability is not None
    if game.ending:
        return
    if not is_prevented(game, WOULD_BURST, frame):
        resolve(game, ability, frame)
    announce_about(game, BURST_RESOLVES, card, None)
    resolve_triggers(game)
    if card.zone == IN_USE:
        move_card(game, card, TRASH)
        settle(game)


def _resolve_bursts(game: Game) -> None:
    while (game.a.burst_frame is not None or game.b.burst_frame is not None) and not game.ending:
        # R13.8: both decide before either resolves.
        first = _declare_burst(game, game.defender)
        second = _declare_burst(game, game.active)
        if first is not None:
            resolve_burst(game, first)
        if second is not None:
            resolve_burst(game, second)


def _declare_burst(game: Game, player: Player) -> Frame | None:
    """R13.7: a burst that is passed over needs a fresh event."""
    frame = player.burst_frame
    player.burst_frame = None
    if frame is None or frame.source is not player.burst:
        return None
    if is_banned(game, player, ACTIVATING_BURSTS, frame):
        return None
    ability = frame.ability
    assert ability is not None
    assert ability.effect is not None
    if ability.awaits(ATTACKS) and frame.those and frame.those[0].zone != FIELD:
        return None  # R13.5 d
    if not ask_consent(game, player.side, frame, ability.effect):
        return None
    move_card(game, frame.source, IN_USE)
    settle(game)
    return frame
