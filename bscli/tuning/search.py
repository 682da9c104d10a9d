"""The search for a better list: weigh the deck's cards, screen the pool, then swap step by step.

A fast pilot may do all that finds a swap, for a slow one, the judge, to adopt or refuse.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from bscli.analysis.usage import Usage
from bscli.cards.card import Card
from bscli.decks.deck import Deck
from bscli.tuning.audition import unplayed_among, unplayed_in
from bscli.tuning.paired import Gain, Paired
from bscli.tuning.pool import Pool
from bscli.tuning.race import race
from bscli.tuning.slots import Slots, exchanged
from bscli.tuning.trials import Trials

# A card that can never be played: what a copy is worth is measured against this.
BLANK = Card(id="BLANK", name="Blank", type="magic", colors=("white",), cost=0, vanilla=True)

_WATCHING, _MOST_WATCHING_GAMES = 0.15, 2_000  # the deck itself, to see what the pilot plays
_JUDGE_WATCHING = 0.04  # of a judge's games
_AUDITION = 0.1  # of screening's games, and at most of a judge's in a step
_WEIGHING, _SCREENING = 0.08, 0.45  # shares of the search's games
_STEP_WEIGHING, _STEP_INCOMING, _STEP_OUTGOING, _STEP_CHECK = 0.2, 0.4, 0.25, 0.15  # of a step's
_MOST_SCREENING_GAMES = 2_000  # for each card, so that a small pool leaves more for the steps
_FINALISTS, _SHORTLIST = 32, 13  # cards in screening's last round, and in a step
_CUTS_TRIED = 4  # different cards
_STRIDE = 3  # copies that a step may change
_MOST_STEPS, _SPARE_STEPS, _LEAST_STEP_GAMES = 10, 3, 10_000
_MOST_FAILURES = 3  # in a row


@dataclass(frozen=True, slots=True)
class Move:
    out: tuple[Card, ...]
    into: Card | None  # a copy for each that goes out; None shrinks the deck

    def applied(self, slots: Slots) -> Slots:
        return exchanged(slots, self.out, [self.into] * len(self.out) if self.into else [])


@dataclass(frozen=True, slots=True)
class Step:
    move: Move
    gain: Gain  # on pairs that had no part in choosing the move
    adopted: bool
    games: int  # played by its end


class Search:
    """`slots` is the best list so far, however `run` ends. `judge` may be `trials` itself."""

    def __init__(
        self,
        deck: Deck,
        pool: Pool,
        trials: Trials,
        judge: Trials,
        keep: Collection[Card],
        max_changes: int,
    ) -> None:
        self.slots: Slots = deck.cards
        self.worths: dict[Card, Paired] = {}  # of one copy, over a blank
        self.screened: dict[Card, Paired] = {}  # the best first
        self.unplayed: dict[Card, Usage] = {}  # of the deck and the pool: neither cut nor added
        self.steps: list[Step] = []
        self._deck, self._pool, self._trials = deck, pool, trials
        self._judge, self._screens = judge, judge is not trials
        self._keep, self._max_changes = keep, max_changes
        self._queue: list[Card] = []  # cards to try, the most promising first
        self._refused: dict[Card | None, Slots] = {}  # the cut that the judge refused for a card

    def run(self, games: int, judge_games: int) -> None:
        """`judge_games` are for a judge that is another pilot."""
        end, judge_end = self._trials.games + games, self._judge.games + judge_games
        watching = min(int(_WATCHING * games), _MOST_WATCHING_GAMES)
        self._set_aside(self._trials, unplayed_in(self._trials, self.slots, watching))
        if self._screens:
            watching = int(_JUDGE_WATCHING * judge_games)
            self._set_aside(self._judge, unplayed_in(self._judge, self.slots, watching))
        games = end - self._trials.games
        if not self._cuts():
            return
        self._weigh(list(dict.fromkeys(self._cuts())), int(_WEIGHING * games))
        self._screen(int(_SCREENING * games))
        steps = min(
            ceil(self._max_changes / _STRIDE) + _SPARE_STEPS,
            ceil((end - self._trials.games) / _LEAST_STEP_GAMES),
            _MOST_STEPS,
        )
        failures = 0
        for left in range(steps, 0, -1):
            # A judge has too few games to see what one copy gains.
            stride = 1 if failures and not self._screens else _STRIDE
            games = (end - self._trials.games) // left
            judge_games = (judge_end - self._judge.games) // left
            adopted = self._step(stride, games, judge_games)
            failures = 0 if adopted else failures + 1
            if failures == _MOST_FAILURES:
                return

    def worth(self, card: Card) -> float:
        return self.worths.get(card, Paired()).gain().value or 0

    def _set_aside(self, trials: Trials, unplayed: Mapping[Card, Usage]) -> None:
        pilot = f"{trials.agents[0]} pilot" if self._screens else "pilot"
        self.unplayed |= {card: replace(usage, pilot=pilot) for card, usage in unplayed.items()}
        self._queue = [card for card in self._queue if card not in unplayed]

    def _cuts(self) -> list[Card]:
        """The copies that may go, the weakest first."""
        fixed = {*self._keep, *self.unplayed}
        free = [card for card in self.slots if card.modelled == "full" and card not in fixed]
        spared = {card for cut in self._refused.values() for card in cut}
        return sorted(free, key=lambda card: (card in spared, self.worth(card), card.id))

    def _removed(self, slots: Slots) -> list[Card]:
        return list((self._deck.copies() - Counter(slots)).elements())

    def _weigh(self, cards: Sequence[Card], games: int) -> None:
        """Adds to what is known, since a card's worth moves little from one step to the next."""
        if pairs := games // (2 * (len(cards) + 1)):
            blanked = [exchanged(self.slots, [card], [BLANK]) for card in cards]
            played = self._trials.against(self.slots, blanked, pairs)
            for card, paired in zip(cards, played, strict=True):
                self.worths[card] = self.worths.get(card, Paired()) + Paired(paired.counts.T)

    def _screen(self, games: int) -> None:
        out = tuple(self._cuts()[:_STRIDE])
        cards = [card for card in self._pool.cards if self._pool.room(self.slots, card)]
        variants = {card: Move(out, card).applied(self.slots) for card in cards}
        games = min(games, _MOST_SCREENING_GAMES * len(cards))
        auditioning = int(_AUDITION * games)
        raced = race(self._trials, self.slots, variants, games - auditioning, finalists=_FINALISTS)
        newcomers = {card: variants[card] for card in raced if card not in self.slots}
        self._set_aside(self._trials, unplayed_among(self._trials, newcomers, auditioning))
        self.screened = raced
        self._queue = [card for card in raced if card not in self.unplayed]

    def _step(self, stride: int, games: int, judge_games: int) -> bool:
        """Finds the card to bring in, then what to cut for it, then checks the two afresh."""
        different = list(dict.fromkeys(self._cuts()))
        weaker = different[: max(len(different) // 2, _CUTS_TRIED)]
        doubtful = [card for card in different if card in weaker or card not in self.worths]
        self._weigh(doubtful, int(_STEP_WEIGHING * games))
        cuts = self._cuts()
        moves = [self._move(card, cuts, stride) for card in self._incoming()]
        ranked = self._race(moves, int(_STEP_INCOMING * games), by_copy=True)
        if not ranked:
            return False
        into = ranked[0].into
        moves = [self._move(into, cuts, copies) for copies in range(stride, 0, -1)]
        for first in list(dict.fromkeys(cuts))[1:_CUTS_TRIED]:
            moves.append(self._move(into, sorted(cuts, key=lambda card: card != first), stride))
        best = self._race(moves, int(_STEP_OUTGOING * games))[0]

        variant, checking = best.applied(self.slots), int(_STEP_CHECK * games)
        if self._screens:
            end = self._judge.games + judge_games
            if into and not self._judge_plays(into, variant, int(_AUDITION * judge_games)):
                return False
            checking = end - self._judge.games
        if checking < 4:
            return False
        gain = self._judge.against(self.slots, [variant], checking // 4)[0].gain()
        adopted = (gain.value or 0) > gain.error
        self.steps.append(Step(best, gain, adopted, self._trials.all_games))
        if adopted:
            self.slots = variant
        elif self._screens and (gain.value or 0) <= 0 and into not in self._refused:
            # The pilots disagree on one side of the swap. Suspect the cut first, then the card.
            self._refused[into] = best.out
        else:
            self._refused.pop(into, None)
            beaten = {into, *(move.into for move in ranked[len(ranked) // 2 :])}
            self._queue.sort(key=lambda card: card in beaten)
        return adopted

    def _judge_plays(self, card: Card, build: Slots, games: int) -> bool:
        if card not in self._deck.cards:  # those have been watched
            self._set_aside(self._judge, unplayed_among(self._judge, {card: build}, games))
        return card not in self.unplayed

    def _incoming(self) -> list[Card | None]:
        """The shortlist; cards cut earlier, in case that was a mistake; and no card at all."""
        fitting = [card for card in self._queue if self._pool.room(self.slots, card)]
        cut = sorted(dict.fromkeys(self._removed(self.slots)), key=self.worth, reverse=True)
        spare = [None] if len(self.slots) > self._deck.format.min_cards else []
        return [*fitting[:_SHORTLIST], *spare, *cut[:2]]

    def _move(self, into: Card | None, cuts: Sequence[Card], most: int) -> Move:
        """Takes the first of `cuts` that the limit on changes allows, up to `most` copies."""
        spare = len(self.slots) - self._deck.format.min_cards
        most = min(most, self._pool.room(self.slots, into) if into else spare)
        move = Move((), into)
        for card in cuts:
            if len(move.out) < most and card != into:
                longer = Move((*move.out, card), into)
                if len(self._removed(longer.applied(self.slots))) <= self._max_changes:
                    move = longer
        return Move(tuple(sorted(move.out, key=lambda card: card.id)), into)

    def _race(self, moves: Sequence[Move], games: int, *, by_copy: bool = False) -> list[Move]:
        variants = {move: move.applied(self.slots) for move in moves if move.out}
        if len(variants) < 2:
            return list(variants)
        return list(
            race(
                self._trials,
                self.slots,
                variants,
                games,
                divisor=lambda move: len(move.out) if by_copy else 1,
            )
        )
