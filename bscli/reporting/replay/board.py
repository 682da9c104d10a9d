"""Words for the cards, cores and boards of a game being replayed."""

from collections import Counter
from collections.abc import Iterable

from bscli.cards.text import plural
from bscli.decks.deck import Deck
from bscli.engine.model import Game, Piece, Player, Pool
from bscli.engine.model.kinds import NEXUS

SIDES = "AB"


class Board:
    """Names things in the decks' language, and tells apart the copies of a card on a field."""

    def __init__(self, decks: tuple[Deck, Deck]) -> None:
        self._decks = decks
        self._copy_numbers: dict[Piece, int] = {}

    def admit(self, player: Player, piece: Piece) -> None:
        """Gives an arriving card the lowest number that no namesake on its field has."""
        name = self._card_name(piece)
        others = (other for other in player.field if other is not piece)
        taken = {self._copy_numbers.get(o, 1) for o in others if self._card_name(o) == name}
        self._copy_numbers[piece] = min(set(range(1, len(taken) + 2)) - taken)

    def name(self, piece: Piece) -> str:
        number = self._copy_numbers.get(piece, 1)
        return self._card_name(piece) + (f" #{number}" if number > 1 else "")

    def owned(self, piece: Piece) -> str:
        return f"{SIDES[piece.side]}'s {self.name(piece)}"

    def cards(self, pieces: Iterable[Piece]) -> str:
        copies = Counter(map(self._card_name, pieces))
        return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in copies.items()) or "none"

    def standing(self, piece: Piece, now: Piece | None = None) -> str:
        """A card on the field with its brave, and its level and BP or those of a fresher copy."""
        now = now or piece
        brave = "".join(f" + {self.name(each)}" for each in piece.braves())
        bp = "" if now.traits.kinds == NEXUS else f", {now.bp()} BP"
        return f"{self.name(piece)}{brave} (Lv{now.traits.level}{bp})"

    def place(self, game: Game, pool: Pool) -> tuple[int | None, str]:
        """Whose the pool is, and its name."""
        if isinstance(pool, Piece):
            return pool.side, self.name(pool)
        for player in game.players:
            pools = {player.life: "life", player.reserve: "reserve", player.spent: "trash"}
            if pool in pools:
                return player.side, pools[pool]
        return None, "the void"

    def counts(self, player: Player) -> str:
        burst = f"; burst {self.name(player.burst)}" if player.burst else ""
        beside = f"; beside the field: {self.cards(player.beside)}" if player.beside else ""
        return (
            f"{SIDES[player.side]}: life {player.life.cores}, "
            f"reserve {player.reserve.cores}{_soul(player.reserve)}, "
            f"trash {player.spent.cores}{_soul(player.spent)}; "
            f"hand {len(player.hand)}, deck {len(player.deck)}{burst}{beside}"
        )

    def state(self, piece: Piece, now: Piece) -> str:
        posture = f", {posture_of(piece)}" if piece.exhausted else ""
        return f"{self.standing(piece, now)}, {plural(piece.cores, 'core')}{_soul(piece)}{posture}"

    def _card_name(self, piece: Piece) -> str:
        return self._decks[piece.side].name_of(piece.blueprint.card)


def posture_of(piece: Piece) -> str:
    if piece.heavily:
        return "heavily exhausted"
    return "exhausted" if piece.exhausted else "refreshed"


def _soul(pool: Pool) -> str:
    return " (with the soul core)" if pool.soul else ""
