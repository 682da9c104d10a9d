"""The moves of a main-step, attack, flash or block decision, and which are legal."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.engine.ability import Ability
from bscli.engine.battle import can_attack, can_block, is_bound_to_attack, is_bound_to_block
from bscli.engine.braves import can_combine, can_come_off
from bscli.engine.flags import (
    CANNOT_BE_PLAYED,
    FLASH_EFFECTS,
    HIGH_SPEED,
    SETTING_BURSTS,
    VIOLENT_SWIFT,
)
from bscli.engine.magic import can_activate, can_pay_for
from bscli.engine.pieces import Piece, Pool
from bscli.engine.state import Game, Player
from bscli.engine.summons import AT_HIGH_SPEED, AT_VIOLENT_SWIFT, ORDINARY, can_summon
from bscli.engine.terms import ATTACK, BLOCK, FIELD, FLASH, HAND, MAGIC, MAIN

PASS: Final = 0  # end the step, pass in a window, or decline to block
PLAY: Final = 1  # summon or deploy `piece`; in a window, by High Speed
PLAY_SWIFTLY: Final = 2  # summon `piece` by Violent Swift
ACTIVATE: Final = 3  # use `ability` of `piece`, a magic card or any other
SET: Final = 4  # set `piece` as a burst
ARRANGE: Final = 5  # leave `cores[i]` on the i-th field card and the rest in the reserve
JOIN: Final = 6  # put the brave `piece` on `host`, trading places with any brave there
PART: Final = 7  # separate the brave from `piece`
ATTACK_WITH: Final = 8
BLOCK_WITH: Final = 9

_SWIFT_CORES: Final = 5  # R14.8
FLASHES: Final[i64] = FLASH_EFFECTS | HIGH_SPEED | VIOLENT_SWIFT


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Move:
    def __init__(self, kind: i64, piece: Piece | None) -> None:
        self.kind = kind
        self.piece = piece
        self.ability: Ability | None = None
        self.host: Piece | None = None
        self.cores: list[int] | None = None
        self.soul: Pool | None = None  # where an arrangement leaves the soul core, if that matters


PASSING: Final = Move(PASS, None)


def activation(piece: Piece, ability: Ability) -> Move:
    move = Move(ACTIVATE, piece)
    move.ability = ability
    return move


def joining(brave: Piece, host: Piece) -> Move:
    move = Move(JOIN, brave)
    move.host = host
    return move


def arrangement(cores: list[int]) -> Move:
    move = Move(ARRANGE, None)
    move.cores = cores
    return move


def is_legal(game: Game, move: Move) -> bool:
    kind, piece, player = move.kind, move.piece, game.decider
    if kind == PASS:
        return can_pass(game)
    if kind == ARRANGE:
        return game.phase == MAIN and _can_arrange(player, move.cores, move.soul)
    if piece is None or piece.side != player.side:
        return False
    if kind == ATTACK_WITH:
        return game.phase == ATTACK and piece.zone == FIELD and can_attack(game, piece)
    if kind == BLOCK_WITH:
        attacker = game.battle.attacker
        if game.phase != BLOCK or piece.zone != FIELD or attacker is None:
            return False
        return can_block(game, piece, attacker)
    if kind == PLAY:
        return can_play(game, piece)
    if kind == PLAY_SWIFTLY:
        return can_play_swiftly(game, piece)
    if kind == ACTIVATE:
        ability = move.ability
        return ability is not None and piece.traits.knows(ability) and can_use(game, piece, ability)
    if game.phase != MAIN:
        return False
    if kind == SET:
        return can_set(player, piece)
    if kind == JOIN:
        return move.host is not None and can_combine(game, piece, move.host)
    brave = piece.brave
    return kind == PART and piece.zone == FIELD and brave is not None and can_come_off(game, brave)


def can_pass(game: Game) -> bool:
    attacker = game.battle.attacker
    if game.phase == ATTACK:
        for piece in game.active.field:
            if is_bound_to_attack(game, piece):
                return False
    elif game.phase == BLOCK and attacker is not None:
        for piece in game.defender.field:
            if is_bound_to_block(game, piece, attacker):
                return False
    return True


def can_play(game: Game, piece: Piece) -> bool:
    flags = piece.traits.flags
    if piece.zone != HAND or piece.blueprint.kind == MAGIC or flags & CANNOT_BE_PLAYED:
        return False
    if game.phase == MAIN:
        return can_summon(game, piece, ORDINARY, None)
    if game.phase != FLASH or not flags & HIGH_SPEED or piece.traits.muted & HIGH_SPEED:
        return False
    return can_summon(game, piece, AT_HIGH_SPEED, None)


def can_use(game: Game, piece: Piece, ability: Ability) -> bool:
    if piece.blueprint.kind != MAGIC:
        return ability.timing & game.phase != 0 and can_activate(game, piece, ability)
    # R9.2: a Flash effect serves in the main step too.
    timely = ability.timing & (MAIN | FLASH if game.phase == MAIN else FLASH) != 0
    timely = timely and game.phase & (MAIN | FLASH) != 0
    return (
        timely
        and piece.zone == HAND
        and can_pay_for(game, piece, False)
        and can_activate(game, piece, ability)
    )


def can_set(player: Player, piece: Piece) -> bool:
    return (
        piece.blueprint.burst is not None
        and piece.zone == HAND
        and not player.has_set_burst
        and not player.banned(SETTING_BURSTS, None)
    )


def has_flash(game: Game) -> bool:
    """R10.12."""
    for piece in game.decider.hand:
        if piece.traits.flags & FLASHES and _can_flash(game, piece):
            return True
    for piece in game.decider.field:
        if piece.traits.flags & FLASH_EFFECTS and _can_flash(game, piece):
            return True
    return False


def legal_moves(game: Game) -> list[Move]:
    """Every legal move except the arrangements of cores, which are too many to list."""
    player = game.decider
    moves = [PASSING]
    for piece in player.hand:
        moves += [Move(PLAY, piece), Move(PLAY_SWIFTLY, piece), Move(SET, piece)]
    for piece in player.field:
        moves += [Move(ATTACK_WITH, piece), Move(BLOCK_WITH, piece), Move(PART, piece)]
        brave = piece if piece.is_lone_brave() else piece.brave
        if brave is not None:
            moves += [joining(brave, host) for host in player.field]
    for piece in player.hand + player.field:
        moves += [activation(piece, each) for each in piece.traits.abilities if each.timing]
    return [move for move in moves if is_legal(game, move)]


def _can_flash(game: Game, piece: Piece) -> bool:
    for ability in piece.traits.abilities:
        if ability.timing & FLASH and can_use(game, piece, ability):
            return True
    return can_play(game, piece) or can_play_swiftly(game, piece)


def can_play_swiftly(game: Game, piece: Piece) -> bool:
    return (
        piece.traits.flags & (VIOLENT_SWIFT | CANNOT_BE_PLAYED) == VIOLENT_SWIFT
        and game.phase == FLASH
        and piece.zone == HAND
        and game.decider.spent.cores >= _SWIFT_CORES
        and can_summon(game, piece, AT_VIOLENT_SWIFT, None)
    )


def _can_arrange(player: Player, cores: list[int] | None, soul: Pool | None) -> bool:
    if cores is None or len(cores) != len(player.field):
        return False
    left = player.reserve.cores
    room_for_soul = False
    for index, piece in enumerate(player.field):
        count: i64 = cores[index]
        if count < piece.cores - piece.loose_cores():
            return False
        left += piece.cores - count
        room_for_soul = room_for_soul or (piece is soul and count > 0)
    if soul is None:
        return left >= 0
    room_for_soul = room_for_soul or (soul is player.reserve and left > 0)
    return left >= 0 and room_for_soul and player.soul_at_hand() is not None
