"""What an effect is worth, added up from its parts. No card is known by name."""

from mypy_extensions import i64

from bscli.agents.funding import spare_cores
from bscli.agents.heuristic.appraisal import (
    battle_worth,
    damage_worth,
    field_worth,
    foe_of,
    shelter_worth,
)
from bscli.agents.heuristic.core_valuation import cores_worth, payment_worth
from bscli.agents.heuristic.hints import hints
from bscli.agents.heuristic.lethal import coming_damage, pending_damage
from bscli.agents.heuristic.target_valuation import action_worth
from bscli.agents.heuristic.weights import DECISIVE, Weights
from bscli.engine.effects.actions import Action
from bscli.engine.effects.copies import CopyMagic
from bscli.engine.effects.core_actions import MoveCores, Pay
from bscli.engine.effects.deck_actions import Draw, DrawMore, SkipDraw, TrashTop, TurnOver
from bscli.engine.effects.flow import Also, By, Either, FollowUp, ForEach, If, May, Repeat, Sequence
from bscli.engine.effects.lasting import Dispel, LeaveBehind
from bscli.engine.effects.naming import NameColor, OneColor
from bscli.engine.effects.procedures import (
    AddSteps,
    AsUnblocked,
    ChooseColor,
    ChooseFamily,
    CompareBy,
    EndBattle,
    EndStep,
    LowerWins,
    Prevent,
    Procedure,
    RequireTwoBlockers,
    TradeBp,
)
from bscli.engine.effects.replacements import LifeLostATurn, Prevention
from bscli.engine.effects.statics import Decree
from bscli.engine.effects.tokens import SendOut
from bscli.engine.model import Ability, Frame, Game, Piece, Player, events, terms
from bscli.engine.model.aspects import THE_EVENT
from bscli.engine.model.deeds import LOSING_LAST_LIFE, LOSING_LIFE
from bscli.engine.model.gems import COLOR_COUNT
from bscli.engine.model.parts import Effect
from bscli.engine.model.piece_lists import NO_PIECES, has
from bscli.engine.rules.battle import lead_of
from bscli.engine.rules.confining import Confinement
from bscli.engine.rules.costs import due
from bscli.engine.rules.declaring import payable_in_kind


def ability_worth(taste: Weights, game: Game, piece: Piece, ability: Ability) -> i64:
    effect = ability.effect
    if effect is None:
        return 0
    frame = Frame(piece, ability)
    if ability.trigger is not None and effect.reads & THE_EVENT:
        frame.those = [piece]
    return worth(taste, game, frame, effect)


def worth(taste: Weights, game: Game, frame: Frame, effect: Effect) -> i64:
    """To the frame's side, if it resolved now. The frame is used up: pass a copy of a real one."""
    if isinstance(effect, Sequence):
        return _total(taste, game, frame, effect.steps)
    if isinstance(effect, Draw):
        frame.amount = effect.wanted(game, frame)
        gain = _draw_worth(taste, game.player(frame.side_of(effect.whose)), frame.amount)
        return gain if effect.whose == terms.YOURS else -gain
    if isinstance(effect, May):
        gain = offer_worth(taste, game, frame.copy(), effect)
        if gain < 0 if effect.opponent_decides else gain > 0:
            gain = worth(taste, game, frame, effect.effect)
            frame.outcome = terms.FULLY
            return gain
        return _refusal(frame)
    if isinstance(effect, By):
        gain = (
            bargain_worth(taste, game, frame, effect)
            if effect.price.possible(game, frame, True)
            else i64(0)
        )
        return gain if gain > 0 else _refusal(frame)
    if isinstance(effect, If):
        branch = effect.branch(game, frame)
        return i64(0) if branch is None else worth(taste, game, frame, branch)
    if isinstance(effect, MoveCores):
        return cores_worth(taste, game, frame, effect)
    if isinstance(effect, Action):
        return action_worth(taste, game, frame, effect)
    return _rarer_worth(taste, game, frame, effect)


def offer_worth(taste: Weights, game: Game, frame: Frame, may: May) -> i64:
    """Accepting against refusing, with the step that hangs on the answer."""
    sequel = hints(may).sequel
    if sequel is None:
        return worth(taste, game, frame, may.effect)
    refused = frame.copy()
    gain = worth(taste, game, frame, may.effect)
    frame.outcome = terms.FULLY
    return (
        gain
        + worth(taste, game, frame, sequel)
        - _refusal(refused)
        - worth(taste, game, refused, sequel)
    )


def bargain_worth(taste: Weights, game: Game, frame: Frame, by: By) -> i64:
    return worth(taste, game, frame, by.price) + worth(taste, game, frame, by.reward)


def follow_up_worth(taste: Weights, game: Game, frame: Frame, follow_up: FollowUp) -> i64:
    player = game.player(frame.side)
    price = payment_worth(
        taste, game, player, due(player, frame.source, follow_up.is_free(game, frame))
    )
    return ability_worth(taste, game, frame.source, follow_up.ability(frame)) - price


def best_option(taste: Weights, game: Game, frame: Frame, options: list[Effect]) -> i64:
    best: i64 = 0
    most: i64 = -terms.UNLIMITED
    for index, option in enumerate(options):
        gain = worth(taste, game, frame.copy(), option)
        if gain > most:
            best, most = index, gain
    return best


def best_color(taste: Weights, game: Game, frame: Frame) -> i64:
    trials = [frame.copy() for _ in range(COLOR_COUNT)]
    for color, trial in enumerate(trials):
        trial.chosen_color = 1 << color
    return _best_trial(taste, game, trials)


def best_family(taste: Weights, game: Game, frame: Frame, families: list[str]) -> i64:
    trials = [frame.copy() for _ in families]
    for index, trial in enumerate(trials):
        trial.chosen_family = families[index]
    return _best_trial(taste, game, trials)


def _best_trial(taste: Weights, game: Game, trials: list[Frame]) -> i64:
    """The choice for which the whole ability is worth most."""
    best: i64 = 0
    most: i64 = -terms.UNLIMITED
    for index, trial in enumerate(trials):
        ability = trial.ability
        if ability is not None and ability.effect is not None:
            gain = worth(taste, game, trial, ability.effect)
            if gain > most:
                best, most = index, gain
    return best


def _rarer_worth(taste: Weights, game: Game, frame: Frame, effect: Effect) -> i64:
    if isinstance(effect, TurnOver):
        return _turn_over_worth(taste, game, frame, effect)
    if isinstance(effect, Either):
        most: i64 = -terms.UNLIMITED
        for option in effect.options:
            if option.possible(game, frame, effect.is_price):
                most = max(most, worth(taste, game, frame.copy(), option))
        return most if most > -terms.UNLIMITED else _refusal(frame)
    if isinstance(effect, FollowUp):
        return max(follow_up_worth(taste, game, frame, effect), i64(0))
    if isinstance(effect, Procedure):
        gain = _procedure_worth(taste, game, effect)
        return -gain if frame.side == game.active.side else gain
    if isinstance(effect, AddSteps):
        return _step_worth(taste, game, effect.steps[0])
    if isinstance(effect, Prevent):
        return _prevention_worth(taste, game, frame, effect)
    if isinstance(effect, SkipDraw):
        return -_draw_worth(taste, game.player(frame.side), max(game.draws_due, i64(0)))
    if isinstance(effect, DrawMore):
        return _draw_worth(taste, game.player(frame.side), effect.amount.value(game, frame))
    if isinstance(effect, Also):
        return _total(taste, game, frame, effect.steps)
    if isinstance(effect, Repeat):
        return effect.amount.value(game, frame) * worth(taste, game, frame, effect.effect)
    if isinstance(effect, ForEach):
        total: i64 = 0
        for piece in effect.pieces.members(game, frame):
            frame.those = [piece]
            total += worth(taste, game, frame, effect.effect)
        return total
    if isinstance(effect, ChooseColor):
        if not frame.chosen_color:
            frame.chosen_color = i64(1) << best_color(taste, game, frame)
        return 0
    if isinstance(effect, OneColor):
        return _sparing_worth(taste, game, frame, effect)
    if isinstance(effect, NameColor):
        for player in game.players:
            offered = effect.offered(game, frame, player.side)
            if offered:
                frame.chosen_color |= offered[best_option(taste, game, frame, list(offered))].color
        return 0
    if isinstance(effect, Dispel):
        return taste.card * len(effect.ended(game, frame))
    if isinstance(effect, ChooseFamily):
        families = sorted(game.player(frame.side).library.families)
        if families and not frame.chosen_family:
            frame.chosen_family = families[best_family(taste, game, frame, families)]
        return 0
    if isinstance(effect, TrashTop):
        return -_mill_harm(taste, game.player(frame.side), effect.amount.value(game, frame))
    if isinstance(effect, Confinement):
        frame.spared_side = effect.spared_side
        gain = worth(taste, game, frame, effect.effect)
        return gain if effect.chooser == frame.side else -gain
    if isinstance(effect, CopyMagic):
        original = effect.original(game, frame)
        return i64(0) if original is None else ability_worth(taste, game, frame.source, original)
    if isinstance(effect, SendOut):
        return _tokens_worth(taste, game, frame, effect)
    if isinstance(effect, Pay):
        owed = max(effect.amount.value(game, frame) - payable_in_kind(game, frame), i64(0))
        return -payment_worth(taste, game, game.player(frame.side), owed)
    if isinstance(effect, LeaveBehind):
        return _lingering_worth(taste, game, frame, effect)
    return effect.bearing * (taste.unknown if effect.whose == terms.YOURS else -taste.unknown)


def _total(taste: Weights, game: Game, frame: Frame, steps: list[Effect]) -> i64:
    total: i64 = 0
    for step in steps:
        total += worth(taste, game, frame, step)
    return total


def _refusal(frame: Frame) -> i64:
    frame.outcome = terms.SKIPPED
    frame.them = NO_PIECES
    frame.amount = 0
    return 0


def _draw_worth(taste: Weights, player: Player, count: i64) -> i64:
    """Cards count for less in a full hand, and against a player whose deck is nearly out."""
    if len(player.deck) - count < 4:
        return -taste.card * count
    return count * max(taste.card - taste.full_hand * i64(len(player.hand)), taste.unknown)


def _step_worth(taste: Weights, game: Game, step: i64) -> i64:
    player = game.active
    if step == terms.DRAW_STEP:
        return _draw_worth(taste, player, 1)
    if step == terms.REFRESH_STEP:
        guards = len([piece for piece in player.field if piece.exhausted and piece.is_spirit()])
        return guards * taste.ready + player.spent.cores * taste.spent_core
    return taste.card if step == terms.ATTACK_STEP else taste.unknown


def _sparing_worth(taste: Weights, game: Game, frame: Frame, option: OneColor) -> i64:
    """To the player who names the colour, which keeps the cards that have no other."""
    total: i64 = 0
    for piece in game.a.field + game.b.field:
        unnamed = piece.traits.colors & ~frame.chosen_color
        if piece.traits.kinds & option.kinds and unnamed == option.color:
            own = frame.sees(piece.side) == option.whose
            total += field_worth(taste, piece.traits) * (4 if own else -1)
    return total


def _tokens_worth(taste: Weights, game: Game, frame: Frame, effect: SendOut) -> i64:
    """As many as there are cores to spare for. One more would cost a spirit."""
    player, token = game.player(frame.side), effect.token
    count = effect.amount.value(game, frame)
    if token.upkeep:
        count = min(count, spare_cores(player) // token.upkeep)
    price = payment_worth(taste, game, player, count * token.upkeep)
    return count * field_worth(taste, token.levels[1].traits) - price


def _turn_over_worth(taste: Weights, game: Game, frame: Frame, effect: TurnOver) -> i64:
    frame.them = NO_PIECES  # which cards they are is hidden
    if effect.zone == terms.REVEALED:
        frame.amount = min(effect.amount.value(game, frame), effect.available(game, frame))
        return 0
    count = frame.amount = min(effect.wanted(game, frame), effect.available(game, frame))
    player = game.player(frame.side_of(effect.whose))
    harm = _mill_harm(taste, player, count)
    # The first cards off a full deck are as good in the trash as anywhere.
    return (
        harm if effect.whose != terms.YOURS else i64(0) if len(player.deck) - count > 20 else -harm
    )


def _mill_harm(taste: Weights, player: Player, count: i64) -> i64:
    left = len(player.deck) - count
    if left == 0 and count:
        return DECISIVE
    return count * taste.milled_card * (1 if left > 15 else 3 if left > 5 else 8)


def _prevention_worth(taste: Weights, game: Game, frame: Frame, effect: Prevent) -> i64:
    event = game.impending
    if event is None or frame.ability is None or not frame.ability.awaits(event.kind):
        return taste.unknown  # it is to prevent something later
    cause = event.cause
    if cause is not None and (
        event.kind is events.WOULD_TAKE_EFFECT or event.kind is events.WOULD_BURST
    ):
        ability = cause.ability
        lost = i64(0) if ability is None else ability_worth(taste, game, cause.source, ability)
        return -lost if cause.side == frame.side else lost
    allowed = min(effect.allowed.value(game, frame), event.amount)
    victim = (
        game.opponent(event.side)
        if event.kind is events.WOULD_TAKE_LIFE
        else game.player(event.side)
    )
    if event.kind is events.WOULD_BE_MILLED:
        spared = _mill_harm(taste, victim, event.amount) - _mill_harm(taste, victim, allowed)
    else:
        spared = damage_worth(taste, victim, event.amount) - damage_worth(taste, victim, allowed)
    return spared if victim.side == frame.side else -spared


def _procedure_worth(taste: Weights, game: Game, effect: Procedure) -> i64:
    """To the defender."""
    if not effect.applies(game):
        return 0
    if isinstance(effect, EndStep) and effect.step == terms.ATTACK_STEP:
        survives = pending_damage(game) < game.defender.life.cores
        return shelter_worth(taste, game, coming_damage(game)) if survives else i64(0)
    if isinstance(effect, EndStep):
        return taste.card
    attacker, blocker = game.battle.attacker, game.battle.blocker
    if isinstance(effect, RequireTwoBlockers):
        return -taste.ready
    if attacker is None or blocker is None:
        return (
            shelter_worth(taste, game, pending_damage(game))
            if isinstance(effect, EndBattle)
            else i64(0)
        )
    if attacker.zone != terms.FIELD or blocker.zone != terms.FIELD:
        return 0
    battle = game.battle
    lead = lead_of(game, blocker, attacker)
    now = battle_worth(taste, blocker, attacker, lead)
    if isinstance(effect, TradeBp):
        return battle_worth(taste, blocker, attacker, -lead) - now
    if isinstance(effect, CompareBy):
        lead = blocker.stat(effect.stat) - attacker.stat(effect.stat)
        return battle_worth(taste, blocker, attacker, lead) - now
    if isinstance(effect, LowerWins):
        return battle_worth(taste, blocker, attacker, attacker.bp() - blocker.bp()) - now
    if battle.as_unblocked or battle.no_comparison or battle.cut_short:
        return 0
    damage = attacker.symbol_count() if isinstance(effect, AsUnblocked) else i64(0)
    return -damage_worth(taste, game.defender, damage) - now


def _lingering_worth(taste: Weights, game: Game, frame: Frame, effect: LeaveBehind) -> i64:
    for lasting in game.lasting:
        if lasting.static is effect.static and lasting.ability is effect.ability:
            return 0  # already in force
    static, ability = effect.static, effect.ability
    if ability is not None and ability.effect is not None:
        if ability.awaits(events.WINS) and not _may_win(game, frame, hints(effect).earlier_boost):
            return 0
        # Nothing says that it will fire, or what "that" will be.
        gain = worth(taste, game, frame, ability.effect)
        return gain if effect.span.for_battle else taste.unknown + gain * 3 // 4
    allowed = _loss_allowed(game, static) if isinstance(static, Decree) else i64(terms.UNLIMITED)
    if allowed < terms.UNLIMITED:
        if frame.side == game.active.side:
            return 0
        return shelter_worth(taste, game, pending_damage(game) + coming_damage(game) - allowed)
    return taste.unknown


def _may_win(game: Game, frame: Frame, boost: i64) -> bool:
    """Once there is a blocker, only the comparison at hand counts. "Them" are to get the boost."""
    battle = game.battle
    own = battle.attacker if frame.side == game.active.side else battle.blocker
    if own is None or not battle.past_block:
        return not game.past_attack
    foe = foe_of(game, own)
    if foe is None or own.zone != terms.FIELD or (frame.them and not has(frame.them, own)):
        return False
    return own.bp() + boost > foe.bp()


def _loss_allowed(game: Game, decree: Decree) -> i64:
    """The life that the defender could still lose under it."""
    allowed: i64 = terms.UNLIMITED
    for each in decree.replacements:
        if isinstance(each, Prevention) and each.deed in (LOSING_LIFE, LOSING_LAST_LIFE):
            return i64(0) if each.deed == LOSING_LIFE else game.defender.life.cores - 1
        if isinstance(each, LifeLostATurn):
            allowed = max(each.number - game.defender.life_lost, i64(0))
    return allowed
