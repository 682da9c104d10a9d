"""One battle, from the attack to its end (R10)."""

from mypy_extensions import i64

from bscli.engine.model import Choice, Frame, Game, Piece, card_rules, deeds, events
from bscli.engine.model.aspects import IN_OWN_BATTLE
from bscli.engine.model.frame import rule_frame
from bscli.engine.model.piece_lists import has
from bscli.engine.model.pieces import BP
from bscli.engine.model.terms import ATTACK, BLOCK, BY_ATTACK, BY_BP, FIELD, FLASH, THE_RESERVE
from bscli.engine.rules.announce import announce_about, announce_each, announce_for
from bscli.engine.rules.asking import ask_piece
from bscli.engine.rules.bursts import resolve_all
from bscli.engine.rules.cores import gather, move_cores
from bscli.engine.rules.field import check_life, destroy, settle, settle_payment
from bscli.engine.rules.life import lose_life
from bscli.engine.rules.replacing import amended, amended_for, is_banned, is_guarded


def can_attack(game: Game, piece: Piece) -> bool:
    if not _is_fit_to_attack(game, piece):
        return False
    if not game.has_rules:
        return True
    price = price_to_attack(game)
    may_lead = not game.attacked_this_step and not price
    if may_lead and not piece.traits.rules & card_rules.MUST_ATTACK_FIRST:
        for other in game.active.field:
            leads = other.traits.rules & card_rules.MUST_ATTACK_FIRST != 0 and not other.traits.toll
            if leads and _is_fit_to_attack(game, other):
                return False
    if price + piece.traits.toll > game.active.loose_cores():
        return False
    return not is_banned(game, game.active, deeds.ATTACKING, None)


def price_to_attack(game: Game) -> i64:
    return amended_for(game, game.active, deeds.BUYING_ATTACK, 0, None)


def _is_fit_to_attack(game: Game, piece: Piece) -> bool:
    return (
        piece.is_ready(card_rules.CANNOT_ATTACK) and piece.traits.toll <= game.active.reserve.cores
    )


def is_bound_to_attack(game: Game, piece: Piece) -> bool:
    """R10.17: nobody is forced to pay."""
    compelled = piece.traits.rules & card_rules.MUST_ATTACK != 0
    if not compelled and game.has_rules and not game.attacked_this_step:
        leads = piece.traits.rules & card_rules.MUST_ATTACK_FIRST != 0
        compelled = leads or is_banned(game, game.active, deeds.NOT_ATTACKING, None)
    return compelled and not piece.traits.toll + price_to_attack(game) and can_attack(game, piece)


def battler_of(game: Game, side: i64) -> Piece | None:
    """If it is still on the field."""
    battler = game.battle.attacker if side == game.active.side else game.battle.blocker
    return battler if battler is not None and battler.is_spirit() else None


def life_taken_by(game: Game, attacker: Piece) -> i64:
    """R10.7, before the defender's own limits."""
    if attacker.traits.rules & card_rules.TAKES_NO_LIFE or not attacker.traits.symbols:
        return 0
    damage = attacker.symbol_count()
    return _amended_strike(game, attacker, damage) if len(attacker.traits.replacements) else damage


def _amended_strike(game: Game, attacker: Piece, damage: i64) -> i64:
    damage = amended(game, attacker, deeds.STRIKING, damage, None)
    return amended(game, attacker, deeds.TAKING_LIFE, damage, None)


def attack(game: Game, piece: Piece) -> None:
    """R10.2."""
    battle = game.battle
    move_cores(game, game.active.reserve, game.active.spent, piece.traits.toll)
    piece.exhausted = True
    battle.follows_pair = battle.by_pair and game.attacks > 0
    battle.by_pair = piece.brave is not None
    game.attacks += 1
    game.attacked_this_step = True
    battle.attacker = piece
    game.witness.attacked(game, piece)
    price = price_to_attack(game)
    if price:
        gather(game, game.active, price, game.active.spent)
        settle_payment(game, game.active)
        if piece.zone != FIELD:  # R10.17
            resolve_all(game)
            end_battle(game)
            return
    if _matters_to_effects(game, piece):
        settle(game)
    announce_about(game, events.ATTACKS, piece, None)
    announce_about(game, events.EXHAUSTED, piece, None)
    resolve_all(game)
    if not _blocked_by_aim(game):
        _open_window(game)


def block(game: Game, blocker: Piece, partner: Piece | None) -> None:
    """R10.4, R10.5."""
    battle = game.battle
    attacker = battle.attacker
    assert attacker is not None
    if game.listening & events.ABOUT_TO_BLOCK.bit:
        blockers = [blocker] if partner is None else [blocker, partner]
        announce_each(game, events.ABOUT_TO_BLOCK, blockers, None)
        resolve_all(game)
    battle.blocker = blocker
    battle.past_block = True
    if partner is not None:
        blocker = battle.blocker = _blocks_as_two(game, attacker, [blocker, partner])
    elif _steps_up(game, blocker):
        announce_about(game, events.EXHAUSTED, blocker, None)
    if _matters_to_effects(game, blocker):
        settle(game)
    announce_about(game, events.BLOCKED, attacker, None)
    announce_about(game, events.BLOCKS, blocker, None)
    resolve_all(game)
    _open_window(game)


def _steps_up(game: Game, blocker: Piece) -> bool:
    """Returns whether the block has exhausted it."""
    game.witness.blocked(game, blocker)
    if blocker.exhausted or blocker.traits.rules & card_rules.BLOCKS_UPRIGHT:
        return False
    blocker.exhausted = True
    return True


def _blocks_as_two(game: Game, attacker: Piece, blockers: list[Piece]) -> Piece:
    """R10.19. Returns the one that battles."""
    announce_each(game, events.EXHAUSTED, [p for p in blockers if _steps_up(game, p)], None)
    choice = Choice(attacker.side, deeds.BATTLE_WITH, Frame(attacker, None), None, False)
    battler = ask_piece(game, choice, blockers)
    assert battler is not None
    game.witness.took_over(game, battler)
    return battler


def close_window(game: Game) -> None:
    battle = game.battle
    attacker = battle.attacker
    assert attacker is not None
    if not attacker.is_spirit() or battle.cut_short:
        end_battle(game)  # R10.13, R10.14
    elif battle.blocker is not None:
        _resolve_blocked(game, attacker, battle.blocker)
        end_battle(game)
    elif not _blocked_by_aim(game):
        game.phase = BLOCK
        game.decider = game.defender


def decline_block(game: Game) -> None:
    battle = game.battle
    attacker = battle.attacker
    assert attacker is not None
    battle.past_block = True
    announce_about(game, events.UNBLOCKED, attacker, None)
    resolve_all(game)
    if attacker.is_spirit() and not battle.cut_short and not game.ending:
        _strike(game, attacker)
    end_battle(game)


def end_battle(game: Game) -> None:
    """R10.10."""
    battle = game.battle
    if game.ending:
        return
    if game.listening & (events.BATTLE_ENDS.bit | events.BATTLE_CLOSES.bit):
        pair = [battle.attacker, battle.blocker]
        survivors = [piece for piece in pair if piece is not None and piece.is_spirit()]
        announce_each(game, events.BATTLE_ENDS, survivors, None)
        announce_for(game, events.BATTLE_CLOSES, game.active.side, 0, None)
        resolve_all(game)
    stale = _matters_to_effects(game, battle.attacker) or _matters_to_effects(game, battle.blocker)
    battle.clear()
    if game.lasting:
        kept = [lasting for lasting in game.lasting if not lasting.span.for_battle]
        stale = stale or len(kept) < len(game.lasting)
        game.lasting = kept
    game.phase = ATTACK
    game.decider = game.active
    if game.uses:
        game.uses = [use for use in game.uses if not use.ability.counted_by_battle]
    if stale:
        settle(game)
        resolve_all(game)


def _matters_to_effects(game: Game, battler: Piece | None) -> bool:
    """Whether its joining or leaving a battle can change any continuous effect."""
    return battler is not None and (
        game.battles_matter or battler.traits.layers & IN_OWN_BATTLE != 0
    )


def _blocked_by_aim(game: Game) -> bool:
    """R10.18."""
    battle = game.battle
    aim, attacker = battle.aim, battle.attacker
    battle.aim = None
    if aim is None or not aim.target.is_spirit() or attacker is None or not attacker.is_spirit():
        return False
    if (
        battle.cut_short
        or game.ending
        or not has(aim.described.members(game, aim.frame), aim.target)
    ):
        return False
    block(game, aim.target, None)
    return True


def _open_window(game: Game) -> None:
    """R10.11: the defender chooses first."""
    game.battle.passes = 0
    game.phase = FLASH
    game.decider = game.defender
    game.witness.window_opened(game)


def _resolve_blocked(game: Game, attacker: Piece, blocker: Piece) -> None:
    battle = game.battle
    if game.listening & events.COMPARED.bit and blocker.is_spirit() and not battle.as_unblocked:
        announce_each(game, events.COMPARED, [attacker, blocker], None)
        resolve_all(game)
        if not attacker.is_spirit() or battle.cut_short or game.ending:
            return
    if battle.as_unblocked:
        _strike(game, attacker)
    elif blocker.is_spirit() and not battle.no_comparison:  # R10.15
        _compare(game, attacker, blocker)


def compared_bp(game: Game, piece: Piece) -> i64:
    """R10.20."""
    if len(piece.traits.replacements) == 0:
        return piece.bp()
    traits = piece.traits
    level = amended(game, piece, deeds.BEING_COMPARED, traits.level, None)
    if level == traits.level or traits.printed_bp != piece.traits_at(traits.level).printed_bp:
        return piece.bp()
    return max(traits.bp + piece.traits_at(level).printed_bp - traits.printed_bp, i64(0))


def figure_of(game: Game, piece: Piece, foe: Piece) -> i64:
    """What the piece brings to the comparison."""
    battle = game.battle
    if battle.measure != BP:
        return piece.stat(battle.measure)
    return compared_bp(game, foe if battle.bp_traded else piece)


def lead_of(game: Game, piece: Piece, foe: Piece) -> i64:
    """Above 0 if the piece would win the comparison."""
    lead = figure_of(game, piece, foe) - figure_of(game, foe, piece)
    return -lead if game.battle.lower_wins else lead


def _compare(game: Game, attacker: Piece, blocker: Piece) -> None:
    """R10.6."""
    battle = game.battle
    game.witness.compared(game, attacker, blocker)
    lead = lead_of(game, attacker, blocker)
    means: i64 = BY_BP if battle.measure == BP else BY_ATTACK
    attacker_falls = lead <= 0 and _falls(game, attacker, rule_frame(blocker, means, 0))
    game.one_event = True
    blocker_falls = lead >= 0 and _falls(game, blocker, rule_frame(attacker, means, 0))
    game.one_event = False
    if attacker_falls != blocker_falls and lead != 0 and means == BY_BP:
        winner, loser = (attacker, blocker) if blocker_falls else (blocker, attacker)
        announce_about(game, events.WINS, winner, rule_frame(loser, means, 0))
    resolve_all(game)


def _falls(game: Game, loser: Piece, cause: Frame) -> bool:
    if is_guarded(game, loser, deeds.DESTROY, cause):
        return False
    destroy(game, [loser], cause)
    return True


def _strike(game: Game, attacker: Piece) -> None:
    """R10.7."""
    defender = game.defender
    cause = rule_frame(attacker, BY_ATTACK, 0)
    sink = game.pool(defender, amended(game, attacker, deeds.SENDING_LIFE, THE_RESERVE, cause))
    lost = lose_life(game, defender, life_taken_by(game, attacker), sink, cause)
    if lost:
        announce_about(game, events.TAKES_LIFE, attacker, cause)
        if game.battles_matter:
            settle(game)
        check_life(game)
    resolve_all(game)
