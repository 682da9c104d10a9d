"""Tells a short story on the real engine: a position, some moves, and what came of them.

    story = Story(
        Side(field=[spirit("X", "when this attacks: may draw 1", bp=3000)]),
        Side(field=[spirit("Y"), real("SD03-001", cores=3)], life=2),
    )
    story.battle("X", A.accepts, blocker="Y")
    assert story.b.trash == ["Y"]

It opens in A's main step on turn 3. A move is followed by the answers to every question that it
raises, in order; one too many or too few fails the story. Invariants are checked after each move.

The engine plays on until somebody has a real choice, which may be in the next turn. A story
instead keeps showing the moment at which the end step began, until `end_turn` is called.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import pytest
from story_cards import Prop, brave, magic, nexus, real, spirit
from story_scene import STEPS, Scene, find, name_of, pools_of
from story_script import A, B, Script, ScriptedAgent

from bscli.agents.roster import new_agent
from bscli.cards.language.parser import parse_card
from bscli.engine.loader.cards import load_blueprint, load_switches
from bscli.engine.model import Game, Piece, Player, terms
from bscli.engine.model.agent import IllegalChoiceError
from bscli.engine.model.blueprint import Library
from bscli.engine.model.move import (
    ACTIVATE,
    ARRANGE,
    ATTACK_WITH,
    BLOCK_WITH,
    JOIN,
    PART,
    PASS,
    PASSING,
    PLAY,
    PLAY_SWIFTLY,
    SET,
    activation,
    arrangement,
    joining,
    move_with,
)
from bscli.engine.model.player import STARTING_LIFE, STARTING_RESERVE
from bscli.engine.model.rng import Rng
from bscli.engine.model.trail import Trail
from bscli.engine.model.witness import Witness
from bscli.engine.play.dealing import start
from bscli.engine.play.invariants import check
from bscli.engine.play.moves import is_legal, legal_moves
from bscli.engine.play.turn import apply
from bscli.engine.rules.braves import attach
from bscli.engine.rules.costs import due
from bscli.engine.rules.field import settle

__all__ = ["A", "B", "Side", "Story", "brave", "magic", "nexus", "real", "refused", "spirit"]

_parsed = cache(parse_card)
_FILLER = spirit("Filler", cost=99)
_VERBS = {
    PASS: "pass",
    PLAY: "play",
    PLAY_SWIFTLY: "play swiftly",
    ACTIVATE: "use",
    SET: "set",
    ARRANGE: "arrange",
    JOIN: "combine",
    PART: "separate",
    ATTACK_WITH: "attack",
    BLOCK_WITH: "block",
}
_TIMINGS = {terms.MAIN: "main", terms.FLASH: "flash", terms.MAIN | terms.FLASH: "main/flash"}


def refused():
    return pytest.raises(IllegalChoiceError)


@dataclass(frozen=True, kw_only=True)
class Side:
    """`deck` is the top of the deck, first card first. Unplayable Fillers make up its size."""

    field: Sequence[Prop | str] = ()
    hand: Sequence[Prop | str] = ()
    trash: Sequence[Prop | str] = ()
    deck: Sequence[Prop | str] = ()
    deck_size: int = 20
    burst: Prop | str | None = None
    life: int = 5
    reserve: int = 0
    spent: int = 0
    soul: str | None = None  # "reserve", "spent" or a card: one of its cores. Give both or neither


class Story:
    """Reads as its present Scene does: `story.a.life`, `story["X"].bp`, `story.decision`.

    `log` lists what has happened. `windows` has a Scene for each flash window as it opened,
    `comparisons` for each comparison of BP, and `questions` for each scripted answer.
    """

    def __init__(self, a=None, b=None, *, turn=3, seed=0, switches=None, answers=()):
        """With `turn=0` the game starts from its beginning: hands are drawn, and A goes first.

        `answers` are to the questions of that beginning.
        `switches` are a format's. Giving each Side its `soul` turns the soul core on as well.
        """
        self._script = Script()
        self._notes = _Notes()
        self.log, self.questions = self._notes.log, self._script.scenes
        self.windows, self.comparisons = self._notes.windows, self._notes.comparisons
        self.game = game = _set_up(a or Side(), b or Side(), self._script, seed, self._notes)
        if switches:
            game.switches |= load_switches(switches)
        if turn:
            game.turn, game.step, game.phase = turn, terms.MAIN_STEP, terms.MAIN
            settle(game)
            game.waiting.clear()  # the position is given, so nothing in it has just happened
        else:
            self._script.answers = list(answers)
            start(game, A.side)
            assert not self._script.answers, f"nobody asked for {self._script.answers}"
        check(game)

    # What can be seen.

    @property
    def scene(self):
        return self._notes.turn_end or Scene(self.game)

    def __getattr__(self, name):
        return getattr(self.scene, name)

    def __getitem__(self, name):
        return self.scene[name]

    @property
    def moves(self):
        """The legal moves, such as "pass", "play X", "use M flash" and "combine V H"."""
        self._require_turn()
        return [_describe(self.game, move) for move in legal_moves(self.game)]

    def due(self, name):
        piece = self.piece(name)
        return due(self.game.player(piece.side), piece, False)

    def piece(self, name):
        """The engine's own piece. The deciding player's cards are searched first."""
        decider = self.game.decider
        pieces = []
        for player in (decider, self.game.opponent(decider.side)):
            pieces += player.field + [each for host in player.field for each in host.braves()]
            pieces += player.at_hand() + player.trash + ([player.burst] if player.burst else [])
        return find(name, pieces)

    # Single moves, each made by whoever has the decision.

    def move_of(self, kind, piece):
        return move_with(kind, self.game.decider, piece)

    def move(self, move, *answers):
        return self._tell(answers, [move])

    def passes(self, *answers):
        return self.move(PASSING, *answers)

    def play(self, name, *answers):
        """Summons or deploys; in a flash window, by High Speed."""
        return self.move(self.move_of(PLAY, self._held(name)), *answers)

    def play_swiftly(self, name, *answers):
        return self.move(self.move_of(PLAY_SWIFTLY, self._held(name)), *answers)

    def use(self, name, *answers, timing=None):
        """A magic card or an activated ability: with no `timing`, the first that is legal."""
        piece = self.piece(name)
        options = [
            activation(self.game.decider, piece, ability)
            for ability in dict.fromkeys(piece.traits.abilities + piece.blueprint.abilities)
            if ability.timing and timing in (None, _TIMINGS[ability.timing])
        ]
        legal = [move for move in options if is_legal(self.game, move)]
        return self.move((legal or options)[0], *answers)

    def set(self, name, *answers):
        return self.move(self.move_of(SET, self._held(name)), *answers)

    def arrange(self, cores, *answers, soul=None):
        """Leaves so many cores on the cards named, as in {"X": 3}. The reserve takes or gives.

        `soul` is where the soul core is to end up: "reserve" or a card.
        """
        field = self.game.decider.field
        wanted = {find(name, field): count for name, count in cores.items()}
        pool = soul and dict(pools_of(self.game.decider))[soul]
        move = arrangement(self.game.decider, [wanted.get(p, p.cores) for p in field], pool)
        return self.move(move, *answers)

    def combine(self, brave_name, host, *answers):
        return self.move(
            joining(self.game.decider, self.piece(brave_name), self.piece(host)), *answers
        )

    def separate(self, host, *answers):
        return self.move(self.move_of(PART, self.piece(host)), *answers)

    # Stretches of a turn, in which everybody passes except as told.

    def attack(self, name, *answers):
        """Ends the main step if need be, and stops at the first decision after the attack."""
        return self._tell(answers, self._attacking(name))

    def block(self, name, *answers):
        """Passes out the first window, and stops at the first decision after the block."""
        return self._tell(answers, self._blocking(name))

    def end_battle(self, *answers):
        """Nobody uses a flash or blocks from here on."""
        return self._tell(answers, self._ending_battle())

    def battle(self, name, *answers, blocker=None):
        blocking = self._blocking(blocker) if blocker else ()
        return self._tell(answers, self._attacking(name), blocking, self._ending_battle())

    def end_turn(self, *answers):
        """Goes on to the other player's main step."""
        if not self._notes.turn_end:
            self._tell(answers, self._passing_while(lambda: True))
        else:
            assert not answers, "the turn has ended already: give its answers with the last move"
        self._notes.turn_end = None
        return self

    # Real agents.

    def hand_to(self, voice, pilot="heuristic"):
        """From now on that player's choices are the named agent's."""
        self.game.player(voice.side).agent = new_agent(pilot, Rng(0, 0, voice.side))
        if self.game.player(voice.side).agent.tries_answers():
            self.game.trail = Trail(None, PASSING)
        return self

    def play_on(self, *answers, others_pass=False):
        """Real agents move until the turn ends or a scripted player has a move to make.

        Returns their moves, worded as in `moves`. With `others_pass`, scripted players pass.
        """
        made = []

        def choices():
            while self._turn_goes_on():
                agent = self.game.decider.agent
                if not isinstance(agent, ScriptedAgent):
                    move = agent.choose_move(self.game)
                    made.append(_describe(self.game, move))
                    yield move
                elif others_pass:
                    yield PASSING
                else:
                    return

        self._tell(answers, choices())
        return made

    def _tell(self, answers, *stretches):
        self._script.answers = list(answers)
        for stretch in stretches:
            for move in stretch:
                self._require_turn()
                apply(self.game, move)
                check(self.game)
        assert not self._script.answers, f"nobody asked for {self._script.answers}"
        return self

    def _require_turn(self):
        if self._notes.turn_end:
            raise TurnOverError("nobody had a move left in this turn: call end_turn")

    def _turn_goes_on(self):
        return not (self.game.ending or self._notes.turn_end)

    def _passing_while(self, condition):
        while self._turn_goes_on() and condition():
            yield PASSING

    def _attacking(self, name):
        attacker = self.piece(name)
        yield from self._passing_while(lambda: self.game.phase == terms.MAIN)
        yield self.move_of(ATTACK_WITH, attacker)

    def _blocking(self, name):
        yield from self._passing_while(lambda: self.game.phase == terms.FLASH)
        yield self.move_of(BLOCK_WITH, self.piece(name))

    def _ending_battle(self):
        return self._passing_while(lambda: self.game.battle.attacker is not None)

    def _held(self, name):
        hand = self.game.decider.hand
        return find(name, hand) if name in map(name_of, hand) else self.piece(name)


class TurnOverError(Exception):
    """A story made a move in a turn that had run to its end."""


class _Notes(Witness):
    def __init__(self):
        self.log = []
        self.windows = []
        self.comparisons = []
        self.turn_end = None

    def step_began(self, game):
        self.log.append(f"{'AB'[game.active.side]} {STEPS[game.step]} step")
        if game.step == terms.END_STEP and not self.turn_end:
            self.turn_end = Scene(game)

    def drew(self, game, piece):
        self.log.append(f"{'AB'[piece.side]} draws")

    def resolving(self, game, frame):
        self.log.append(f"{name_of(frame.source)} resolves")

    def window_opened(self, game):
        self.windows.append(Scene(game))

    def compared(self, game, attacker, blocker):
        self.comparisons.append(Scene(game))


def _describe(game, move):
    piece, host = move.piece(game.decider), move.host(game.decider)
    ability = piece and move.ability(piece)
    words = [_VERBS[move.kind], *(name_of(each) for each in (piece, host) if each)]
    return " ".join(words + ([_TIMINGS[ability.timing]] if ability else []))


def _set_up(a, b, script, seed, witness):
    pairs = []
    game = Game(_seat(A, a, script, pairs), _seat(B, b, script, pairs), Rng(seed, 0, 0), witness)
    if a.soul or b.soul:
        game.switches = terms.SOUL_CORE
    for rider, host in pairs:
        attach(game, rider, host)
    held = sum(
        p.life.cores + p.reserve.cores + p.spent.cores + p.field_cores() for p in game.players
    )
    game.void.cores = 2 * (STARTING_LIFE + STARTING_RESERVE) - held
    return game


def _seat(voice, side, script, pairs):
    blueprints, slots = {}, []

    def as_prop(card):
        return real(card) if isinstance(card, str) else card

    def load(card):
        card = as_prop(card).card
        if card not in blueprints:
            blueprints[card] = load_blueprint(_parsed(card))
        slots.append(blueprints[card])
        return slots[-1]

    def lay(card, zone):
        return Piece(load(card), voice.side, zone)

    def stand(prop):
        piece = lay(prop, terms.FIELD)
        piece.cores = prop.card.levels[prop.level - 1][0] if prop.cores is None else prop.cores
        piece.exhausted = prop.exhausted
        if prop.brave:
            pairs.append((lay(prop.brave, terms.COMBINED), piece))
        return piece

    field = [stand(as_prop(card)) for card in side.field]
    hand = [lay(card, terms.HAND) for card in side.hand]
    trash = [lay(card, terms.TRASH) for card in side.trash]
    burst = lay(side.burst, terms.BURST_AREA) if side.burst else None
    deck = [load(card) for card in [*side.deck, *[_FILLER] * (side.deck_size - len(side.deck))]]

    player = Player(voice.side, Library(slots), ScriptedAgent(voice.player, script))
    player.field, player.hand, player.trash, player.burst = field, hand, trash, burst
    player.deck = deck[::-1]
    player.life.cores, player.reserve.cores, player.spent.cores = (
        side.life,
        side.reserve,
        side.spent,
    )
    if side.soul:
        dict(pools_of(player))[side.soul].soul = True
    for piece in field:
        piece.fit_level()
    return player
