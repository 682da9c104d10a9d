"""Decks of made-up cards whose figures can be worked out by hand, and a way to play them."""

from bscli.cards.card import Card
from bscli.decks.deck import Deck
from bscli.simulation.field import even_field
from bscli.simulation.run import Plan, play
from bscli.simulation.runner import Runner


def spirit(number, cost=2, bp=2000, color="red", **facts):
    facts = {"name": f"Spirit {number}", "symbols": {color: 1}, "vanilla": True} | facts
    return Card(
        id=f"PL01-{number:03}",
        type="spirit",
        colors=(color,),
        cost=cost,
        levels=((1, bp),),
        **facts,
    )


def deck_of(*cards, name="plain", copies=4, **more):
    return Deck(name, tuple(card for card in cards for _ in range(copies)), **more)


def alike(cards=10, **facts):
    return [spirit(number, **facts) for number in range(cards)]


def played(
    deck, *opponents, games, agent="greedy", seed=1, precision=None, on_rows=None, **watchers
):
    plan = Plan(deck, even_field(opponents or [deck]), (agent, agent), seed, games, precision)
    with Runner(1) as runner:
        vars(runner).update(watchers)
        return play(plan, runner, on_rows)
