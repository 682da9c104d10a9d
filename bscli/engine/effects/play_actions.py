"""Effects that play a card, or set off its abilities."""

from typing import ClassVar

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.actions import Action
from bscli.engine.effects.loading import Loader, does
from bscli.engine.effects.targets import Targeted, Targets
from bscli.engine.effects.vocabulary import keywords_in
from bscli.engine.model import Ability, Frame, Game, Piece, deeds
from bscli.engine.model.aspects import BURSTS, DECKS, FIELDS, HANDS, NOTHING, POOLS
from bscli.engine.model.blueprint import Tribute
from bscli.engine.model.kinds import BRAVE, MAGIC, NEXUS
from bscli.engine.model.parts import HELPS, Effect
from bscli.engine.model.terms import COMBINED, FIELD, FLASH, FULLY, GONE, IN_USE, MAIN, PARTLY
from bscli.engine.rules.asking import ask_option
from bscli.engine.rules.bursts import resolve_burst
from bscli.engine.rules.declaring import as_summoned_by
from bscli.engine.rules.field import settle
from bscli.engine.rules.joint_summons import summon_together
from bscli.engine.rules.magic import can_activate, can_pay_for, use_magic
from bscli.engine.rules.replacing import is_banned
from bscli.engine.rules.summon_terms import SummonTerms
from bscli.engine.rules.summons import can_summon
from bscli.engine.rules.triggers import is_sealed, resolve, used_up
from bscli.engine.rules.zones import move_card


def tribute_in(node: Node, load: Loader) -> Tribute:
    return Tribute(load.test(node[0]), node[1].text == "the void")


class _Summonable(Targets):
    def offers(self, game: Game, frame: Frame, effect: Targeted, deed: i64, piece: Piece) -> bool:
        traits = piece.traits
        piece.traits = as_summoned_by(piece, frame)
        offered = super().offers(game, frame, effect, deed, piece)
        piece.traits = traits
        return offered


class Summon(Action):
    """R7.8."""

    words: ClassVar = does(
        *("summon", "free", "silently", "no_tribute", "spirit_form", "reserve_only", "onto"),
        *("with_tribute", "field_only"),
        writes=FIELDS | HANDS | DECKS | POOLS,
        bearing=HELPS,
    )
    deed: i64 = deeds.SUMMON

    def __init__(self, node: Node, load: Loader) -> None:
        self.targets = [_Summonable(node[0], load)]
        options = {option.kind: option for option in list(node)[1:]}
        terms = self.terms = SummonTerms()
        own_burst = load.in_burst and node[0].text in ("this", "this card")  # R13.9
        terms.free = "free" in options or own_burst
        terms.silently = "silently" in options
        terms.no_tribute = "no_tribute" in options
        if "with_tribute" in options:
            terms.tribute = tribute_in(options["with_tribute"], load)
        terms.spirit_form = "spirit_form" in options
        terms.reserve_only = "reserve_only" in options
        terms.field_only = "field_only" in options
        terms.onto = load.test(options["onto"][0]) if "onto" in options else None

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        kind = piece.blueprint.kind
        if kind == MAGIC or piece.zone & (FIELD | COMBINED | GONE):
            return False
        deed = deeds.SUMMONING_BRAVES if kind == BRAVE else deeds.SUMMONING_SPIRITS
        if kind != NEXUS and is_banned(game, game.player(piece.side), deed, frame):
            return False
        traits = piece.traits
        piece.traits = as_summoned_by(piece, frame)
        able = can_summon(game, piece, self.terms, frame)
        piece.traits = traits
        return able

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        able = [piece for piece in pieces if self.can_affect(game, frame, piece, deeds.SUMMON)]
        return summon_together(game, able, self.terms, frame)


class UseMagic(Action):
    words: ClassVar = does("use", "with_repeat", writes=HANDS | DECKS | POOLS, bearing=HELPS)
    deed: i64 = deeds.USE

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(node, load)
        self.free: bool = node.parts[1] is not None
        self.twice: bool = node.parts[2] is not None
        self._asking = False

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        if piece.blueprint.kind != MAGIC or piece.zone & (GONE | IN_USE):
            return False
        return can_pay_for(game, piece, self.free) and len(self._usable(game, piece)) > 0

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        """Magic that uses magic would ask this of itself for ever, so the inner answer is no."""
        if self._asking:
            return False
        self._asking = True
        answer = super().possible(game, frame, in_full)
        self._asking = False
        return answer

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            if not game.ending and self.can_affect(game, frame, piece, deeds.USE):
                ability = pick_ability(game, piece, self._usable(game, piece))
                use_magic(game, piece, ability, self.free, frame, self.twice)
        return pieces

    def _usable(self, game: Game, piece: Piece) -> list[Ability]:
        own_main = game.phase == MAIN and game.active.side == piece.side
        timings = MAIN | FLASH if own_main else FLASH
        return [
            ability
            for ability in piece.blueprint.abilities
            if ability.timing & timings and can_activate(game, piece, ability)
        ]


class Activate(Action):
    """Resolves a card's burst without its condition."""

    words: ClassVar = does("activate", writes=BURSTS | HANDS, bearing=HELPS)
    deed: i64 = deeds.USE

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        if piece.blueprint.burst is None or piece.zone & (FIELD | COMBINED | GONE | IN_USE):
            return False
        return not is_banned(
            game, game.player(piece.side), deeds.ACTIVATING_BURSTS, Frame(piece, None)
        )

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            if self.can_affect(game, frame, piece, deeds.USE):
                move_card(game, piece, IN_USE)
                settle(game)
                resolve_burst(game, Frame(piece, piece.blueprint.burst))
        return pieces


class ReadyBurst(Effect):
    """The burst's condition counts as met, so that it is offered at the usual time (R13.6)."""

    words: ClassVar = does("ready_burst", writes=BURSTS, bearing=HELPS)

    def run(self, game: Game, frame: Frame) -> i64:
        player = game.player(frame.side)
        burst = player.burst
        if burst is None or player.burst_frame is not None:
            return PARTLY
        player.burst_frame = Frame(burst, burst.blueprint.burst)
        return FULLY


class Resolve(Action):
    """One of a card's abilities resolves, though nothing has triggered it."""

    words: ClassVar = does("resolve", writes=NOTHING, bearing=HELPS)
    deed: i64 = deeds.RESOLVE

    def __init__(self, node: Node, load: Loader) -> None:
        super().__init__(node, load)
        self.keywords: int = keywords_in(node)

    def can_affect(self, game: Game, frame: Frame, piece: Piece, deed: i64) -> bool:
        is_there = piece.zone == FIELD or (piece.blueprint.kind == MAGIC and piece.zone != GONE)
        return is_there and len(self._abilities(game, piece)) > 0

    def affect(self, game: Game, frame: Frame, pieces: list[Piece]) -> list[Piece]:
        for piece in pieces:
            if not game.ending and self.can_affect(game, frame, piece, deeds.RESOLVE):
                own = Frame(piece, pick_ability(game, piece, self._abilities(game, piece)))
                own.those = [piece]
                assert own.ability is not None
                tribute, piece.tribute = piece.tribute, None  # R14.19
                resolve(game, own.ability, own)
                piece.tribute = tribute
        return pieces

    def _abilities(self, game: Game, piece: Piece) -> list[Ability]:
        return [
            ability
            for ability in piece.traits.abilities
            if ability.keywords & self.keywords & piece.traits.keywords
            and ability.effect is not None
            and not used_up(game, ability, piece)
            and (piece.zone == FIELD or is_in_season(game, Frame(piece, ability), ability))
            and not is_sealed(game, ability, Frame(piece, ability))
        ]


def is_in_season(game: Game, frame: Frame, ability: Ability) -> bool:
    """Whether its header holds."""
    return ability.period & game.moment(frame.side) != 0 and ability.holds(game, frame)


def pick_ability(game: Game, piece: Piece, abilities: list[Ability]) -> Ability:
    effects = [each.effect for each in abilities if each.effect is not None]
    return abilities[ask_option(game, Frame(piece, None), effects)]
