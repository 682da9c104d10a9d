"""What it is worth to move cores."""

from typing import Final

from mypy_extensions import i64

from bscli.agents.funding import spare_cores
from bscli.agents.heuristic.appraisal import (
    bp_change_worth,
    damage_worth,
    field_worth,
    foe_of,
    level_worth,
    life_worth,
    shelter_worth,
)
from bscli.agents.heuristic.lethal import is_last_chance, pending_damage
from bscli.agents.heuristic.weights import DECISIVE, Weights
from bscli.engine.effects.core_actions import ALL_BUT, AMONG_CARDS, SO_MANY, MoveCores, Place
from bscli.engine.effects.targets import BY_OPPONENT, UP_TO, Targets
from bscli.engine.model import Frame, Game, Piece, Player, terms
from bscli.engine.model.deeds import GIVE_CORES
from bscli.engine.model.piece_lists import NO_PIECES, drop

_MOST_WEIGHED: Final = 12  # cores; no level table asks for more


def is_rash(game: Game, player: Player, cores: i64) -> bool:
    """Whether paying gives up a spirit. No reckoning of a win holds then, but at the very last."""
    return cores > spare_cores(player) and not (player is game.defender and is_last_chance(game))


def payment_worth(taste: Weights, game: Game, player: Player, cores: i64) -> i64:
    """What paying costs the player: some tempo, or a spirit if nothing else will do."""
    price = cores * taste.spent_core
    short = cores - spare_cores(player)
    if short > 0:
        return (
            3 * DECISIVE if is_rash(game, player, cores) else price + short * 2 * taste.spirit_body
        )
    battler = game.battle.attacker if player is game.active else game.battle.blocker
    if battler is not None and battler.zone == terms.FIELD:
        from_battler = short + battler.spare_cores()
        if from_battler > 0:
            price -= count_change_worth(taste, game, battler, -from_battler)
    return price


def toll_worth(taste: Weights, game: Game, frame: Frame, targets: Targets, piece: Piece) -> i64:
    """What paying to pick the card costs the frame's side."""
    toll = targets.toll(game, frame, piece) if game.has_rules else i64(0)
    price = payment_worth(taste, game, game.opponent(piece.side), toll) if toll else i64(0)
    return -price if piece.side == frame.side else price


def count_change_worth(taste: Weights, game: Game, piece: Piece, change: i64) -> i64:
    """To its owner: the level, or the life, that the card gains or loses with these cores."""
    blueprint = piece.blueprint
    if piece.cores + change < piece.upkeep() and not piece.marked:
        spared = (
            shelter_worth(taste, game, pending_damage(game))
            if piece is game.battle.attacker
            else i64(0)
        )
        return -field_worth(taste, piece.traits) - spared
    before = blueprint.levels[piece.base.level]
    after = blueprint.levels[piece.level_with(piece.cores + change)]
    if foe_of(game, piece) is not None:
        return bp_change_worth(taste, game, piece, after.bp - before.bp)
    # Levels are dealt afresh every main step, so one gained or lost now counts for little.
    return (level_worth(taste, after.traits) - level_worth(taste, before.traits)) // 2


def cores_worth(taste: Weights, game: Game, frame: Frame, effect: MoveCores) -> i64:
    """To the frame's side."""
    count = planned_count(taste, game, frame, effect)
    total = _count_worth(taste, game, frame, effect, count)
    frame.amount = count
    frame.them = NO_PIECES
    return total


def planned_count(taste: Weights, game: Game, frame: Frame, effect: MoveCores) -> i64:
    """How many cores would move, from one card if each gives alone."""
    supply, amount = effect.supply(game, frame), effect.amount.value(game, frame)
    if effect.mode == SO_MANY:
        return min(supply, amount)
    if effect.mode == ALL_BUT:
        return max(supply - amount, i64(0))
    return best_count(taste, game, frame, effect, min(supply, i64(1)), min(supply, amount))


def best_count(
    taste: Weights, game: Game, frame: Frame, effect: MoveCores, least: i64, most: i64
) -> i64:
    best = least
    highest: i64 = -terms.UNLIMITED
    for count in range(least, min(most, i64(_MOST_WEIGHED)) + 1):
        gain = _count_worth(taste, game, frame, effect, count)
        if gain > highest:
            best, highest = count, gain
    return best


def taking_gain(
    taste: Weights, game: Game, frame: Frame, effect: MoveCores, piece: Piece, count: i64
) -> i64:
    """To the frame's side, for cores off one card."""
    if effect.mode == ALL_BUT and effect.source.kind != AMONG_CARDS:
        count = piece.cores - effect.amount.value(game, frame)
    count = max(min(count, effect.loose_on(game, frame, piece)), i64(0))
    loss = count * taste.core - count_change_worth(taste, game, piece, -count)
    owner = effect.sink.owner(game, frame, piece.side)
    kept = _held_worth(taste, effect.sink, owner, count)
    return (kept if owner.side == frame.side else -kept) + (
        -loss if piece.side == frame.side else loss
    )


def _count_worth(taste: Weights, game: Game, frame: Frame, effect: MoveCores, count: i64) -> i64:
    source, sink = effect.source, effect.sink
    if count == 0:
        return 0
    total: i64 = 0
    receivers: i64 = 1
    if sink.targets is not None:
        candidates: i64 = 0
        for piece in sink.targets.pieces.scope(game, frame):
            if sink.targets.offers(game, frame, effect, GIVE_CORES, piece):
                candidates += 1
                if piece.side == frame.side:
                    total = max(total, count_change_worth(taste, game, piece, count))
        if not candidates:
            return 0
        if sink.kind != AMONG_CARDS:
            receivers = min(sink.targets.wanted(game, frame), candidates)
    if source.targets is not None:
        return total + _cards_gain(taste, game, frame, effect, count)
    count *= receivers
    giver = source.owner(game, frame, frame.side)
    loss = _held_worth(taste, source, giver, count)
    if source.kind == terms.THE_LIFE:
        if sink.kind == terms.THE_RESERVE and giver.side != frame.side:
            return damage_worth(taste, giver, count)  # as by an attack
        loss = life_worth(taste, giver.life.cores, count)
    owner = sink.owner(game, frame, giver.side)
    kept = _held_worth(taste, sink, owner, count)
    if sink.kind == terms.THE_LIFE and owner is game.defender and game.step == terms.ATTACK_STEP:
        kept = max(kept, shelter_worth(taste, game, count))
    total += kept if owner.side == frame.side else -kept
    return total + (-loss if giver.side == frame.side else loss)


def _cards_gain(taste: Weights, game: Game, frame: Frame, effect: MoveCores, count: i64) -> i64:
    """Takes the best card first, or the worst if the opponent picks."""
    targets = effect.source.targets
    assert targets is not None
    shared = effect.source.kind == AMONG_CARDS
    sign: i64 = -1 if targets.chooser == BY_OPPONENT else 1
    givers = effect.givers(game, frame).copy()
    picks = targets.wanted(game, frame)
    total: i64 = 0
    while givers and count > 0 and picks > 0:
        best = givers[0]
        most: i64 = -terms.UNLIMITED
        taken: i64 = 0
        for piece in givers:
            # Whoever shares out a loss among their own cards takes the spare cores first.
            own = (piece.side == frame.side) == (sign > 0)
            limit = piece.spare_cores() if shared and own and piece.spare_cores() else piece.cores
            score = sign * taking_gain(taste, game, frame, effect, piece, min(count, limit))
            if score > most:
                best, most, taken = piece, score, min(count, limit)
        if most <= 0 and targets.mode == UP_TO:
            break
        total += sign * most
        drop(givers, best)
        picks -= 1
        count -= taken if shared else i64(0)
    if shared and count > 0 and not effect.taps_reserve(game, frame):
        # The spare cores ran out, so spirits go too.
        total += count * taste.spirit_body * (-1 if effect.source.whose == terms.YOURS else 1)
    return total


def _held_worth(taste: Weights, place: Place, owner: Player, count: i64) -> i64:
    if place.kind == terms.THE_VOID:
        return 0
    if place.kind == terms.THE_LIFE:
        return life_worth(taste, owner.life.cores + count, count) if owner.life.cores else i64(0)
    return count * (taste.core - (taste.spent_core if place.kind == terms.THE_TRASH else i64(0)))
