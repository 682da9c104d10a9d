"""What it is worth to do something to one card, and so which cards an action should pick."""

from mypy_extensions import i64

from bscli.agents.funding import spare_cores
from bscli.agents.heuristic.appraisal import (
    battle_worth,
    bp_change_worth,
    bp_worth,
    damage_worth,
    decisiveness,
    field_worth,
    foe_of,
    hand_worth,
    readiness,
    shelter_worth,
)
from bscli.agents.heuristic.core_valuation import payment_worth, toll_worth
from bscli.agents.heuristic.hints import hints
from bscli.agents.heuristic.lethal import (
    can_attack_yet,
    can_block_yet,
    coming_damage,
    pending_damage,
)
from bscli.agents.heuristic.weights import DECISIVE, Weights
from bscli.engine.effects.actions import Action, Send
from bscli.engine.effects.changes import (
    AddBp,
    Adjust,
    Relevel,
    SetBp,
    SetCost,
    SetPrintedBp,
    SetSymbols,
)
from bscli.engine.effects.clauses import Bind, Toggle
from bscli.engine.effects.forms import BecomeSpirit
from bscli.engine.effects.groups import Group
from bscli.engine.effects.lasting import AlterAWhile
from bscli.engine.effects.play_actions import Summon
from bscli.engine.effects.pronouns import TheBurst
from bscli.engine.effects.replacers import ComparedAs
from bscli.engine.effects.symbols import StripSymbol, TreatAsEx
from bscli.engine.effects.targets import BY_OPPONENT, EVERY, UP_TO, Targets
from bscli.engine.model import Frame, Game, Piece, card_rules, deeds, terms
from bscli.engine.model.events import WOULD_BE_EXHAUSTED
from bscli.engine.model.keywords import LEGACY
from bscli.engine.model.parts import HARMS, Change
from bscli.engine.model.piece_lists import NO_PIECES, has, joined
from bscli.engine.rules.battle import battler_of, compared_bp, lead_of, life_taken_by
from bscli.engine.rules.blocking import can_be_blocked
from bscli.engine.rules.costs import due
from bscli.engine.rules.level_costs import upkeep_of


def action_worth(taste: Weights, game: Game, frame: Frame, action: Action) -> i64:
    """Leaves the likely picks in the frame, for the steps that follow."""
    total: i64 = 0
    picked = NO_PIECES
    for targets in action.targets:
        if _is_hidden(targets):
            total += _hidden_worth(taste, game, frame, action, targets)
        elif _is_yet_to_be_revealed(game, frame, targets):
            total += _digging_worth(taste, game, frame, action, targets)
        elif targets.mode > EVERY and targets.wanted(game, frame) == 1:
            best, score = _likeliest_pick(taste, game, frame, action, targets)
            if best is not None:
                total += i64(0) if action.deed == deeds.CHOOSE else score
                picked = joined(picked, best)
        else:
            candidates = targets.candidates(game, frame, action, action.deed)
            if targets.mode > EVERY and candidates:
                candidates = _likely_picks(taste, game, frame, action, targets, candidates)
            for piece in candidates:
                total += gain(taste, game, frame, action, piece)
            picked = picked + candidates if picked else candidates
    frame.them = picked
    frame.amount = len(picked)
    frame.outcome = terms.FULLY if picked else terms.PARTLY
    return total


def gain(taste: Weights, game: Game, frame: Frame, action: Action, piece: Piece) -> i64:
    """To the frame's side."""
    if action.deed == deeds.CHOOSE:
        return 0
    worth = _owners_gain(taste, game, frame, action, piece)
    return worth if piece.side == frame.side else -worth


def appeal(taste: Weights, game: Game, frame: Frame, action: Action, piece: Piece) -> i64:
    """How much the frame's side wants this card picked."""
    toll = toll_worth(taste, game, frame, action.targets[0], piece)
    if action.deed != deeds.CHOOSE:
        return gain(taste, game, frame, action, piece) - toll
    # What follows is not in view here, but it matters most for a big card, or one in battle.
    battling = game.battle.involves(piece)
    return field_worth(taste, piece.traits) + (DECISIVE if battling else 0) - toll


def _likeliest_pick(
    taste: Weights, game: Game, frame: Frame, action: Action, targets: Targets
) -> tuple[Piece | None, i64]:
    """With its appeal."""
    sign: i64 = -1 if targets.chooser == BY_OPPONENT else 1
    best: Piece | None = None
    most: i64 = 0 if targets.mode == UP_TO else -terms.UNLIMITED
    for piece in targets.pieces.scope(game, frame):
        if targets.offers(game, frame, action, action.deed, piece):
            score = sign * appeal(taste, game, frame, action, piece)
            if score > most:
                best, most = piece, score
    return best, sign * most


def _likely_picks(
    taste: Weights,
    game: Game,
    frame: Frame,
    action: Action,
    targets: Targets,
    candidates: list[Piece],
) -> list[Piece]:
    wanted, allowance = targets.wanted(game, frame), targets.allowance(game, frame)
    sign: i64 = -1 if targets.chooser == BY_OPPONENT else 1
    picks: list[Piece] = []
    while len(picks) < wanted:
        best: Piece | None = None
        most: i64 = 0
        for piece in candidates:
            fits = targets.budget is None or piece.stat(targets.budget_stat) <= allowance
            if fits and not has(picks, piece):
                score = sign * appeal(taste, game, frame, action, piece)
                if score > most or (best is None and targets.mode != UP_TO):
                    best, most = piece, score
        if best is None:
            break
        picks.append(best)
        allowance -= best.stat(targets.budget_stat)
    return picks


def _is_hidden(targets: Targets) -> bool:
    pieces = targets.pieces
    if isinstance(pieces, Group):
        return pieces.zones & terms.HAND != 0 and pieces.sides & terms.OPPOSING != 0
    return isinstance(pieces, TheBurst) and pieces.whose == terms.OPPOSING


def _is_yet_to_be_revealed(game: Game, frame: Frame, targets: Targets) -> bool:
    pieces = targets.pieces
    if not isinstance(pieces, Group) or pieces.zones != terms.REVEALED:
        return False
    for piece in game.player(frame.side).aside:
        if piece.zone == terms.REVEALED:
            return False
    return True


def _digging_worth(
    taste: Weights, game: Game, frame: Frame, action: Action, targets: Targets
) -> i64:
    """The frame's amount is how many cards the step before would reveal."""
    if action.deed != deeds.TO_HAND and action.deed != deeds.SUMMON:
        return 0
    each = taste.card if action.deed == deeds.TO_HAND else taste.card + taste.spirit_body
    halves = min(2 * targets.wanted(game, frame), frame.amount)
    return each * halves * taste.digging_percent // 200


def _hidden_worth(
    taste: Weights, game: Game, frame: Frame, action: Action, targets: Targets
) -> i64:
    """From how many cards there are, never from which."""
    opponent = game.opponent(frame.side)
    held: i64 = len(opponent.hand)
    if isinstance(targets.pieces, TheBurst):
        held = 0 if opponent.burst is None else 1
    each: i64 = taste.card
    if action.deed in (deeds.CHOOSE, deeds.ALTER):
        each = taste.unknown
    return min(targets.wanted(game, frame), held) * each


def _owners_gain(taste: Weights, game: Game, frame: Frame, action: Action, piece: Piece) -> i64:
    deed = action.deed
    if deed == deeds.DESTROY:
        return -_loss(taste, game, piece)
    if deed == deeds.EXHAUST:
        return -readiness(taste, game, piece)
    if deed == deeds.HEAVILY_EXHAUST:
        now = i64(0) if piece.exhausted else readiness(taste, game, piece)
        return -now - taste.ready - bp_worth(taste, piece.bp())
    if deed == deeds.REFRESH:
        return readiness(taste, game, piece)
    if isinstance(action, Send):
        return _send_gain(taste, game, deed, piece)
    if isinstance(action, AlterAWhile):
        total: i64 = 0
        strikes = hints(action).slaying_strikes
        for change in action.working(game, frame):
            frame.itself = piece
            value = change.amount.value(game, frame)
            if isinstance(change, AddBp) and 0 < piece.bp() <= value * strikes:
                # Each strike is credited with its share of the kill.
                total -= _loss(taste, game, piece) // ((piece.bp() + value - 1) // value)
            else:
                total += _change_gain(taste, game, change, value, piece)
        return total
    if isinstance(action, StripSymbol):
        if piece is not game.battle.attacker:
            return 0
        return -shelter_worth(taste, game, min(pending_damage(game), i64(1)))
    if isinstance(action, Summon):
        return _summon_gain(taste, game, action, piece)
    if deed == deeds.AIM_AT:
        return _aim_gain(taste, game, piece)
    if deed == deeds.BATTLE_WITH:
        return _relief_gain(taste, game, piece)
    if deed == deeds.KEEP:
        return field_worth(taste, piece.traits)
    if deed == deeds.SET_BURST:
        empty = game.player(piece.side).burst is None
        lost = _loss(taste, game, piece) if piece.zone == terms.FIELD else i64(0)
        return taste.burst_set + piece.traits.cost - lost - (i64(0) if empty else taste.card)
    if deed == deeds.SPARE:
        return _threat_to(taste, game, piece)
    if deed == deeds.NARROW_TO:
        return _narrowing_gain(taste, game, piece)
    if deed == deeds.LAY_BESIDE:
        return taste.unknown if piece.zone == terms.HAND else hand_worth(taste, piece)
    if deed == deeds.SEPARATE:
        return -taste.pair
    return taste.pair if deed == deeds.COMBINE else action.bearing * (hand_worth(taste, piece) // 2)


def _loss(taste: Weights, game: Game, piece: Piece) -> i64:
    """What its owner loses if the card leaves the field now."""
    foe = foe_of(game, piece)
    loss = field_worth(taste, piece.traits)
    if foe is not None:
        # One that is about to lose its battle is lost anyway, and a winner would have won.
        return loss + battle_worth(taste, piece, foe, piece.bp() - foe.bp())
    if piece is game.battle.attacker:
        return loss + shelter_worth(taste, game, pending_damage(game))
    if game.step == terms.ATTACK_STEP and not piece.exhausted and piece.zone == terms.FIELD:
        return loss + readiness(taste, game, piece)
    if piece.side == game.defender.side and not game.past_attack and can_block_yet(piece):
        return loss + decisiveness(game, piece)
    return loss


def _threat_to(taste: Weights, game: Game, piece: Piece) -> i64:
    """What its owner stands to lose by the effect that is being interrupted."""
    event = game.impending
    if event is not None and event.kind is WOULD_BE_EXHAUSTED:
        return readiness(taste, game, piece)
    return field_worth(taste, piece.traits)


def _narrowing_gain(taste: Weights, game: Game, decoy: Piece) -> i64:
    total = -_threat_to(taste, game, decoy)
    for piece in NO_PIECES if game.impending is None else game.impending.subjects:
        total += _threat_to(taste, game, piece) * (1 if piece.side == decoy.side else -1)
    return total


def _send_gain(taste: Weights, game: Game, deed: i64, piece: Piece) -> i64:
    """The worth of where it goes, less the worth of where it is."""
    card = hand_worth(taste, piece)
    before: i64 = card // 8
    if piece.zone & (terms.FIELD | terms.COMBINED):
        before = i64(0) if piece.marked else _loss(taste, game, piece)
    elif piece.zone & (terms.HAND | terms.BURST_AREA | terms.BESIDE):
        before = card
    elif piece.zone == terms.TRASH:
        before = 0
    if piece.blueprint.is_token:
        return -before
    if deed == deeds.TO_HAND:
        return card - before
    return (i64(0) if deed == deeds.DISCARD else taste.milled_card) - before


def _summon_gain(taste: Weights, game: Game, action: Summon, piece: Piece) -> i64:
    player = game.player(piece.side)
    blueprint = piece.blueprint
    price = payment_worth(
        taste, game, player, due(player, piece, action.terms.free) + upkeep_of(game, piece)
    )
    held = hand_worth(taste, piece) if piece.zone == terms.HAND else i64(0)
    return field_worth(taste, blueprint.levels[1].traits) - held - price


def _aim_gain(taste: Weights, game: Game, target: Piece) -> i64:
    attacker = game.battle.attacker
    if attacker is None:
        return 0
    spared: i64 = 0
    if pending_damage(game) and not _blocked_anyway(game, attacker):
        spared = damage_worth(taste, game.defender, pending_damage(game))
    return battle_worth(taste, target, attacker, target.bp() - attacker.bp()) + spared


def _relief_gain(taste: Weights, game: Game, piece: Piece) -> i64:
    battler = battler_of(game, piece.side)
    foe = None if battler is None else foe_of(game, battler)
    if battler is None or foe is None:
        return 0
    before = battle_worth(taste, battler, foe, lead_of(game, battler, foe))
    return battle_worth(taste, piece, foe, lead_of(game, piece, foe)) - before


def _blocked_anyway(game: Game, attacker: Piece) -> bool:
    for piece in game.defender.field:
        if can_block_yet(piece) and piece.bp() >= attacker.bp():
            return True
    return False


def _change_gain(taste: Weights, game: Game, change: Change, value: i64, piece: Piece) -> i64:
    if isinstance(change, AddBp):
        return bp_change_worth(taste, game, piece, change.sign * value)
    if isinstance(change, SetPrintedBp):
        return bp_change_worth(taste, game, piece, value - piece.traits.printed_bp)
    if isinstance(change, SetBp):
        return bp_change_worth(taste, game, piece, value - piece.bp())
    if isinstance(change, Relevel) and piece.zone == terms.FIELD:
        levels, now = piece.blueprint.levels, piece.traits.level
        level = now + change.sign * value if change.sign else value
        level = max(i64(1), min(level, i64(len(levels) - 1)))
        return bp_change_worth(taste, game, piece, levels[level].bp - levels[now].bp)
    if isinstance(change, SetSymbols) and _strikes_unopposed(game, piece):
        so_far = damage_worth(taste, game.defender, piece.symbol_count())
        return damage_worth(taste, game.defender, value) - so_far
    if isinstance(change, TreatAsEx):
        return taste.spent_core if _feeds_legacy(game, change, piece) else i64(0)
    if isinstance(change, BecomeSpirit):
        return _form_gain(taste, game, change, piece)
    if isinstance(change, ComparedAs) and piece.zone == terms.FIELD:
        level = change.replacement.amend(game, piece.side, piece, piece.traits.level, None)
        bp = piece.bp() + piece.traits_at(level).printed_bp - piece.traits.printed_bp
        return bp_change_worth(taste, game, piece, bp - compared_bp(game, piece))
    if isinstance(change, Toggle):
        return _toggle_gain(taste, game, change, piece)
    if isinstance(change, Adjust):
        return _adjustment_gain(taste, game, change, value, piece)
    # Other changes tell only in a battle, and only once.
    if not _may_battle(game, piece) or piece.traits is not piece.base:
        return 0
    return -taste.unknown if change.bearing == HARMS else taste.unknown * 2


def _strikes_unopposed(game: Game, piece: Piece) -> bool:
    about_to = piece is game.battle.attacker and not game.battle.past_block
    return about_to and life_taken_by(game, piece) > 0 and not can_be_blocked(game, piece)


def _feeds_legacy(game: Game, change: TreatAsEx, piece: Piece) -> bool:
    if change.ex_symbols(piece, piece.ex_symbols()) == piece.ex_symbols():
        return False
    return any(card.traits.keywords & LEGACY != 0 for card in game.player(piece.side).hand)


def _form_gain(taste: Weights, game: Game, change: BecomeSpirit, piece: Piece) -> i64:
    """One more attacker or blocker, if it can still fight and there is a core for it."""
    if not piece.cores and not spare_cores(game.player(piece.side)):
        return -field_worth(taste, piece.traits)
    if piece.exhausted or game.past_attack or piece.is_spirit():
        return -taste.unknown
    body = taste.ready + bp_worth(taste, change.levels[0][1]) // 2
    if piece.side == game.active.side:
        return body + damage_worth(taste, game.defender, piece.symbol_count()) // 2
    blockable = coming_damage(game) + (i64(0) if game.battle.past_block else pending_damage(game))
    return body + shelter_worth(taste, game, 1) // 2 if blockable else -taste.unknown


def _toggle_gain(taste: Weights, game: Game, change: Toggle, piece: Piece) -> i64:
    added = change.rules & ~piece.traits.rules if isinstance(change, Bind) else i64(0)
    attacking = piece is game.battle.attacker
    own_turn = piece.side == game.active.side
    if change.is_on(piece.traits) or (piece.zone == terms.FIELD and not _may_battle(game, piece)):
        return 0
    if added & card_rules.TAKES_NO_LIFE:
        if attacking:
            return -shelter_worth(taste, game, pending_damage(game))
        return -readiness(taste, game, piece) if own_turn else i64(0)
    if added & (card_rules.CANNOT_ATTACK | card_rules.CANNOT_BLOCK):
        if own_turn:
            stopped = added & card_rules.CANNOT_ATTACK != 0 and can_attack_yet(piece)
        else:
            stopped = added & card_rules.CANNOT_BLOCK != 0 and can_block_yet(piece)
        return -readiness(taste, game, piece) if stopped else i64(0)
    if added & card_rules.IGNORES_EVASION:
        if own_turn or not can_block_yet(piece) or not _is_evading(game):
            return 0
        return damage_worth(taste, game.defender, pending_damage(game))
    if added & card_rules.UNBLOCKABLE:
        useful = own_turn and not (attacking and game.battle.past_block)
        return damage_worth(taste, game.defender, life_taken_by(game, piece)) if useful else i64(0)
    return -taste.unknown if change.bearing == HARMS else taste.unknown


def _is_evading(game: Game) -> bool:
    attacker = game.battle.attacker
    if attacker is None or not attacker.traits.rules & card_rules.EVASION:
        return False
    return not can_be_blocked(game, attacker)


def _adjustment_gain(taste: Weights, game: Game, change: Adjust, value: i64, piece: Piece) -> i64:
    if piece.zone == terms.HAND:
        saved = piece.traits.cost - value if isinstance(change, SetCost) else -change.sign * value
        return saved * taste.spent_core if game.step == terms.MAIN_STEP else i64(0)
    if not _may_battle(game, piece):
        return 0
    return -taste.unknown if change.bearing == HARMS else taste.unknown


def _may_battle(game: Game, piece: Piece) -> bool:
    if game.battle.involves(piece):
        return True
    return not piece.exhausted and not game.past_attack
