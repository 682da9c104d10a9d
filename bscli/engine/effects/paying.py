"""Rules on a player about playing and paying: other ways to pay, prices and limits."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.groups import Group, description
from bscli.engine.effects.loading import Loader, Meanings, does
from bscli.engine.effects.origins import Origin
from bscli.engine.effects.replacements import Addition, Prevention
from bscli.engine.effects.vocabulary import add_limit
from bscli.engine.model import Ability, Frame, Game, Piece, Player
from bscli.engine.model.aspects import ITS_PRICE, PLAYERS_RULES
from bscli.engine.model.deeds import BUYING_ATTACK, PAYING_TO_FOLLOW_UP, SUMMONING_IT
from bscli.engine.model.events import BRAVE_SUMMONED, DEPLOYED, SUMMONED
from bscli.engine.model.parts import HARMS, HELPS, PlayerRule, SourcedPlayerRule, Test
from bscli.engine.model.piece_lists import has
from bscli.engine.model.replacement import Replacement, SourcedRule
from bscli.engine.model.terms import FIELD, IN_USE
from bscli.engine.rules.offers import ALL_OF_IT, ANY_PART, THE_COST, UP_TO_A_NUMBER, Deal, Offer

_SHARES: Final = Meanings(
    "share", {"so_many": UP_TO_A_NUMBER, "any_part": ANY_PART, "all_of_it": ALL_OF_IT}
)


class _InItsZone(Test):
    """A description of cards to be played, which looks everywhere unless it names a zone."""

    def __init__(self, group: Group) -> None:
        self.group = group

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        group = self.group
        return group.zones & (FIELD | piece.zone) != 0 and group.admits(game, frame, piece)


class PayAnotherWay(SourcedPlayerRule):
    """R7.11."""

    words: ClassVar = does(
        *("offer", "waiver", "price", "as_reserve", "one_play", "without_summon_effects"),
        writes=PLAYERS_RULES | ITS_PRICE,
        bearing=HELPS,
    )

    def __init__(self, node: Node, load: Loader) -> None:
        parts = {part.kind: part for part in node}
        share = THE_COST if node.kind == "waiver" else _SHARES[node[0].kind]
        cards = _InItsZone(description(parts["group"], load))
        deal = self.deal = Deal(share, cards, Ability(node.text))
        deal.number = int(node[0][0].text) if share == UP_TO_A_NUMBER else 0
        deal.price = load.effect(parts["price"][0]) if "price" in parts else None
        deal.as_reserve = "as_reserve" in parts
        deal.silently = "without_summon_effects" in parts
        deal.for_one_play = "one_play" in parts
        if "limit" in parts:
            add_limit(deal.limit, parts["limit"])

    def laid_by(self, game: Game, frame: Frame) -> Replacement:
        return Offer(self.deal, frame)


class SummonCap(SourcedPlayerRule):
    """R7.12."""

    words: ClassVar = does("summon_cap", "field_cap", writes=PLAYERS_RULES, bearing=HARMS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.most: i64 = int(node[0].text)
        self.group: Group = description(node[1], load)
        self.a_turn: bool = node.kind == "summon_cap"  # or else on the field at once
        if self.a_turn:
            load.watched |= SUMMONED.bit | BRAVE_SUMMONED.bit | DEPLOYED.bit

    def laid_by(self, game: Game, frame: Frame) -> Replacement:
        return _Quota(self, frame)


class _Quota(SourcedRule):
    def __init__(self, cap: SummonCap, frame: Frame) -> None:
        super().__init__(SUMMONING_IT, True, frame)
        self.cap = cap

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        if holder is None or not self._counts(game, holder):
            return figure
        player = game.player(side)
        if self.cap.a_turn:
            counted = [piece for piece in _played(game, player) if self._counts(game, piece)]
        else:
            present = player.field + [p for p in player.aside if p.played_on == game.turn]
            counted = [piece for piece in present if self.cap.group.admits(game, self.frame, piece)]
        return figure if len(counted) < self.cap.most else i64(0)

    def _counts(self, game: Game, piece: Piece) -> bool:
        """By its printed card, whatever has become of it."""
        card = Piece(piece.blueprint.as_printed(), piece.side, IN_USE)
        card.played_on, card.played_by = piece.played_on, piece.played_by
        return self.cap.group.admits(game, self.frame, card)


def _played(game: Game, player: Player) -> list[Piece]:
    """This turn, with those of a summon that is still under way."""
    played = [piece for piece in player.field + player.aside if piece.played_on == game.turn]
    for event in game.history:
        if event.kind in (SUMMONED, BRAVE_SUMMONED, DEPLOYED):
            played += [p for p in event.subjects if p.side == player.side and not has(played, p)]
    return played


class AttackToll(PlayerRule):
    """R10.17."""

    words: ClassVar = does("attack_toll", writes=PLAYERS_RULES, bearing=HARMS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.toll = Addition(BUYING_ATTACK, int(node[0].text), None)

    def replacements(self) -> list[Replacement]:
        return [self.toll]


class FreeFollowUps(PlayerRule):
    words: ClassVar = does("free_follow_ups", writes=PLAYERS_RULES, bearing=HELPS)

    def replacements(self) -> list[Replacement]:
        return [Prevention(PAYING_TO_FOLLOW_UP, Origin(None))]
