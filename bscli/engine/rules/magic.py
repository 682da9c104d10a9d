"""Using magic (R9) and the activated abilities of other cards (R11.1)."""

from mypy_extensions import i64

from bscli.engine.model import Ability, Choice, Frame, Game, Piece, Player, Pool, deeds
from bscli.engine.model.aspects import IN_OWN_BATTLE
from bscli.engine.model.card_rules import CANNOT_BE_PLAYED, COLORLESS_IN_USE
from bscli.engine.model.events import TAKES_EFFECT, USED, WOULD_TAKE_EFFECT
from bscli.engine.model.keywords import DEMONIC_BRILLIANCE, WITHOUT_PAYING
from bscli.engine.model.kinds import MAGIC
from bscli.engine.model.piece_lists import NO_PIECES, has
from bscli.engine.model.terms import FIELD, IN_USE, TRASH
from bscli.engine.rules.announce import announce_about
from bscli.engine.rules.asking import ask_consent
from bscli.engine.rules.cores import cores_at_hand, gather, gather_except, loose_on, move_cores
from bscli.engine.rules.costs import due
from bscli.engine.rules.declaring import declare, note_payment, note_play
from bscli.engine.rules.field import settle, settle_payment
from bscli.engine.rules.interrupts import is_prevented
from bscli.engine.rules.replacing import is_banned, stand_ins, use_stand_in
from bscli.engine.rules.triggers import resolve, resolve_triggers, used_up
from bscli.engine.rules.zones import move_card, put_in_use


def can_activate(game: Game, piece: Piece, ability: Ability) -> bool:
    """Everything but the timing, and for magic the cost."""
    if (
        not ability.period & game.moment(piece.side)
        or ability.keywords & piece.traits.lost_keywords
    ):
        return False
    if piece.blueprint.kind != MAGIC and ability.zone != piece.zone:
        return False
    if ability.layers & IN_OWN_BATTLE and not game.battle.involves(piece):
        return False
    effect = ability.effect
    frame = Frame(piece, ability)
    if piece.traits.rules & COLORLESS_IN_USE:
        frame.colors = 0
    return (
        effect is not None
        and ability.holds(game, frame)
        and not used_up(game, ability, piece)
        and effect.possible(game, frame, False)  # R9.4
    )


def can_pay_for(game: Game, piece: Piece, free: bool) -> bool:
    player = game.player(piece.side)
    if piece.traits.rules & CANNOT_BE_PLAYED or (
        free and is_banned(game, player, deeds.USING_FREE_MAGIC, None)
    ):
        return False
    return due(player, piece, free) <= magic_funds(game, player) or (
        not free and len(stand_ins(game, piece.side, deeds.PAYING, piece)) > 0
    )


def soul_payer(game: Game, player: Player, piece: Piece) -> Pool | None:
    """R15.9: where the soul core is, if it alone can pay for the card."""
    colors = piece.blueprint.soul_magic
    if not colors or piece.traits.surcharge:
        return None
    pool = player.soul_at_hand()
    if isinstance(pool, Piece) and (not pool.loose_cores() or has(_barred(game, player), pool)):
        return None
    test = piece.blueprint.soul_magic_test
    for card in player.field:
        if card.traits.supplied_colors() & colors:
            return pool
        if test is not None and card.traits.symbols and test.passes(game, Frame(piece, None), card):
            return pool
    return None


def pay_for(game: Game, piece: Piece, free: bool) -> None:
    player = game.player(piece.side)
    soul_was_spent = player.spent.soul
    if free or not _pays_another_way(game, player, piece):
        owed = declare(game, piece, free, magic_funds(game, player))
        put_in_use(game, piece)
        if _reserve_only(game, player):
            move_cores(game, player.reserve, player.spent, owed)
        elif len(player.replacements):
            gather_except(game, player, owed, player.spent, _barred(game, player), False)
        else:
            gather(game, player, owed, player.spent)
    note_payment(player, piece, soul_was_spent)
    settle_payment(game, player)


def _pays_another_way(game: Game, player: Player, piece: Piece) -> bool:
    ways = stand_ins(game, piece.side, deeds.PAYING, piece)
    if not ways:
        return False
    optional = due(player, piece, False) <= magic_funds(game, player)
    return use_stand_in(
        game, Choice(piece.side, deeds.PAYING, Frame(piece, None), None, optional), ways, piece
    )


def _reserve_only(game: Game, player: Player) -> bool:
    return is_banned(game, player, deeds.PAYING_MAGIC_FROM_FIELD, None)


def _barred(game: Game, player: Player) -> list[Piece]:
    """The cards whose cores cannot pay for magic."""
    if _reserve_only(game, player):
        return player.field
    if is_banned(game, player, deeds.PAYING_MAGIC_FROM_SPIRITS, None):
        return [piece for piece in player.field if piece.is_spirit()]
    return NO_PIECES


def magic_funds(game: Game, player: Player) -> i64:
    funds = cores_at_hand(player)
    return funds - loose_on(_barred(game, player), None) if len(player.replacements) else funds


def use_magic(
    game: Game, piece: Piece, ability: Ability, free: bool, cause: Frame | None, twice: bool = False
) -> None:
    """R9.3."""
    player = game.player(piece.side)
    note_play(game, piece, piece.zone, cause)
    if free:
        piece.played_by |= WITHOUT_PAYING
    pay_for(game, piece, free)
    player.magic_used += 1
    if game.battle.attacker is not None:
        game.battle.magic = [*game.battle.magic, piece]
    frame = Frame(piece, ability)
    if not _is_cancelled(game, piece, ability) and not is_prevented(game, WOULD_TAKE_EFFECT, frame):
        resolve(game, ability, frame)
        if twice or _shines_twice(game, piece):
            _offer_repeat(game, piece, ability)
        announce_about(game, TAKES_EFFECT, piece, None)
    announce_about(game, USED, piece, Frame(piece, ability))
    resolve_triggers(game)
    if piece.zone == IN_USE:
        move_card(game, piece, TRASH)
        settle(game)


def _is_cancelled(game: Game, piece: Piece, ability: Ability) -> bool:
    """By Ice Wall (R14.12) or its like."""
    walls = stand_ins(game, 1 - piece.side, deeds.RESOLVING_MAGIC, piece)
    if not walls:
        return False
    choice = Choice(
        1 - piece.side, deeds.RESOLVING_MAGIC, Frame(piece, ability), ability.effect, True
    )
    return use_stand_in(game, choice, walls, piece)


def _shines_twice(game: Game, piece: Piece) -> bool:
    """R14.14."""
    attacker = game.battle.attacker
    if attacker is None or attacker.zone != FIELD or attacker.side != piece.side:
        return False
    return attacker.traits.keywords & DEMONIC_BRILLIANCE != 0


def _offer_repeat(game: Game, piece: Piece, ability: Ability) -> None:
    """R9.5."""
    if ability.effect is not None and not game.ending and not used_up(game, ability, piece):
        frame = Frame(piece, ability)
        if ask_consent(game, piece.side, frame, ability.effect):
            resolve(game, ability, frame)
