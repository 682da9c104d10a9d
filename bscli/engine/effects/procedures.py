"""Effects that steer a battle or a step, and those that only make a choice."""

from typing import ClassVar, Final

from mypy_extensions import i64

from bscli.cards.language.syntax import Node
from bscli.engine.effects.loading import Loader, does
from bscli.engine.effects.vocabulary import stat_in
from bscli.engine.model import Frame, Game, terms
from bscli.engine.model.aspects import NOTHING, THE_BATTLE, THE_STEP
from bscli.engine.model.parts import HELPS, NEITHER, NO_AMOUNT, Amount, Effect
from bscli.engine.rules.asking import ask_amount, ask_color, ask_family


class Procedure(Effect):
    def applies(self, game: Game) -> bool:
        return game.battle.attacker is not None

    def steer(self, game: Game) -> None:
        raise NotImplementedError

    def run(self, game: Game, frame: Frame) -> i64:
        if not self.applies(game):
            return terms.PARTLY
        self.steer(game)
        return terms.FULLY


class EndBattle(Procedure):
    words: ClassVar = does("end the battle", writes=THE_BATTLE, bearing=NEITHER)

    def steer(self, game: Game) -> None:
        game.battle.cut_short = True


class LowerWins(Procedure):
    words: ClassVar = does("let the lower win", writes=THE_BATTLE, bearing=NEITHER)

    def steer(self, game: Game) -> None:
        game.battle.lower_wins = True


class TradeBp(Procedure):
    words: ClassVar = does("trade bp for the comparison", writes=THE_BATTLE, bearing=NEITHER)

    def steer(self, game: Game) -> None:
        game.battle.bp_traded = not game.battle.bp_traded


class RequireTwoBlockers(Procedure):
    """R10.19."""

    words: ClassVar = does("require two blockers", writes=THE_BATTLE, bearing=NEITHER)

    def steer(self, game: Game) -> None:
        game.battle.needs_two = True


class AsUnblocked(Procedure):
    words: ClassVar = does("treat the attack as unblocked", writes=THE_BATTLE, bearing=NEITHER)

    def steer(self, game: Game) -> None:
        game.battle.as_unblocked = True


class SkipComparison(Procedure):
    words: ClassVar = does("skip the comparison", writes=THE_BATTLE, bearing=NEITHER)

    def steer(self, game: Game) -> None:
        game.battle.no_comparison = True


class CompareBy(Procedure):
    words: ClassVar = does("measure", writes=THE_BATTLE, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.stat: i64 = stat_in(node[0], load)

    def steer(self, game: Game) -> None:
        game.battle.measure = self.stat


_STEP_ENDINGS: Final = {
    "end the attack step": terms.ATTACK_STEP,
    "end the main step": terms.MAIN_STEP,
}


class EndStep(Procedure):
    """It ends once any battle is over."""

    words: ClassVar = does(*_STEP_ENDINGS, writes=THE_STEP, bearing=NEITHER)

    def __init__(self, node: Node, load: Loader) -> None:
        self.step: i64 = _STEP_ENDINGS[node.text]

    def applies(self, game: Game) -> bool:
        return game.step == self.step

    def steer(self, game: Game) -> None:
        game.step_ending = True


_ADDED_STEPS: Final = {
    "take an extra draw step": [terms.DRAW_STEP],
    "take an extra refresh step": [terms.REFRESH_STEP],
    "take an extra main step": [terms.MAIN_STEP],
    "take an extra attack step and end step": [terms.ATTACK_STEP, terms.END_STEP],
}


class AddSteps(Effect):
    """R5.10."""

    words: ClassVar = does(*_ADDED_STEPS, writes=THE_STEP, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.steps: list[int] = _ADDED_STEPS[node.text]

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return frame.side == game.active.side

    def run(self, game: Game, frame: Frame) -> i64:
        if not self.possible(game, frame, True):
            return terms.PARTLY
        game.extra_steps = self.steps + game.extra_steps
        return terms.FULLY


class Prevent(Effect):
    """R11.17: what an event that says "would" tells of, or all but some of it."""

    words: ClassVar = does("prevent", writes=NOTHING, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.allowed: Amount = load.amount(node[0]) if node.parts else NO_AMOUNT

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        return game.impending is not None

    def run(self, game: Game, frame: Frame) -> i64:
        event = game.impending
        if event is None:
            return terms.PARTLY
        event.amount = min(event.amount, self.allowed.value(game, frame))
        return terms.FULLY


class ChooseColor(Effect):
    words: ClassVar = does("choose_color", writes=NOTHING, bearing=NEITHER)

    def run(self, game: Game, frame: Frame) -> i64:
        frame.chosen_color = i64(1) << ask_color(game, frame)
        return terms.FULLY


class ChooseCost(Effect):
    """Up to the highest of the opposing deck."""

    words: ClassVar = does("choose_cost", writes=NOTHING, bearing=NEITHER)

    def run(self, game: Game, frame: Frame) -> i64:
        highest = max([card.printed.cost for card in game.opponent(frame.side).library.blueprints])
        frame.chosen_cost = ask_amount(game, frame.side, frame, self, 0, highest)
        return terms.FULLY


class ChooseFamily(Effect):
    words: ClassVar = does("choose_family", writes=NOTHING, bearing=NEITHER)

    def run(self, game: Game, frame: Frame) -> i64:
        families = game.families()
        if families:
            frame.chosen_family = families[ask_family(game, frame, families)]
        return terms.FULLY
