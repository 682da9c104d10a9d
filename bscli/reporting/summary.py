"""A run's headline figures as plain data, for --json and run.json."""

from collections import Counter

from bscli.analysis.findings import findings
from bscli.analysis.metagame import Metagame
from bscli.analysis.record import count_endings, mean_turns, record_of
from bscli.analysis.reduction import marks_in, symbols_in
from bscli.analysis.run import RunAnalysis
from bscli.decks.deck import Deck
from bscli.decks.modelled import fully_modelled, gaps
from bscli.simulation.intervals import Rate
from bscli.simulation.run import Plan, Run
from bscli.simulation.work import COMPILED


def summary_of(run: Run) -> dict[str, object]:
    plan, record = run.plan, record_of(run.deck_tally())
    return {
        "games": record.games,
        "wins": record.wins,
        "losses": record.losses,
        "draws": record.draws,
        "unfinished": record.unfinished,
        "win_rate": record.win_rate.value,
        "interval": _interval(record.win_rate),
        "on_the_play": record.on_the_play.value,
        "on_the_play_interval": _interval(record.on_the_play),
        "on_the_draw": record.on_the_draw.value,
        "on_the_draw_interval": _interval(record.on_the_draw),
        "mean_turns": mean_turns(run.tallies),
        "endings": count_endings(run.tallies),
        "partial": run.partial,
        "seed": plan.seed,
        "format": plan.deck.format.name,
        "deck": deck_facts(plan.deck, plan.agents[0]),
        "opponents": field_facts(plan),
        "compiled": COMPILED,
        "games_per_second": run.games / run.seconds,
    }


def deck_summary_of(analysis: RunAnalysis) -> dict[str, object]:
    own = analysis.decks[0]
    curve = Counter(card.cost for card in own.deck.cards)
    return {
        "curve": dict(sorted(curve.items())),
        "mean_cost": own.mean_cost,
        "mean_paid": own.mean_paid,
        "reduction": {
            "marks": marks_in(own.deck),
            "symbols": symbols_in(own.deck),
            "cores_saved_per_game": own.cores_saved_per_game,
            "legacy_saved_per_game": own.legacy_saved_per_game,
        },
        "findings": findings(own),
        **summary_of(analysis.run),
    }


def tournament_summary_of(metagame: Metagame) -> dict[str, object]:
    plan, mix = metagame.run.plan, metagame.mix
    decks = dict(zip(metagame.names, plan.decks, strict=True))
    return {
        "decks": list(metagame.names),
        "opponents": list(metagame.opponent_names),
        "matrix": metagame.rates,
        "equilibrium": mix.shares.tolist() if mix else None,
        "stability": mix.stability if mix else None,
        "ranking": [
            {
                "rank": row["rank"],
                "win_rate": row["win_rate"],
                "interval": [row["win_rate_low"] or 0.0, row["win_rate_high"] or 1.0],
                **deck_facts(decks[row["deck"]], plan.agents[0]),
                "name": row["deck"],
            }
            for row in metagame.ranking.iter_rows(named=True)
        ],
        "field": [
            deck_facts(opponent.deck, plan.agents[1]) | {"name": name, "share": opponent.share}
            for name, opponent in zip(metagame.opponent_names, plan.field, strict=False)
        ],
        "games": metagame.run.games,
        "unfinished": metagame.unfinished,
        "partial": metagame.run.partial,
        "seed": plan.seed,
        "format": plan.decks[0].format.name,
        "compiled": COMPILED,
    }


def _interval(rate: Rate) -> list[float]:
    return [rate.low, rate.high]


def field_facts(plan: Plan) -> list[dict[str, object]]:
    return [
        deck_facts(opponent.deck, plan.agents[1]) | {"share": opponent.share}
        for opponent in plan.field
    ]


def deck_facts(deck: Deck, agent: str) -> dict[str, object]:
    return {
        "name": deck.name,
        "agent": agent,
        "size": len(deck.cards),
        "fully_modelled": fully_modelled(deck),
        "not_fully_modelled": [
            {"id": card.id, "name": deck.name_of(card), "modelled": card.modelled}
            for card in gaps(deck)
        ],
    }
