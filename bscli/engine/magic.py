"""Using magic (R9) and the activated abilities of other cards (R11.1)."""

from mypy_extensions import i64

from bscli.engine.ability import Ability, Frame
from bscli.engine.agent import Choice
from bscli.engine.announce import announce_about
from bscli.engine.cores import cores_at_hand, gather, move_cores, shift
from bscli.engine.costs import due
from bscli.engine.declaring import declare, note_play
from bscli.engine.events import USED, USES_ICE_WALL
from bscli.engine.field import settle, settle_payment, turn
from bscli.engine.flags import (
    CANNOT_BE_PLAYED,
    DEMONIC_BRILLIANCE,
    PAYING_MAGIC_FROM_FIELD,
    USING_FREE_MAGIC,
)
from bscli.engine.intents import PAY_WITH_SOUL, RAISE_ICE_WALL
from bscli.engine.pieces import Piece, Pool
from bscli.engine.state import Game, Player
from bscli.engine.terms import FIELD, IN_OWN_BATTLE, IN_USE, MAGIC, TRASH, colors_in
from bscli.engine.triggers import resolve, resolve_triggers, used_up
from bscli.engine.zones import move_card


def can_activate(game: Game, piece: Piece, ability: Ability) -> bool:
    """Everything but the timing, and for magic the cost."""
    if not ability.period & game.moment(piece.side) or ability.markers & piece.traits.muted:
        return False
    if piece.blueprint.kind != MAGIC and ability.zone != piece.zone:
        return False
    if ability.layers & IN_OWN_BATTLE and not game.battle.involves(piece):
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
    if piece.traits.flags & CANNOT_BE_PLAYED or (free and player.banned(USING_FREE_MAGIC, None)):
        return False
    return due(player, piece, free) <= magic_funds(player) or (
        not free and soul_payer(player, piece) is not None
    )


def soul_payer(player: Player, piece: Piece) -> Pool | None:
    """R15.9: where the soul core is, if it alone can pay for the card."""
    colors = piece.blueprint.soul_magic
    if not colors or piece.traits.surcharge:
        return None
    pool = player.soul_at_hand()
    if isinstance(pool, Piece) and (not pool.loose_cores() or _reserve_only(player)):
        return None
    for card in player.field:
        if (colors_in(card.traits.symbols) | card.traits.symbol_colors) & colors:
            return pool
    return None


def pay_for(game: Game, piece: Piece, free: bool) -> None:
    player = game.player(piece.side)
    soul = None if free else soul_payer(player, piece)
    if soul is not None:
        optional = due(player, piece, False) <= magic_funds(player)
        choice = Choice(piece.side, PAY_WITH_SOUL, Frame(piece, None), None, optional)
        if game.ask(choice, [piece]) is None:
            soul = None
    owed: i64 = 0
    if soul is None:
        owed = declare(game, piece, free, magic_funds(player))
    else:
        game.witness.played(game, piece, 0, 1, True)
    if piece.zone != IN_USE:
        move_card(game, piece, IN_USE)
    if soul is not None:
        shift(game, soul, player.spent, 1, True)
    elif _reserve_only(player):
        move_cores(game, player.reserve, player.spent, owed)
    else:
        gather(game, player, owed, player.spent)
    settle_payment(game, player)


def _reserve_only(player: Player) -> bool:
    return player.banned(PAYING_MAGIC_FROM_FIELD, None)


def magic_funds(player: Player) -> i64:
    return player.reserve.cores if _reserve_only(player) else cores_at_hand(player)


def use_magic(game: Game, piece: Piece, ability: Ability, free: bool, cause: Frame | None) -> None:
    """R9.3."""
    player = game.player(piece.side)
    note_play(game, piece, piece.zone, cause)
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
