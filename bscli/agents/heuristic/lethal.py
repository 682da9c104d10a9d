"""How much damage gets through this turn, when each blocker stops the heaviest attacker left.

A wave of attackers is packed into one integer: a lane for each amount of damage, holding a count.
"""

from typing import Final

from mypy_extensions import i64

from bscli.agents.funding import cheapest_donors, cores_from
from bscli.engine.model import Game, Piece, Player, Traits
from bscli.engine.model.card_rules import CANNOT_ATTACK, CANNOT_BLOCK, UNBLOCKABLE
from bscli.engine.model.gems import LANE, count_of, total_of
from bscli.engine.model.kinds import SPIRIT
from bscli.engine.model.terms import FIELD
from bscli.engine.play.moves import can_play
from bscli.engine.rules.battle import life_taken_by
from bscli.engine.rules.blocking import can_be_blocked
from bscli.engine.rules.cores import cores_at_hand
from bscli.engine.rules.costs import due
from bscli.engine.rules.level_costs import upkeep_of

_HEAVIEST: Final = 5  # life that one attack is reckoned to take


def hit(damage: i64) -> i64:
    """A wave of one attacker."""
    return i64(1) << (min(damage, i64(_HEAVIEST)) * LANE)


def coming_wave(game: Game) -> i64:
    """The turn player's spirits that have not attacked yet."""
    wave: i64 = 0
    if not game.past_attack and not game.step_ending:
        for piece in game.active.field:
            if can_attack_yet(piece):
                wave += hit(life_taken_by(game, piece))
    return wave


def gets_through(wave: i64, blockers: i64) -> i64:
    unblocked = total_of(wave) - blockers
    through: i64 = 0
    damage: i64 = 0
    while unblocked > 0:
        count = min(count_of(wave, damage), unblocked)
        through += count * damage
        unblocked -= count
        damage += 1
    return through


def can_attack_yet(piece: Piece) -> bool:
    return piece.is_ready(CANNOT_ATTACK)


def can_block_yet(piece: Piece) -> bool:
    return piece.is_ready(CANNOT_BLOCK)


def ready_blockers(player: Player) -> i64:
    count: i64 = 0
    for piece in player.field:
        if can_block_yet(piece):
            count += 1
    return count


def threat_of(player: Player) -> i64:
    """The life that its spirits could take on its next turn, unblocked."""
    damage: i64 = 0
    for piece in player.field:
        if piece.traits.kinds & SPIRIT and not (
            piece.traits.rules & CANNOT_ATTACK or piece.heavily
        ):
            damage += piece.symbol_count()
    return damage


def pending_damage(game: Game) -> i64:
    """What the attack under way would take, if nothing is done about it."""
    battle = game.battle
    attacker = battle.attacker
    if attacker is None or attacker.zone != FIELD or battle.past_block or battle.cut_short:
        return 0
    return life_taken_by(game, attacker)


def is_last_chance(game: Game) -> bool:
    """Whether the attack under way ends the game, with no spirit to block it."""
    attacker = game.battle.attacker
    if attacker is None or pending_damage(game) < game.defender.life.cores:
        return False
    return not can_be_blocked(game, attacker)


def coming_damage(game: Game) -> i64:
    return gets_through(coming_wave(game), 0)


def winning_summon(game: Game) -> Piece | None:
    """A spirit that makes this turn's attack lethal, even without those spent to pay for it."""
    player = game.decider
    coming = coming_wave(game)
    for piece in player.hand:
        blueprint = piece.blueprint
        if blueprint.kind != SPIRIT or blueprint.tribute is not None:
            continue
        traits = blueprint.levels[1].traits
        if _is_lethal_with(game, coming, traits) and can_play(game, piece):
            needed = due(player, piece, False) + upkeep_of(game, piece)
            if _is_lethal_with(game, _wave_after_paying(game, needed), traits):
                return piece
    return None


def wins_past_one_blocker(game: Game, cores: i64) -> bool:
    """Whether the attack is lethal once these cores have paid for a blocker's removal."""
    blockers = ready_blockers(game.defender)
    if not blockers or cores > cores_at_hand(game.active):
        return False
    return gets_through(_wave_after_paying(game, cores), blockers - 1) >= game.defender.life.cores


def _wave_after_paying(game: Game, cores: i64) -> i64:
    donors = cheapest_donors(game, game.active, cores, None)
    wave = coming_wave(game)
    for piece in game.active.field:
        if wave and cores_from(donors, piece) > piece.spare_cores() and can_attack_yet(piece):
            wave -= hit(life_taken_by(game, piece))
    return wave


def _is_lethal_with(game: Game, wave: i64, newcomer: Traits) -> bool:
    damage = i64(0) if newcomer.rules & CANNOT_ATTACK else total_of(newcomer.symbols)
    blockers = ready_blockers(game.defender)
    if newcomer.rules & UNBLOCKABLE:
        return damage + gets_through(wave, blockers) >= game.defender.life.cores
    return gets_through(wave + hit(damage), blockers) >= game.defender.life.cores
