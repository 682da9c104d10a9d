"""The pronouns: words that stand for cards already in view."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.loading import Loader, asks
from bscli.engine.effects.vocabulary import of_either_side, owner_in
from bscli.engine.model import Frame, Game, Piece, aspects
from bscli.engine.model.keywords import LEGACY
from bscli.engine.model.parts import Pieces
from bscli.engine.model.piece_lists import NO_PIECES
from bscli.engine.model.terms import REVEALED, TRASH


def _only(piece: Piece | None) -> list[Piece]:
    return NO_PIECES if piece is None else [piece]


class This(Pieces):
    words: ClassVar = asks("this", reads=aspects.NOTHING)

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return [frame.source]


class Those(Pieces):
    words: ClassVar = asks("that", "those", reads=aspects.THE_EVENT)

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return frame.those


class Them(Pieces):
    words: ClassVar = asks("it", "them", reads=aspects.THE_LAST_ACTION)

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return frame.them


class Itself(Pieces):
    words: ClassVar = asks("itself", reads=aspects.EACH_SUBJECT)

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return [frame.itself]


class TheSource(Pieces):
    words: ClassVar = asks("the source", reads=aspects.NOTHING)

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return _only(frame.culprit)


class TheTribute(Pieces):
    words: ClassVar = asks("the tribute", reads=aspects.NOTHING)

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return _only(frame.source.tribute)


class TheBanished(Pieces):
    words: ClassVar = asks("the banished", reads=aspects.keyword_aspects(LEGACY))

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return frame.source.banished


class TheRest(Pieces):
    words: ClassVar = asks("the rest", reads=aspects.REVEALED_CARDS | aspects.THE_LAST_ACTION)

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return [piece for piece in game.a.aside + game.b.aside if piece.zone == REVEALED]


class TheBurst(Pieces):
    words: ClassVar = asks(*of_either_side("burst"), reads=aspects.BURSTS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.whose: i64 = owner_in(node)

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return _only(game.player(frame.side_of(self.whose)).burst)


# Whether each is the attacker, on your turn and on the opponent's.
_BATTLERS: Final = {
    "the attacker": (True, True),
    "the blocker": (False, False),
    "your battler": (True, False),
    "the foe": (False, True),
}


class Battler(Pieces):
    words: ClassVar = asks(*_BATTLERS, reads=aspects.THE_BATTLE)

    def __init__(self, node: Node, load: Loader) -> None:
        self.on_yours, self.on_opposing = _BATTLERS[node.text]

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        attacks = self.on_yours if frame.side == game.active.side else self.on_opposing
        return _only(game.battle.attacker if attacks else game.battle.blocker)


def pronoun(phrase: str, load: Loader) -> Pieces:
    """One that a longer phrase has inside it."""
    return load.pieces(Node("other_reference", phrase, 0))


class InTrashNow(Pieces):
    """The cards that pieces have become, if they went from the field to the trash."""

    words: ClassVar = asks("this card", "that card", "those cards", reads=aspects.DECKS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.pieces = pronoun(node.text.split()[0], load)

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        cards: list[Piece] = []
        for piece in self.pieces.members(game, frame):
            successor = piece.successor
            cards.append(piece if successor is None or successor.zone != TRASH else successor)
        return cards


_HOSTS: Final = {f"the brave of {host}": host for host in ("this", "it", "that", "the foe")}


class BravesOf(Pieces):
    words: ClassVar = asks(*_HOSTS, reads=aspects.FIELDS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.hosts = pronoun(_HOSTS[node.text], load)

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        return [brave for host in self.hosts.members(game, frame) for brave in host.braves()]


class HostsOfThem(Pieces):
    words: ClassVar = asks("the host of it", reads=aspects.FIELDS | aspects.THE_LAST_ACTION)

    def members(self, game: Game, frame: Frame) -> list[Piece]:
        fields = game.a.field + game.b.field
        return [host for host in fields if any(each in frame.them for each in host.braves())]
