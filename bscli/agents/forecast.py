"""How a battle is likely to go, before it is declared."""

from mypy_extensions import i64

from bscli.agents.appraisal import battle_worth
from bscli.agents.funding import spare_cores
from bscli.agents.valuation import ability_worth
from bscli.agents.weights import Weights
from bscli.engine.ability import Frame
from bscli.engine.costs import due
from bscli.engine.flags import (
    FLASH_EFFECTS,
)
from bscli.engine.parts.changes import AddBp
from bscli.engine.parts.statics import Alter
from bscli.engine.pieces import Piece
from bscli.engine.state import Game, Player
from bscli.engine.terms import MAGIC
from bscli.engine.triggers import used_up


def battle_bp(game: Game, piece: Piece, heading: i64) -> i64:
    """With the bonuses that it gives itself when it attacks, or when it blocks."""
    bp = piece.bp()
    if piece.traits.flags & heading:
        for ability in piece.traits.abilities:
            static = ability.static
            if ability.markers & heading and isinstance(static, Alter) and static.pieces is None:
                for change in static.changes:
                    if isinstance(change, AddBp):
                        bp += change.sign * change.amount.value(game, Frame(piece, ability))
    return bp


def triggers_worth(taste: Weights, game: Game, piece: Piece, event: i64) -> i64:
    total: i64 = 0
    if piece.traits.events & event:
        for ability in piece.traits.abilities:
            own = ability.about_itself and ability.events & event != 0
            if own and not used_up(game, ability, piece):
                total += ability_worth(taste, game, piece, ability)
    return total


def boost_in_hand(player: Player) -> i64:
    """The most BP that one affordable Flash magic could add to a spirit."""
    most: i64 = 0
    for piece in player.hand:
        if piece.blueprint.kind == MAGIC and piece.traits.flags & FLASH_EFFECTS:
            for ability in piece.traits.abilities:
                if ability.boost > most and due(player, piece, False) <= spare_cores(player):
                    most = ability.boost
    return most


def comparison_worth(taste: Weights, piece: Piece, foe: Piece, lead: i64, boost: i64) -> i64:
    """To the owner of `piece`, who can add `boost` BP at the price of a card."""
    worth = battle_worth(taste, piece, foe, lead)
    if lead <= 0 < boost:
        price = taste.card * taste.boost_percent // 100
        return max(worth, battle_worth(taste, piece, foe, lead + boost) - price)
    return worth
