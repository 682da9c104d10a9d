"""How a battle is likely to go, before it is declared."""

from typing import Final

from mypy_extensions import i64

from bscli.agents.funding import magic_price, spare_cores
from bscli.agents.heuristic.appraisal import battle_worth
from bscli.agents.heuristic.hints import hints
from bscli.agents.heuristic.valuation import ability_worth
from bscli.agents.heuristic.weights import Weights
from bscli.engine.effects.actions import Refresh
from bscli.engine.effects.changes import AddBp
from bscli.engine.effects.flow import By, May
from bscli.engine.effects.statics import Alter
from bscli.engine.model import Ability, Frame, Game, Piece, Player
from bscli.engine.model.aspects import IN_OWN_BATTLE
from bscli.engine.model.events import STEP_BEGINS
from bscli.engine.model.keywords import FLASH_EFFECTS
from bscli.engine.model.kinds import MAGIC
from bscli.engine.model.piece_lists import has
from bscli.engine.model.terms import END_STEP, FLASH
from bscli.engine.rules.battle import compared_bp
from bscli.engine.rules.costs import due
from bscli.engine.rules.triggers import used_up

END_STEP_BIT: Final[i64] = STEP_BEGINS[END_STEP].bit


def battle_bp(game: Game, piece: Piece, heading: int) -> i64:
    """With the bonuses that it gives itself when it attacks, or when it blocks."""
    bp = compared_bp(game, piece)
    if piece.traits.keywords & heading:
        for ability in piece.traits.abilities:
            if ability.keywords & heading:
                bp += _standing_bonus(game, piece, ability) + _boost_on_tap(game, piece, ability)
    return bp


def triggers_worth(taste: Weights, game: Game, piece: Piece, event: i64) -> i64:
    total: i64 = 0
    if piece.traits.events & event:
        for ability in piece.traits.abilities:
            own = ability.about_itself and ability.events & event != 0
            if own and not used_up(game, ability, piece):
                total += ability_worth(taste, game, piece, ability)
    return total


def boost_at_hand(game: Game, player: Player) -> i64:
    """The BP that one affordable Flash magic, and the field's Flashes, could add to a spirit."""
    boost: i64 = 0
    for piece in player.at_hand():
        if piece.blueprint.kind == MAGIC and piece.traits.keywords & FLASH_EFFECTS:
            for ability in piece.traits.abilities:
                if hints(ability).boost > boost and due(player, piece, False) <= spare_cores(
                    player
                ):
                    boost = hints(ability).boost
    for piece in player.field:
        if piece.traits.keywords & FLASH_EFFECTS:
            for ability in piece.traits.abilities:
                if not ability.layers & IN_OWN_BATTLE:
                    boost += _boost_on_tap(game, piece, ability)
    return boost


def holds_answer(game: Game, player: Player) -> bool:
    """Whether it could pay for a Flash magic that might take a spirit out of a battle."""
    for piece in player.at_hand():
        is_flash = piece.blueprint.kind == MAGIC and does_more_than_boost(piece)
        if is_flash and magic_price(game, player, piece) <= spare_cores(player):
            return True
    return False


def does_more_than_boost(magic: Piece) -> bool:
    for ability in magic.traits.abilities:
        if ability.timing & FLASH and not hints(ability).boost:
            return True
    return False


def is_refreshed_at_end(game: Game, attacker: Piece) -> bool:
    """Whether end-step triggers have a refresh left for it, after this turn's earlier attackers."""
    if not game.listening & END_STEP_BIT:
        return False
    refreshes: i64 = 0
    for piece in game.active.field:
        if piece.traits.events & END_STEP_BIT:
            for ability in piece.traits.abilities:
                if ability.events & END_STEP_BIT:
                    refreshes += _refreshes_for(game, Frame(piece, ability), ability, attacker)
    return refreshes > game.attacks


def _refreshes_for(game: Game, frame: Frame, ability: Ability, piece: Piece) -> i64:
    effect = ability.effect.effect if isinstance(ability.effect, May) else ability.effect
    if not isinstance(effect, Refresh):
        return 0
    targets = effect.targets[0]
    return (
        targets.wanted(game, frame) if has(targets.pieces.members(game, frame), piece) else i64(0)
    )


def comparison_worth(taste: Weights, piece: Piece, foe: Piece, lead: i64, boost: i64) -> i64:
    """To the owner of `piece`, who can add `boost` BP at the price of a card."""
    worth = battle_worth(taste, piece, foe, lead)
    if lead <= 0 < boost:
        price = taste.card * taste.boost_percent // 100
        return max(worth, battle_worth(taste, piece, foe, lead + boost) - price)
    return worth


def _standing_bonus(game: Game, piece: Piece, ability: Ability) -> i64:
    bonus: i64 = 0
    static = ability.static
    if isinstance(static, Alter) and static.pieces is None:
        for change in static.changes:
            if isinstance(change, AddBp):
                bonus += change.sign * change.amount.value(game, Frame(piece, ability))
    return bonus


def _boost_on_tap(game: Game, piece: Piece, ability: Ability) -> i64:
    """The BP of a Flash that could be paid for in this step."""
    if not hints(ability).boost or not ability.timing & FLASH:
        return 0
    if not ability.period & game.moment(piece.side) or used_up(game, ability, piece):
        return 0
    effect = ability.effect
    if isinstance(effect, By) and not effect.price.possible(game, Frame(piece, ability), True):
        return 0
    return hints(ability).boost
