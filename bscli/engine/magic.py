"""Using magic (R9) and the activated abilities of other cards (R11.1)."""

from mypy_extensions import i64

from bscli.engine.ability import Ability, Frame
from bscli.engine.agent import Choice
from bscli.engine.announce import announce_about
from bscli.engine.cores import cores_at_hand, gather
from bscli.engine.costs import due, reduction
from bscli.engine.events import USED, USES_ICE_WALL
from bscli.engine.field import settle, turn
from bscli.engine.flags import CANNOT_BE_PLAYED, DEMONIC_BRILLIANCE
from bscli.engine.intents import RAISE_ICE_WALL
from bscli.engine.pieces import Piece
from bscli.engine.state import Game
from bscli.engine.terms import FIELD, IN_USE, MAGIC, TRASH
from bscli.engine.triggers import resolve, resolve_triggers, used_up
from bscli.engine.zones import move_card


def can_activate(game: Game, piece: Piece, ability: Ability) -> bool:
    """Everything but the timing, and for magic the cost."""
    if not ability.period & game.moment(piece.side) or ability.markers & piece.traits.muted:
        return False
    if piece.blueprint.kind != MAGIC and ability.zone != piece.zone:
        return False
    effect = ability.effect
    frame = Frame(piece, ability)
    return (
        effect is not None
        and ability.holds(game, frame)
        and not used_up(game, ability, piece)
        and effect.possible(game, frame, False)  # R9.4
    )


def can_pay_for(game: Game, piece: Piece, free: bool) -> bool:
    player = game.player(piece.side)
    return not piece.traits.flags & CANNOT_BE_PLAYED and (
        due(player, piece, free) <= cores_at_hand(player)
    )


def pay_for(game: Game, piece: Piece, free: bool) -> None:
    player = game.player(piece.side)
    owed = due(player, piece, free)
    game.witness.played(game, piece, i64(0) if free else reduction(player, piece), owed, free)
    if piece.zone != IN_USE:
        move_card(game, piece, IN_USE)
    gather(game, player, owed, player.spent)
    settle(game)


def use_magic(game: Game, piece: Piece, ability: Ability, free: bool) -> None:
    """R9.3."""
    player = game.player(piece.side)
    pay_for(game, piece, free)
    player.magic_used += 1
    if game.battle.attacker is not None:
        game.battle.magic = [*game.battle.magic, piece]
    if not _meets_ice_wall(game, piece, ability):
        resolve(game, ability, Frame(piece, ability))
        _offer_repeat(game, piece, ability)
    announce_about(game, USED, piece, Frame(piece, ability))
    resolve_triggers(game)
    if piece.zone == IN_USE:
        move_card(game, piece, TRASH)
        settle(game)


def _meets_ice_wall(game: Game, piece: Piece, ability: Ability) -> bool:
    """R14.12."""
    if piece.side != game.active.side:
        return False
    walls = [
        wall
        for wall in game.defender.field
        if wall.traits.ice_wall & piece.traits.colors and not wall.exhausted and not wall.marked
    ]
    if not walls:
        return False
    choice = Choice(game.defender.side, RAISE_ICE_WALL, Frame(piece, ability), ability.effect, True)
    wall = game.ask(choice, walls)
    if wall is None:
        return False
    turn(game, [wall], True, Frame(wall, None))
    announce_about(game, USES_ICE_WALL, wall, None)
    settle(game)
    return True


def _offer_repeat(game: Game, piece: Piece, ability: Ability) -> None:
    """R14.14."""
    attacker = game.battle.attacker
    if attacker is None or attacker.zone != FIELD or attacker.side != piece.side or game.ending:
        return
    if attacker.traits.flags & DEMONIC_BRILLIANCE and ability.effect is not None:
        frame = Frame(piece, ability)
        game.decisions += 1
        if game.player(piece.side).agent.accept(game, piece.side, frame, ability.effect):
            resolve(game, ability, frame)
