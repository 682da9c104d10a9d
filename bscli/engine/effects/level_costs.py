"""Rules on how many cores a player's cards need for their levels (R8.14)."""

from typing import ClassVar

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.groups import Group, description
from bscli.engine.effects.loading import Loader, does
from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.aspects import PLAYERS_RULES
from bscli.engine.model.deeds import NEEDING_CORES
from bscli.engine.model.parts import NEITHER, SourcedPlayerRule
from bscli.engine.model.replacement import Replacement, SourcedRule


class LevelCost(SourcedPlayerRule):
    words: ClassVar = does("level_cost", "first_level_cost", writes=PLAYERS_RULES, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.adds: bool = node.kind == "level_cost"
        self.cores: i64 = int(node[0].text)
        self.group: Group = description(node[1], load)

    def laid_by(self, game: Game, frame: Frame) -> Replacement:
        game.has_level_costs = True
        return _Needed(self, frame)


class _Needed(SourcedRule):
    """One that adds speaks after one that names the number."""

    def __init__(self, rule: LevelCost, frame: Frame) -> None:
        super().__init__(NEEDING_CORES, rule.adds, frame)
        self.rule = rule

    def amend(
        self, game: Game, side: i64, holder: Piece | None, figure: i64, cause: Frame | None
    ) -> i64:
        rule, frame = self.rule, self.frame
        if (
            holder is None
            or not frame.reaches(holder)
            or not rule.group.admits(game, frame, holder)
        ):
            return figure
        return figure + rule.cores if rule.adds else rule.cores
