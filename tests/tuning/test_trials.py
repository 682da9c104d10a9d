"""Variants in real games."""

from plain_decks import alike, deck_of, spirit

from bscli.simulation.field import even_field
from bscli.simulation.match import Table, new_match
from bscli.simulation.run import Plan
from bscli.simulation.runner import Runner
from bscli.simulation.work import play_outcomes
from bscli.tuning.trials import Trials


def test_each_variant_plays_the_games_that_it_would_as_a_deck():
    deck, agents, pairs = deck_of(*alike()), ("greedy", "greedy"), range(10)
    weak = deck_of(*(spirit(100 + number, cost=20) for number in range(14)))
    with Runner(1) as runner:
        plan = Plan(deck, even_field([deck]), agents, 1, 40)
        trials = Trials(plan, runner)
        played = [bytes(row) for row in trials.play([deck.cards, weak.cards], [pairs])]
    alone = [play_outcomes(Table(new_match(each, deck, agents, 1)), pairs) for each in (deck, weak)]
    assert played == alone
    assert played[0] != played[1]
