"""The answers that a story scripts for its players, and the agent that gives them."""

from dataclasses import dataclass

from story_scene import Scene, find, names

from bscli.cards.card import COLORS
from bscli.engine.model import Agent


@dataclass(frozen=True)
class Answer:
    player: str
    question: str
    value: object
    among: object = None  # what must have been on offer, if the story says


class Voice:
    """One player's answers. Unscripted, cores come from the reserve and are as few as allowed."""

    def __init__(self, player):
        self.player = player
        self.side = "AB".index(player)
        self.accepts = Answer(player, "accept", True)  # a "may", a "by", a burst, a follow-up
        self.declines = Answer(player, "accept", False)
        self.keeps_brave = Answer(player, "keep brave", True)
        self.drops_brave = Answer(player, "keep brave", False)
        self.moves_soul = Answer(player, "soul", True)
        self.holds_soul = Answer(player, "soul", False)
        self.redraws = Answer(player, "mulligan", True)
        self.keeps_hand = Answer(player, "mulligan", False)

    def picks(self, name, among=None):
        """A card, or None for no (more) card. `among="X Y"` checks what was on offer."""
        return Answer(self.player, "pick", name, among and sorted(among.split()))

    def pays_from(self, *donors):
        """The field cards that give towards a payment, one entry a core."""
        return Answer(self.player, "pay", donors)

    def places(self, count, between=None):
        """How many cores go on a card that arrives, or on a brave that comes off."""
        return Answer(self.player, "place", count, between)

    def takes_from(self, *donors):
        """The field cards that give those cores, one entry a core."""
        return Answer(self.player, "take", donors)

    def counts(self, amount, between=None):
        return Answer(self.player, "count", amount, between)

    def opts_for(self, index, of=None):
        return Answer(self.player, "option", index, of)

    def names(self, word):
        """A colour, or a family in lower case."""
        return Answer(self.player, "name", word)

    def resolves(self, name, among=None):
        """Whose trigger goes next."""
        return Answer(self.player, "order", name, among and sorted(among.split()))


A, B = Voice("A"), Voice("B")


class Script:
    def __init__(self):
        self.answers = []
        self.scenes = []

    def answer(self, game, player, question, offer=None, default=None):
        if self.answers and (self.answers[0].player, self.answers[0].question) == (
            player,
            question,
        ):
            answer = self.answers.pop(0)
            assert answer.among in (None, offer), f"{answer} was given the choice of {offer}"
            self.scenes.append(Scene(game))
            return answer.value
        assert default is not None, (
            f"{player} was asked {question!r} ({offer}), but the script has {self.answers[:1]}"
        )
        return default


class ScriptedAgent(Agent):
    """Gives what the script says, legal or not: refusing is the engine's job."""

    def __init__(self, player, script):
        self.player = player
        self.script = script

    def choose_move(self, game):
        raise AssertionError("the story makes this player's moves")

    def give_cores(self, game, side, amount, receiver):
        question = "pay" if receiver is None else "take"
        donors = self.script.answer(game, self.player, question, amount, default=())
        cards = game.player(side).field + game.opponent(side).field
        return [find(name, cards) for name in donors]

    def choose_cores(self, game, piece, least, most):
        return self.script.answer(game, self.player, "place", (least, most), default=least)

    def keep_brave(self, game, brave):
        return self.script.answer(game, self.player, "keep brave", names([brave]))

    def choose_piece(self, game, choice, candidates):
        name = self.script.answer(game, self.player, "pick", sorted(names(candidates)))
        others = [piece for p in game.players for piece in p.field + p.hand + p.trash]
        return name and find(name, candidates + [p for p in others if p not in candidates])

    def choose_amount(self, game, frame, effect, least, most):
        return self.script.answer(game, self.player, "count", (least, most))

    def accept(self, game, side, frame, effect):
        return self.script.answer(game, self.player, "accept", names([frame.source]))

    def choose_option(self, game, frame, options):
        return self.script.answer(game, self.player, "option", len(options))

    def choose_color(self, game, frame):
        color = self.script.answer(game, self.player, "name")
        return COLORS.index(color) if isinstance(color, str) else color

    def choose_family(self, game, frame, families):
        family = self.script.answer(game, self.player, "name", families)
        return families.index(family) if isinstance(family, str) else family

    def moves_soul_core(self, game, source, sink):
        return self.script.answer(game, self.player, "soul")

    def takes_mulligan(self, game, side):
        return self.script.answer(game, self.player, "mulligan")

    def choose_trigger(self, game, waiting):
        sources = [trigger.frame.source for trigger in waiting]
        name = self.script.answer(game, self.player, "order", sorted(names(sources)))
        return sources.index(find(name, sources)) if isinstance(name, str) else name
