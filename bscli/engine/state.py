"""The whole state of a game."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.engine.ability import NO_PIECES, Ability, Frame, Pieces, Static, has
from bscli.engine.agent import Agent, Choice, IllegalChoiceError
from bscli.engine.events import Event, Waiting
from bscli.engine.pieces import Blueprint, Piece, Pool
from bscli.engine.rng import Rng
from bscli.engine.terms import (
    BP,
    BY_LIMIT,
    FIELD,
    HAND,
    NOBODY,
    OPPOSING,
    START_STEP,
    STEP_COUNT,
    TRASH,
    UNLIMITED,
    YOURS,
)
from bscli.engine.traits import Traits
from bscli.engine.witness import Witness

STARTING_LIFE: Final = 5
STARTING_RESERVE: Final = 4
ACTIONS_A_TURN: Final = 2000


@final
class Library:
    """A deck as the engine plays it: a blueprint for each slot, and what they add up to."""

    def __init__(self, slots: list[Blueprint]) -> None:
        self.slots = slots
        self.blueprints = list(dict.fromkeys(slots))
        # Hands and trashes are searched for abilities only when the deck has some that work there.
        self.off_field_events: i64 = 0
        self.off_field_layers: i64 = 0
        self.steps: i64 = 0
        self.watched: i64 = 0
        self.awaits: i64 = 0
        self.alters: i64 = 0
        self.families: set[str] = set()
        for index, blueprint in enumerate(self.blueprints):
            blueprint.index = index
            self.off_field_events |= blueprint.printed.events
            self.off_field_layers |= blueprint.printed.layers
            self.steps |= blueprint.steps
            self.watched |= blueprint.watched
            self.awaits |= blueprint.awaits
            self.alters |= blueprint.alters
            self.families.update(blueprint.printed.families)


class Ban:
    """Something that a continuous effect forbids a player."""

    def forbids(self, deed: i64, side: i64, cause: Frame | None) -> bool:
        raise NotImplementedError


_NO_BANS: Final[list[Ban]] = []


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
        self.milled: i64 = 0

        # From continuous effects.
        self.layers: i64 = 0  # that its cards have work in
        self.bans = _NO_BANS
        self.life_loss_cap: i64 = UNLIMITED
        self.mill_cap: i64 = UNLIMITED

        # While a card is being played, what its later parts need (R7.7).
        self.spared: Piece | None = None
        self.promised: i64 = 0

    def zone(self, zone: i64) -> list[Piece]:
        if zone == FIELD:
            return self.field
        if zone == HAND:
            return self.hand
        return self.trash if zone == TRASH else self.aside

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

    def banned(self, deed: i64, cause: Frame | None) -> bool:
        if not self.bans:
            return False
        for ban in self.bans:
            if ban.forbids(deed, self.side, cause):
                return True
        return False

    def lift_rules(self) -> None:
        self.bans = _NO_BANS
        self.life_loss_cap = UNLIMITED
        self.mill_cap = UNLIMITED

    def host_of(self, brave: Piece) -> Piece | None:
        for piece in self.field:
            if piece.brave is brave:
                return piece
        return None


@final
class Aim:
    """R10.18: the spirit that is to be the blocker, and the description that it has to fit."""

    def __init__(self, target: Piece, described: Pieces, frame: Frame) -> None:
        self.target = target
        self.described = described
        self.frame = frame


@final
@mypyc_attr(acyclic=True)
class Battle:
    """The battle under way, if there is an attacker. Either spirit may have left the field."""

    def __init__(self) -> None:
        self.attacker: Piece | None = None
        self.blocker: Piece | None = None
        self.aim: Aim | None = None
        self.past_block = False
        self.passes: i64 = 0
        self.cut_short = False
        self.measure: i64 = BP
        self.lower_wins = False
        self.as_unblocked = False
        self.no_comparison = False
        self.magic = NO_PIECES  # used in this battle

    def involves(self, piece: Piece) -> bool:
        return piece is self.attacker or piece is self.blocker


@final
class Span:
    """This battle, this turn, or until the step `until` (a period) has ended some `times`."""

    def __init__(self, for_battle: bool, until: i64, times: i64) -> None:
        self.for_battle = for_battle
        self.until = until
        self.times = times


@final
@mypyc_attr(acyclic=True)
class Lasting:
    """An effect that outlives its resolution (R11.10): a static, or a trigger that waits."""

    def __init__(
        self, static: Static | None, ability: Ability | None, frame: Frame, span: Span
    ) -> None:
        self.static = static
        self.ability = ability
        self.frame = frame
        self.span = span


@final
@mypyc_attr(acyclic=True)
class Use:
    """One use this turn of an ability that has a limit (R11.12)."""

    def __init__(self, ability: Ability, source: Piece) -> None:
        self.ability = ability
        self.source = source


@final
class Game:
    def __init__(self, a: Player, b: Player, chance: Rng, witness: Witness) -> None:
        self.a = a
        self.b = b
        self.players = [a, b]
        self.chance = chance  # for effects that pick at random
        self.witness = witness
        self.switches: i64 = 0
        self.void = Pool(NOBODY, 0, False)  # endless (R3.2), so it counts down from 0

        self.turn: i64 = 0
        self.active = a
        self.defender = b
        self.step: i64 = START_STEP
        self.phase: i64 = 0
        self.decider = a
        self.step_ending = False
        self.past_attack = False  # the attack step is over, or this turn has none
        self.draws_due: i64 = 0
        self.attacks: i64 = 0
        self.battle = Battle()

        self.lasting: list[Lasting] = []
        self.uses: list[Use] = []
        self.history: list[Event] = []  # of this turn, as far as some card asks about it
        self.watched: i64 = a.library.watched | b.library.watched
        self.waiting: list[Waiting] = []
        self.dying: list[Event] = []
        self.one_event = False  # what is being destroyed now joins the batch before it (R8.10)
        self.depth: i64 = 0
        self.altered: list[Piece] = []
        self.static_frame: Frame | None = None
        self.entangled = (a.library.awaits | b.library.awaits) & (
            a.library.alters | b.library.alters
        ) != 0
        self.hindsight: dict[Piece, Traits] | None = None
        self.listening: i64 = 0  # events that some trigger or burst may be waiting for
        self.fickle = False  # a battle alone can change some continuous effect
        self.by_step = False  # and so can a new step
        self.short_of_cores = False
        self.drained_by: Frame | None = None  # the effect that left a spirit short
        self.has_pairs = False
        self.has_rules = False

        # A deck loses a card every other turn, so this lets any deck run out (R4.5).
        self.turn_limit: i64 = 2 * max(len(a.library.slots), len(b.library.slots)) + 20
        self.actions: i64 = 0
        self.decisions: i64 = 0
        self.ending: i64 = 0
        self.winner: i64 = NOBODY

    def player(self, side: i64) -> Player:
        return self.b if side else self.a

    def opponent(self, side: i64) -> Player:
        return self.a if side else self.b

    def moment(self, side: i64) -> i64:
        """Now, as the bit of a period that `side` would call it."""
        return self.moment_of(self.step, side)

    def moment_of(self, step: i64, side: i64) -> i64:
        """Likewise, any step of this turn."""
        return i64(1) << (step if side == self.active.side else step + STEP_COUNT)

    def sides(self, frame: Frame, relative: i64) -> list[Player]:
        if relative in (YOURS, OPPOSING):
            return [self.player(frame.side_of(relative))]
        return [self.active, self.defender]

    def own_traits(self, piece: Piece) -> Traits:
        """The piece's traits, first copied if they are still the shared printed ones."""
        scratch = piece.scratch
        if scratch is piece.traits:
            return piece.traits
        if scratch is None:
            scratch = piece.scratch = piece.traits.copy()
        else:
            scratch.become(piece.traits)
        piece.traits = scratch
        self.altered.append(piece)
        return scratch

    def replace_traits(self, piece: Piece, traits: Traits) -> None:
        piece.traits = traits
        self.altered.append(piece)

    def ask(self, choice: Choice, candidates: list[Piece]) -> Piece | None:
        if not candidates:
            return None
        if len(candidates) == 1 and not choice.optional:
            return candidates[0]
        self.decisions += 1
        piece = self.player(choice.side).agent.choose_piece(self, choice, candidates)
        if not (choice.optional if piece is None else has(candidates, piece)):
            raise IllegalChoiceError("that card was not among the choices")
        return piece

    def count_action(self) -> None:
        self.actions += 1
        if self.actions > ACTIONS_A_TURN:
            self.finish(BY_LIMIT, NOBODY)

    def finish(self, ending: i64, winner: i64) -> None:
        if not self.ending:
            self.ending = ending
            self.winner = winner
            self.witness.ended(self)
