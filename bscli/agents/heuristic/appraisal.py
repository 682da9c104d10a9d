"""What cards, life and battles are worth to their owner."""

from mypy_extensions import i64

from bscli.agents.heuristic.lethal import (
    can_attack_yet,
    can_block_yet,
    coming_wave,
    gets_through,
    hit,
    pending_damage,
    ready_blockers,
)
from bscli.agents.heuristic.weights import DECISIVE, Weights
from bscli.engine.effects.replacements import Prevention
from bscli.engine.model import Game, Piece, Player, Traits
from bscli.engine.model.deeds import COUNTING_AS_TRIBUTE
from bscli.engine.model.gems import total_of
from bscli.engine.model.keywords import CLASH
from bscli.engine.model.kinds import NEXUS, SPIRIT
from bscli.engine.model.terms import FIELD
from bscli.engine.rules.battle import life_taken_by


def field_worth(taste: Weights, traits: Traits) -> i64:
    worth: i64 = taste.nexus_body if traits.kinds & NEXUS else taste.spirit_body
    worth += taste.field_cost * traits.cost + taste.symbol * total_of(traits.symbols)
    return worth + level_worth(taste, traits)


def level_worth(taste: Weights, traits: Traits) -> i64:
    """The part of a card's worth that comes with its level."""
    return bp_worth(taste, traits.bp) + taste.ability * perks(traits)


def perks(traits: Traits) -> i64:
    if traits.memo < 0:
        traits.memo = _count_perks(traits)
    return traits.memo


def _count_perks(traits: Traits) -> i64:
    count = i64(len(traits.abilities)) + i64(len(traits.clauses))
    for each in traits.replacements:
        count += 1 if isinstance(each, Prevention) or each.deed == COUNTING_AS_TRIBUTE else 0
    return count + 1 if traits.shield or traits.armor or traits.keywords & CLASH else count


def bp_worth(taste: Weights, bp: i64) -> i64:
    return taste.thousand_bp * bp // 1000


def hand_worth(taste: Weights, piece: Piece) -> i64:
    return taste.card + taste.card_cost * piece.blueprint.printed.cost


def life_worth(taste: Weights, life: i64, lost: i64) -> i64:
    if lost >= life:
        return DECISIVE
    worth: i64 = 0
    for gone in range(lost):
        worth += taste.life + taste.low_life // (life - gone - 1)
    return worth


def damage_worth(taste: Weights, player: Player, damage: i64) -> i64:
    """Lost life comes back as cores, so damage is worth less than the life that it takes."""
    if damage <= 0:
        return 0
    gift = taste.gift_core + taste.gift_core_a_card * min(i64(len(player.hand)), i64(5))
    return life_worth(taste, player.life.cores, damage) - gift * damage


def battle_worth(taste: Weights, piece: Piece, foe: Piece, lead: i64) -> i64:
    """How a comparison turns out for the owner of `piece`, which is `lead` BP ahead."""
    won = field_worth(taste, foe.traits) if lead >= 0 else i64(0)
    return won - (field_worth(taste, piece.traits) if lead <= 0 else i64(0))


def foe_of(game: Game, piece: Piece) -> Piece | None:
    battle = game.battle
    foe = battle.blocker if piece is battle.attacker else None
    if piece is battle.blocker:
        foe = battle.attacker
    return foe if foe is not None and foe.zone == FIELD else None


def bp_change_worth(taste: Weights, game: Game, piece: Piece, change: i64) -> i64:
    """A change of BP that lasts for the turn at most."""
    foe = foe_of(game, piece)
    if foe is not None:
        lead = piece.bp() - foe.bp()
        return battle_worth(taste, piece, foe, lead + change) - battle_worth(
            taste, piece, foe, lead
        )
    if piece is game.battle.attacker or (not piece.exhausted and not game.past_attack):
        return bp_worth(taste, change) // 2
    return 0


def shelter_worth(taste: Weights, game: Game, prevented: i64) -> i64:
    """What it is worth to the defender to be spared some of this turn's damage."""
    defender = game.defender
    life = defender.life.cores
    through = gets_through(coming_wave(game) + hit(pending_damage(game)), ready_blockers(defender))
    if prevented > 0 and through >= life:
        return DECISIVE if through - prevented < life else DECISIVE // 8
    return damage_worth(taste, defender, min(prevented, life - 1))


def readiness(taste: Weights, game: Game, piece: Piece) -> i64:
    """What being refreshed is worth to the card's owner."""
    if not piece.traits.kinds & SPIRIT:
        return 1
    own_turn = piece.side == game.active.side
    if game.past_attack:
        return taste.ready if own_turn else i64(0)
    worth = taste.ready + bp_worth(taste, piece.bp()) // 2 + decisiveness(game, piece)
    return worth + taste.ready if own_turn else worth


def decisiveness(game: Game, piece: Piece) -> i64:
    """DECISIVE if this turn's attack is lethal or not according as it can join in or block."""
    if piece.zone != FIELD:
        return 0
    wave = coming_wave(game) + hit(pending_damage(game))
    blockers = ready_blockers(game.defender)
    if piece.side == game.active.side:
        own = hit(life_taken_by(game, piece))
        in_wave = can_attack_yet(piece) and not game.step_ending and not game.past_attack
        without = wave - own if in_wave else wave
        most, least = gets_through(without + own, blockers), gets_through(without, blockers)
    else:
        without = blockers - 1 if can_block_yet(piece) else blockers
        most, least = gets_through(wave, without), gets_through(wave, without + 1)
    return DECISIVE if least < game.defender.life.cores <= most else 0
