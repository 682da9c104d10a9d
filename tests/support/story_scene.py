"""A game at one moment, as plain data for a story to assert on."""

from dataclasses import dataclass

from bscli.cards.card import COLORS
from bscli.engine.model import terms
from bscli.engine.model.gems import count_of

_DECISIONS = {
    terms.MAIN: "main",
    terms.ATTACK: "attack",
    terms.FLASH: "flash",
    terms.BLOCK: "block",
}
_ENDINGS = {
    terms.BY_LIFE: "life",
    terms.BY_DECK: "deck",
    terms.BY_DRAW: "draw",
    terms.BY_LIMIT: "limit",
}
STEPS = ("start", "core", "draw", "refresh", "main", "attack", "end")


def name_of(piece):
    return piece.blueprint.card.id


def names(pieces):
    return [name_of(piece) for piece in pieces]


def pools_of(player):
    cards = [(name_of(piece), piece) for piece in player.field]
    return [("reserve", player.reserve), ("spent", player.spent), *cards]


def find(name, pieces):
    """ "X" is the first card of that name, and "X#2" the second."""
    name, _, place = name.partition("#")
    found = [piece for piece in pieces if name_of(piece) == name][int(place or 1) - 1 :]
    assert found, f"there is no {name} among {names(pieces)}"
    return found[0]


@dataclass(frozen=True)
class CardView:
    cores: int
    level: int
    bp: int
    cost: int
    colors: str
    symbols: str
    exhausted: bool
    brave: str | None

    @classmethod
    def of(cls, piece):
        traits = piece.traits
        colors = [color for bit, color in enumerate(COLORS) if traits.colors >> bit & 1]
        symbols = [
            color
            for lane, color in enumerate(COLORS)
            for _ in range(count_of(traits.symbols, lane))
        ]
        return cls(
            piece.cores,
            traits.level,
            piece.bp(),
            traits.cost,
            " ".join(colors),
            " ".join(symbols),
            piece.exhausted,
            piece.brave and name_of(piece.brave),
        )


@dataclass(frozen=True)
class SideView:
    life: int
    reserve: int
    spent: int
    field: list[str]
    hand: list[str]
    trash: list[str]
    beside: list[str]
    deck: list[str]  # from the top
    burst: str | None
    soul: str | None  # "reserve", "spent" or a card

    @classmethod
    def of(cls, player):
        return cls(
            player.life.cores,
            player.reserve.cores,
            player.spent.cores,
            names(player.field),
            names(player.hand),
            names(player.trash),
            names(player.beside),
            [blueprint.card.id for blueprint in reversed(player.deck)],
            player.burst and name_of(player.burst),
            next((name for name, pool in pools_of(player) if pool.soul), None),
        )


class Scene:
    """`scene.a.life`, `scene.b.hand`, and `scene["X"].bp` for a card on the field or in hand."""

    def __init__(self, game):
        self.a, self.b = SideView.of(game.a), SideView.of(game.b)
        self.turn = game.turn
        self.step = STEPS[game.step]
        self.ending = _ENDINGS.get(game.ending)
        self.winner = None if game.winner == terms.NOBODY else "AB"[game.winner]
        deciding = game.turn and not game.ending and game.step != terms.END_STEP
        self.decision = f"{'AB'[game.decider.side]} {_DECISIONS[game.phase]}" if deciding else None
        self._cards = {}
        for piece in game.a.field + game.b.field + game.a.hand + game.b.hand:
            self._cards.setdefault(name_of(piece), []).append(CardView.of(piece))

    def __getitem__(self, name):
        name, _, place = name.partition("#")
        return self._cards[name][int(place or 1) - 1]
