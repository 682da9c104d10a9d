"""The linking words of an effect (R11.7, R11.8)."""

from typing import final

from mypy_extensions import i64

from bscli.engine.ability import NO_PIECES, Ability, Amount, Condition, Effect, Frame, Pieces
from bscli.engine.agent import IllegalChoiceError
from bscli.engine.costs import due
from bscli.engine.field import settle
from bscli.engine.magic import magic_funds, pay_for
from bscli.engine.state import Game
from bscli.engine.terms import FULLY, IN_USE, PARTLY, SKIPPED
from bscli.engine.triggers import resolve, resolve_triggers


def pick_option(game: Game, frame: Frame, options: list[Effect]) -> i64:
    if len(options) == 1:
        return 0
    game.decisions += 1
    index = game.player(frame.side).agent.choose_option(game, frame, options)
    if not 0 <= index < len(options):
        raise IllegalChoiceError("there is no such option")
    return index


def _accepts(game: Game, side: i64, frame: Frame, effect: Effect) -> bool:
    game.decisions += 1
    return game.player(side).agent.accept(game, side, frame, effect)


def _run_next(game: Game, frame: Frame, effect: Effect, so_far: i64) -> i64:
    """Runs one more effect, and returns the outcome of the whole so far."""
    settle(game)
    game.count_action()
    if game.ending:
        return so_far
    frame.outcome = effect.run(game, frame)
    return so_far if frame.outcome == so_far else i64(PARTLY)


@final
class Sequence(Effect):
    """ "Then". `pauses[i]`: the triggers so far resolve before step i."""

    def __init__(self, steps: list[Effect], pauses: list[bool]) -> None:
        self.steps = steps
        self.pauses = pauses
        self.leading: i64 = len(steps)  # how many do not depend on an earlier step

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        if in_full:
            return self.steps[0].possible(game, frame, True)
        for index in range(self.leading):
            if self.steps[index].possible(game, frame, False):
                return True
        return False

    def run(self, game: Game, frame: Frame) -> i64:
        outcome = frame.outcome = self.steps[0].run(game, frame)
        for index in range(1, len(self.steps)):
            if self.pauses[index]:
                settle(game)
                resolve_triggers(game)
            outcome = _run_next(game, frame, self.steps[index], outcome)
        return outcome


@final
class Also(Effect):
    """One event: every choice is made before anything is done."""

    def __init__(self, steps: list[Effect]) -> None:
        self.steps = steps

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


@final
class May(Effect):
    def __init__(self, effect: Effect, opponent_decides: bool) -> None:
        self.effect = effect
        self.opponent_decides = opponent_decides
        self.sequel: Effect | None = None  # the next step, if it depends on the answer

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return self.opponent_decides or self.effect.possible(game, frame, in_full)

    def run(self, game: Game, frame: Frame) -> i64:
        # What the opponent may do is always a price, and a price is paid in full or not at all.
        side = 1 - frame.side if self.opponent_decides else frame.side
        if self.effect.possible(game, frame, self.opponent_decides) and _accepts(
            game, side, frame, self
        ):
            return self.effect.run(game, frame)
        frame.them = []
        frame.amount = 0
        return SKIPPED


@final
class By(Effect):
    """Optional, and legal only if both halves can be done in full."""

    def __init__(self, price: Effect, reward: Effect, reward_depends: bool) -> None:
        self.price = price
        self.reward = reward
        self.reward_depends = reward_depends  # on the price, so it cannot be tested beforehand
        self.chosen = False  # activating the ability was the choice

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return self.price.possible(game, frame, True) and (
            self.reward_depends or self.reward.possible(game, frame, True)
        )

    def run(self, game: Game, frame: Frame) -> i64:
        if not self.possible(game, frame, True):
            return SKIPPED
        if not self.chosen and not _accepts(game, frame.side, frame, self):
            return SKIPPED
        if self.price.run(game, frame) != FULLY:
            return PARTLY
        return _run_next(game, frame, self.reward, FULLY)


@final
class If(Effect):
    def __init__(self, condition: Condition, then: Effect, otherwise: Effect | None) -> None:
        self.condition = condition
        self.then = then
        self.otherwise = otherwise

    def branch(self, game: Game, frame: Frame) -> Effect | None:
        return self.then if self.condition.holds(game, frame) else self.otherwise

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        branch = self.branch(game, frame)
        return branch is not None and branch.possible(game, frame, in_full)

    def run(self, game: Game, frame: Frame) -> i64:
        branch = self.branch(game, frame)
        return i64(SKIPPED) if branch is None else branch.run(game, frame)


@final
class Either(Effect):
    def __init__(self, options: list[Effect]) -> None:
        self.options = options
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
        return offered[pick_option(game, frame, offered)].run(game, frame)

    def offered(self, game: Game, frame: Frame) -> list[Effect]:
        """R11.7: an option that would do nothing is no way out of a compulsory effect."""
        return [each for each in self.options if each.possible(game, frame, self.is_price)]


@final
class Repeat(Effect):
    def __init__(self, amount: Amount, effect: Effect) -> None:
        self.amount = amount
        self.effect = effect

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return self.effect.possible(game, frame, in_full)

    def run(self, game: Game, frame: Frame) -> i64:
        outcome: i64 = FULLY
        left = self.amount.value(game, frame)
        while left > 0 and not game.ending:
            outcome = _run_next(game, frame, self.effect, outcome)
            left -= 1
        return outcome


@final
class ForEach(Effect):
    """Runs once a card, with "that" standing for it."""

    def __init__(self, pieces: Pieces, effect: Effect) -> None:
        self.pieces = pieces
        self.effect = effect

    def run(self, game: Game, frame: Frame) -> i64:
        outcome: i64 = FULLY
        those = frame.those
        for piece in self.pieces.members(game, frame):
            frame.those = [piece]
            outcome = _run_next(game, frame, self.effect, outcome)
        frame.those = those
        return outcome


@final
class FollowUp(Effect):
    """R13.11: paying a burst magic's cost for its Main or Flash effect."""

    def __init__(self, timing: i64) -> None:
        self.timing = timing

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
            due(player, card, False) <= magic_funds(player)
            and ability.effect is not None
            and ability.holds(game, follow_up)
            and ability.effect.possible(game, follow_up, False)
        )

    def run(self, game: Game, frame: Frame) -> i64:
        card = frame.source
        if card.zone != IN_USE or not self.possible(game, frame, False):
            return SKIPPED
        if not _accepts(game, frame.side, frame, self):
            return SKIPPED
        pay_for(game, card, False)
        resolve(game, self.ability(frame), self._frame(frame))
        return FULLY

    def _frame(self, burst: Frame) -> Frame:
        frame = Frame(burst.source, self.ability(burst))
        frame.those = burst.those
        frame.culprit = burst.culprit
        return frame
