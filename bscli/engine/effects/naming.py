"""Players name a colour that they have on the field."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.loading import Loader, Meanings, does
from bscli.engine.effects.vocabulary import kinds_in
from bscli.engine.model import Frame, Game
from bscli.engine.model.aspects import NOTHING
from bscli.engine.model.gems import COLOR_COUNT
from bscli.engine.model.parts import NEITHER, Effect
from bscli.engine.model.terms import EITHER, FULLY, OPPOSING, YOURS
from bscli.engine.rules.asking import ask_option_of

_NAMERS: Final = Meanings("namers", {"each player names": EITHER, "the opponent names": OPPOSING})


class OneColor(Effect):
    """An option, for the player `whose`, among that player's cards of some kinds."""

    def __init__(self, whose: i64, kinds: int, color: i64) -> None:
        self.whose = whose
        self.kinds = kinds
        self.color = color

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        for piece in game.player(frame.side_of(self.whose)).field:
            if piece.traits.kinds & self.kinds and piece.traits.colors & self.color:
                return True
        return False


class NameColor(Effect):
    """The turn player first. One who has no such card names none, and the rest are all chosen."""

    words: ClassVar = does("name_color", writes=NOTHING, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.colors: list[OneColor] = [
            OneColor(whose, kinds_in(node[1]), 1 << lane)
            for whose in (YOURS, OPPOSING)
            for lane in range(COLOR_COUNT)
            if whose & _NAMERS[node[0].text]
        ]

    def offered(self, game: Game, frame: Frame, side: i64) -> list[OneColor]:
        own = frame.sees(side)
        return [c for c in self.colors if c.whose == own and c.possible(game, frame, True)]

    def run(self, game: Game, frame: Frame) -> i64:
        frame.chosen_color = 0
        for player in game.active, game.defender:
            offered = self.offered(game, frame, player.side)
            if offered:
                options: list[Effect] = list(offered)
                frame.chosen_color |= offered[ask_option_of(game, player, frame, options)].color
        return FULLY
