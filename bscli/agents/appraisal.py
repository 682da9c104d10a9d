"""What cards, life and battles are worth to their owner."""

from mypy_extensions import i64

from bscli.agents.weights import WIN, Weights
from bscli.engine.battle import life_taken_by
from bscli.engine.flags import CANNOT_ATTACK, CANNOT_BLOCK, CLASH
from bscli.engine.pieces import Piece
from bscli.engine.state import Game, Player
from bscli.engine.terms import ATTACK_STEP, FIELD, NEXUS, SPIRIT, total_of
from bscli.engine.traits import Traits


def field_worth(taste: Weights, traits: Traits) -> i64:
    worth: i64 = taste.nexus_body if traits.kinds & NEXUS else taste.spirit_body
    worth += taste.field_cost * traits.cost + taste.symbol * total_of(traits.symbols)
    return worth + level_worth(taste, traits)


def level_worth(taste: Weights, traits: Traits) -> i64:
    """The part of a card's worth that comes with its level."""
    return bp_worth(taste, traits.bp) + taste.ability * perks(traits)


def perks(traits: Traits) -> i64:
    count: i64 = len(traits.abilities) + len(traits.clauses)
    return count + 1 if traits.shield | traits.armor | traits.flags & CLASH else count


def bp_worth(taste: Weights, bp: i64) -> i64:
    return taste.thousand_bp * bp // 1000


def hand_worth(taste: Weights, piece: Piece) -> i64:
    return taste.card + taste.card_cost * piece.blueprint.printed.cost


def life_worth(taste: Weights, life: i64, lost: i64) -> i64:
    if lost >= life:
        return WIN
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


def can_attack_yet(piece: Piece) -> bool:
    traits = piece.traits
    return not piece.exhausted and traits.kinds & SPIRIT != 0 and not traits.flags & CANNOT_ATTACK


def can_block_yet(piece: Piece) -> bool:
    traits = piece.traits
    return not piece.exhausted and traits.kinds & SPIRIT != 0 and not traits.flags & CANNOT_BLOCK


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
        if piece.traits.kinds & SPIRIT and not piece.traits.flags & CANNOT_ATTACK:
            damage += piece.symbol_count()
    return damage


def pending_damage(game: Game) -> i64:
    """What the attack under way would take, if nothing is done about it."""
    battle = game.battle
    attacker = battle.attacker
    if attacker is None or attacker.zone != FIELD or battle.past_block or battle.cut_short:
        return 0
    return life_taken_by(attacker)


def coming_damage(game: Game) -> i64:
    """What the turn player's spirits that have not attacked yet could take, unblocked."""
    damage: i64 = 0
    if not game.past_attack and not game.step_ending:
        for piece in game.active.field:
            if can_attack_yet(piece):
                damage += life_taken_by(piece)
    return damage


def shelter_worth(taste: Weights, game: Game, prevented: i64) -> i64:
    """What it is worth to the defender to be spared some of this turn's damage."""
    defender = game.defender
    life = defender.life.cores
    through = pending_damage(game) + coming_damage(game) - ready_blockers(defender)
    if prevented > 0 and through >= life:
        return WIN if through - prevented < life else WIN // 8
    return damage_worth(taste, defender, min(prevented, life - 1))


def readiness(taste: Weights, game: Game, piece: Piece) -> i64:
    """What being refreshed is worth to the card's owner."""
    if not piece.traits.kinds & SPIRIT:
        return 1
    own_turn = piece.side == game.active.side
    if game.past_attack:
        return taste.ready if own_turn else i64(0)
    worth = taste.ready + bp_worth(taste, piece.bp()) // 2
    if own_turn and game.step < ATTACK_STEP:
        return worth + taste.ready
    # A spirit that refreshes during its own attack may make the difference, as may one stopped.
    damage = piece.symbol_count() if own_turn else i64(1)
    through = pending_damage(game) + coming_damage(game) - ready_blockers(game.defender)
    if piece.exhausted == own_turn:
        through += damage
    if through >= game.defender.life.cores:
        return worth + WIN // 8
    return worth + taste.ready if own_turn else worth
