"""Which cards a player could pay for at this moment, in hand or not, without losing a card."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from bscli.agents.funding import magic_price, spare_cores
from bscli.engine.model import Game, Piece, Player
from bscli.engine.model.aspects import ITS_COST, ITS_PRICE
from bscli.engine.model.card_rules import CANNOT_BE_PLAYED
from bscli.engine.model.gems import total_of
from bscli.engine.model.kinds import BRAVE, MAGIC
from bscli.engine.rules.continuous import update
from bscli.engine.rules.costs import due_with, ex_symbols_for, symbols_on
from bscli.engine.rules.level_costs import upkeep_of
from bscli.engine.rules.magic import can_pay_for
from bscli.engine.rules.offers import left_after, offers_for
from bscli.engine.rules.summon_terms import ORDINARY
from bscli.engine.rules.summons import can_summon, hosts


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Means:
    def __init__(self, game: Game, player: Player) -> None:
        self.game = game
        self.player = player
        self.spare = spare_cores(player)
        self.symbols = symbols_on(player.field)
        written = game.a.library.writes | game.b.library.writes
        at_work = game.a.layers | game.b.layers != 0 or len(game.lasting) > 0
        self.prices_vary = at_work and written & (ITS_COST | ITS_PRICE) != 0

    def cover(self, specimen: Piece) -> bool:
        """Effects on its price see only cards in the hand, so it may have to go there a moment."""
        if not self.prices_vary:
            return self._cover(specimen)
        game, hand = self.game, self.player.hand
        for held in hand:
            if held.blueprint is specimen.blueprint:
                return self._cover(held)
        hand.append(specimen)
        update(game)
        covered = self._cover(specimen)
        hand.pop()
        update(game)
        return covered

    def _cover(self, piece: Piece) -> bool:
        game, player, blueprint = self.game, self.player, piece.blueprint
        least = piece.traits.cost - total_of(piece.traits.marks)
        has_rules = len(player.replacements) > 0
        if least > self.spare and not blueprint.soul_magic and not has_rules:
            return False
        if piece.traits.rules & CANNOT_BE_PLAYED:
            return False
        owed = due_with(player, piece, ex_symbols_for(player, piece), self.symbols)
        if blueprint.kind == MAGIC:
            price = magic_price(game, player, piece) if blueprint.soul_magic else owed
            return price <= self.spare and can_pay_for(game, piece, False)
        if has_rules:
            if not can_summon(game, piece, ORDINARY, None):
                return False
            owed = left_after(game, offers_for(game, piece, ORDINARY, None), piece, owed)
        left: i64 = self.spare - owed
        upkeep = upkeep_of(game, piece)
        if blueprint.kind == BRAVE and 0 <= left < upkeep:
            return len(hosts(game, piece, ORDINARY, owed, None)) > 0
        if left < upkeep:
            return False
        return (blueprint.kind != BRAVE and blueprint.tribute is None) or can_summon(
            game, piece, ORDINARY, None
        )
