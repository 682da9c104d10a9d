"""One side of a game."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from bscli.engine.model.agent import Agent
from bscli.engine.model.blueprint import Blueprint, Library
from bscli.engine.model.frame import Frame
from bscli.engine.model.piece_lists import NO_PIECES
from bscli.engine.model.pieces import Piece, Pool, Twins
from bscli.engine.model.replacement import NO_REPLACEMENTS
from bscli.engine.model.rng import Rng
from bscli.engine.model.terms import BESIDE, FIELD, HAND, TRASH

STARTING_LIFE: Final = 5
STARTING_RESERVE: Final = 4


@final
class Player:
    def __init__(self, side: i64, library: Library, agent: Agent) -> None:
        self.side = side
        self.library = library
        self.agent = agent
        self.deck: list[Blueprint] = []  # the top card is the last
        self.hand: list[Piece] = []
        self.field: list[Piece] = []
        self.trash: list[Piece] = []
        self.aside: list[Piece] = []  # revealed or in use, for the length of one effect
        self.burst: Piece | None = None
        self.banished = NO_PIECES
        self.beside = NO_PIECES
        self.leaving = NO_PIECES  # depleted by the payment for the move under way (R15.14)
        self.shuffler: Rng | None = None
        self.life = Pool(side, STARTING_LIFE, False)
        self.reserve = Pool(side, STARTING_RESERVE, True)
        self.spent = Pool(side, 0, True)
        self.burst_frame: Frame | None = None  # set while the burst's condition stands met

        # This turn.
        self.has_set_burst = False
        self.magic_used: i64 = 0
        self.life_lost: i64 = 0

        # From continuous effects.
        self.layers: i64 = 0  # that its cards have work in
        self.replacements = NO_REPLACEMENTS

        # While a card is being played, what its later parts need (R7.7).
        self.spared: Piece | None = None
        self.promised: i64 = 0
        self.barred = NO_PIECES  # cards that may not give to the payment in hand (R7.3)
        self.reserve_barred = False

    def twin(self, twins: Twins, agent: Agent) -> Player:
        twin = Player(self.side, self.library, agent)
        twin.deck = self.deck.copy()
        twin.hand = twins.of_all(self.hand)
        twin.field = twins.of_all(self.field)
        twin.trash = twins.of_all(self.trash)
        twin.burst = twins.of_any(self.burst)
        if len(self.banished):
            twin.banished = twins.of_all(self.banished)
        if len(self.beside):
            twin.beside = twins.of_all(self.beside)
        twin.life.match_cores(self.life)
        twin.reserve.match_cores(self.reserve)
        twin.spent.match_cores(self.spent)
        twin.has_set_burst = self.has_set_burst
        twin.magic_used = self.magic_used
        twin.life_lost = self.life_lost
        return twin

    def forget_turn(self) -> None:
        self.has_set_burst = False
        self.magic_used = self.life_lost = 0
        for piece in self.field:
            piece.life_taken = 0

    def zone(self, zone: i64) -> list[Piece]:
        if zone == FIELD:
            return self.field
        if zone == HAND:
            return self.hand
        if zone == TRASH:
            return self.trash
        return self.beside if zone == BESIDE else self.aside

    def at_hand(self) -> list[Piece]:
        """The cards that it can play: its hand, and those beside the field (R3.8)."""
        return self.hand + self.beside if len(self.beside) else self.hand

    def field_cores(self) -> i64:
        cores: i64 = 0
        for piece in self.field:
            cores += piece.cores
        return cores

    def loose_cores(self) -> i64:
        """In the reserve and on the field, less those that an effect holds in place."""
        cores = self.reserve.cores
        for piece in self.field:
            cores += piece.loose_cores()
        return cores

    def soul_at_hand(self) -> Pool | None:
        """Where the soul core is, if that is the reserve or the field."""
        if self.reserve.soul:
            return self.reserve
        for piece in self.field:
            if piece.soul:
                return piece
        return None

    def host_of(self, brave: Piece) -> Piece | None:
        for piece in self.field:
            if piece.brave is brave or piece.second_brave is brave:
                return piece
        return None
