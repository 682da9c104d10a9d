"""The linking words of an effect (R11.7, R11.8)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.actions import Action
from bscli.engine.effects.deck_actions import Draw
from bscli.engine.effects.loading import Loader, Meanings, does
from bscli.engine.effects.vocabulary import TIMINGS
from bscli.engine.model import Ability, Frame, Game
from bscli.engine.model.aspects import NOTHING, POOLS, THE_LAST_ACTION
from bscli.engine.model.deeds import PAYING_TO_FOLLOW_UP
from bscli.engine.model.parts import HELPS, NEITHER, Amount, Condition, Effect, Part, Pieces
from bscli.engine.model.piece_lists import NO_PIECES
from bscli.engine.model.terms import FULLY, IN_USE, PARTLY, SKIPPED
from bscli.engine.rules.asking import ask_consent, ask_option
from bscli.engine.rules.costs import due
from bscli.engine.rules.field import settle
from bscli.engine.rules.magic import magic_funds, pay_for
from bscli.engine.rules.replacing import is_banned
from bscli.engine.rules.triggers import resolve, resolve_triggers

_PAUSES: Final = Meanings("link", {";": False, "; after that,": True})


def looks_back(part: Part) -> bool:
    """Whether it speaks of what the one before it did."""
    return part.reads & THE_LAST_ACTION != 0


def _as_a_price(node: Node, load: Loader) -> Effect:
    price: Effect = load.effect(node)
    if isinstance(price, Either):
        price.is_price = True
    for part in price.walk():
        if isinstance(part, Draw):
            part.is_price = True
        elif isinstance(part, Action):
            for targets in part.targets:
                targets.is_mutual = False  # Q21941
    return price


def _run_next(game: Game, frame: Frame, effect: Effect, so_far: i64) -> i64:
    """Runs one more effect, and returns the outcome of the whole so far."""
    settle(game)
    game.count_action()
    if game.ending:
        return so_far
    frame.outcome = effect.run(game, frame)
    return so_far if frame.outcome == so_far else i64(PARTLY)


class Sequence(Effect):
    """ "Then". `pauses[i]`: the triggers so far resolve before step i."""

    words: ClassVar = does("sequence", writes=NOTHING, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        parts = list(node)
        self.steps: list[Effect] = [load.effect(step) for step in parts[::2]]
        self.pauses: list[bool] = [False, *[_PAUSES[link.text] for link in parts[1::2]]]
        self.independent: list[Effect] = [  # of any earlier step, so they can be tested beforehand
            step for index, step in enumerate(self.steps) if not index or not looks_back(step)
        ]

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        if in_full:
            return self.steps[0].possible(game, frame, True)
        for step in self.independent:
            if step.possible(game, frame, False):
                return True
        return False

    def run(self, game: Game, frame: Frame) -> i64:
        return self.run_on(game, frame, self.steps[0].run(game, frame))

    def run_on(self, game: Game, frame: Frame, outcome: i64) -> i64:
        """After a first step that had this outcome."""
        frame.outcome = outcome
        for index in range(1, len(self.steps)):
            if self.pauses[index]:
                settle(game)
                resolve_triggers(game)
            outcome = _run_next(game, frame, self.steps[index], outcome)
        return outcome


class Also(Effect):
    """One event: every choice is made before anything is done."""

    words: ClassVar = does("also", writes=NOTHING, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.steps: list[Effect] = [load.effect(step) for step in node]

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        for step in self.steps:
            if step.possible(game, frame, in_full) != in_full:
                return not in_full
        return in_full

    def run(self, game: Game, frame: Frame) -> i64:
        branches = [s.branch(game, frame) if isinstance(s, If) else s for s in self.steps]
        steps = [step for step in branches if step is not None]
        choices = [step.choose(game, frame) for step in steps]
        outcome: i64 = SKIPPED
        for index, step in enumerate(steps):
            game.one_event = index > 0
            done = step.perform(game, frame, choices[index])
            outcome = done if done == outcome or not index else i64(PARTLY)
        game.one_event = False
        return outcome


class May(Effect):
    words: ClassVar = does("may", "opponent_may", writes=NOTHING, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.opponent_decides: bool = node.kind == "opponent_may"
        self.effect = _as_a_price(node[0], load) if self.opponent_decides else load.effect(node[0])

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return self.opponent_decides or self.effect.possible(game, frame, in_full)

    def run(self, game: Game, frame: Frame) -> i64:
        # What the opponent may do is always a price, and a price is paid in full or not at all.
        side = 1 - frame.side if self.opponent_decides else frame.side
        if self.effect.possible(game, frame, self.opponent_decides) and ask_consent(
            game, side, frame, self
        ):
            return self.effect.run(game, frame)
        frame.them = []
        frame.amount = 0
        return SKIPPED


class By(Effect):
    """Optional, and legal only if both halves can be done in full."""

    words: ClassVar = does("by", writes=NOTHING, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.price = _as_a_price(node[0], load)
        self.reward: Effect = load.effect(node[1])
        self.reward_depends = looks_back(self.reward)  # so it cannot be tested beforehand
        self.chosen = False  # activating the ability was the choice

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return self.price.possible(game, frame, True) and (
            self.reward_depends or self.reward.possible(game, frame, True)
        )

    def run(self, game: Game, frame: Frame) -> i64:
        if not self.possible(game, frame, True):
            return SKIPPED
        if not self.chosen and not ask_consent(game, frame.side, frame, self):
            return SKIPPED
        if self.price.run(game, frame) != FULLY:
            return PARTLY
        return _run_next(game, frame, self.reward, FULLY)


class If(Effect):
    words: ClassVar = does("if", writes=NOTHING, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.condition: Condition = load.condition(node[0])
        self.then: Effect = load.effect(node[1])
        self.otherwise: Effect | None = None if node.parts[2] is None else load.effect(node[2])

    def branch(self, game: Game, frame: Frame) -> Effect | None:
        return self.then if self.condition.holds(game, frame) else self.otherwise

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        branch = self.branch(game, frame)
        return branch is not None and branch.possible(game, frame, in_full)

    def run(self, game: Game, frame: Frame) -> i64:
        branch = self.branch(game, frame)
        return i64(SKIPPED) if branch is None else branch.run(game, frame)


class Either(Effect):
    words: ClassVar = does("either", writes=NOTHING, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.options: list[Effect] = [load.effect(option) for option in node]
        self.is_price = False  # so it has to be paid in full

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        for option in self.options:
            if option.possible(game, frame, in_full):
                return True
        return False

    def run(self, game: Game, frame: Frame) -> i64:
        offered = self.offered(game, frame)
        if not offered:
            frame.them = NO_PIECES
            frame.amount = 0
            return PARTLY
        return offered[ask_option(game, frame, offered)].run(game, frame)

    def offered(self, game: Game, frame: Frame) -> list[Effect]:
        """R11.7: an option that would do nothing is no way out of a compulsory effect."""
        return [each for each in self.options if each.possible(game, frame, self.is_price)]


class Mutual(Effect):
    """Only marks the halves of an effect that is printed as one, on both players (R9.7)."""

    words: ClassVar = does("mutual", writes=NOTHING, bearing=NEITHER)

    @staticmethod
    def load(node: Node, load: Loader) -> Effect:
        outer, load.for_both = load.for_both, True
        effect: Effect = load.effect(node[0])
        load.for_both, load.has_mutual = outer, True
        return effect


class Repeat(Effect):
    words: ClassVar = does("repeat", writes=NOTHING, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.amount: Amount = load.amount(node[0])
        self.effect: Effect = load.effect(node[1])

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return self.effect.possible(game, frame, in_full)

    def run(self, game: Game, frame: Frame) -> i64:
        outcome: i64 = FULLY
        left = self.amount.value(game, frame)
        while left > 0 and not game.ending:
            outcome = _run_next(game, frame, self.effect, outcome)
            left -= 1
        return outcome


class ForEach(Effect):
    """Runs once a card, with "that" standing for it."""

    words: ClassVar = does("for_each", "at_once", writes=NOTHING, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.pieces: Pieces = load.pieces(node[0])
        self.at_once: bool = node.parts[1] is not None  # what it destroys is one batch
        self.effect: Effect = load.effect(node[2])

    def run(self, game: Game, frame: Frame) -> i64:
        outcome: i64 = FULLY
        those = frame.those
        for piece in self.pieces.members(game, frame):
            frame.those = [piece]
            outcome = _run_next(game, frame, self.effect, outcome)
            game.one_event = self.at_once
        game.one_event = False
        frame.those = those
        return outcome


class FollowUp(Effect):
    """R13.11: paying a burst magic's cost for its Main or Flash effect."""

    words: ClassVar = does("follow_up", writes=POOLS, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        if not load.in_burst:  # or an effect could follow itself up without end
            raise AbilityError(node.column, f'only a burst has "{node.text}"')
        self.timing: i64 = TIMINGS[node[0].text]

    def ability(self, frame: Frame) -> Ability:
        for ability in frame.source.blueprint.abilities:
            if ability.timing == self.timing:
                return ability
        raise AssertionError("the loader checks that the card has this effect")

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        ability, card = self.ability(frame), frame.source
        player = game.player(frame.side)
        follow_up = self._frame(frame)
        return (
            due(player, card, self.is_free(game, frame)) <= magic_funds(game, player)
            and ability.effect is not None
            and ability.holds(game, follow_up)
            and ability.effect.possible(game, follow_up, False)
        )

    def run(self, game: Game, frame: Frame) -> i64:
        card = frame.source
        if card.zone != IN_USE or not self.possible(game, frame, False):
            return SKIPPED
        if not ask_consent(game, frame.side, frame, self):
            return SKIPPED
        pay_for(game, card, self.is_free(game, frame))
        resolve(game, self.ability(frame), self._frame(frame))
        return FULLY

    def is_free(self, game: Game, frame: Frame) -> bool:
        return is_banned(game, game.player(frame.side), PAYING_TO_FOLLOW_UP, None)

    def _frame(self, burst: Frame) -> Frame:
        frame = Frame(burst.source, self.ability(burst))
        frame.those = burst.those
        frame.culprit = burst.culprit
        return frame
