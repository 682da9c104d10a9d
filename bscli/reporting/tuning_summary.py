"""A comparison and a search as plain data, for --json and run.json."""

from bscli.analysis.deck import DeckAnalysis
from bscli.reporting.summary import deck_facts, field_facts
from bscli.simulation.work import COMPILED
from bscli.tuning.comparison import Comparison
from bscli.tuning.optimization import Optimization


def comparison_summary_of(result: Comparison) -> dict[str, object]:
    agent = result.plan.agents[0]

    def build(own: DeckAnalysis) -> dict[str, object]:
        rate = own.record.win_rate
        return deck_facts(own.deck, agent) | {
            "name": own.name,
            "win_rate": rate.value,
            "interval": [rate.low, rate.high],
            "mean_cost": own.mean_cost,
            "mean_paid": own.mean_paid,
            "cores_saved_per_game": own.cores_saved_per_game,
        }

    return {
        "verdict": result.verdict,
        "difference": result.gain.value,
        "interval": [result.gain.low, result.gain.high],
        "margin": result.margin,
        "a": build(result.before),
        "b": build(result.after),
        **_shared(result),
    }


def optimization_summary_of(result: Optimization) -> dict[str, object]:
    check = result.confirmation
    return {
        "verdict": result.verdict,
        "before": result.before.value,
        "after": result.after.value,
        "gain": result.gain.value,
        "interval": [result.gain.low, result.gain.high],
        "measured_games": 2 * len(result.measured_pairs),
        "swaps": result.swaps.to_dicts(),
        "confirmation": check
        and {
            "agent": check.agents[0],
            "verdict": check.verdict,
            "gain": check.gain.value,
            "interval": [check.gain.low, check.gain.high],
            "games": check.games,
            "unfinished": check.unfinished,
        },
        "deck": deck_facts(result.plan.deck, result.plan.agents[0]),
        **_shared(result),
    }


def _shared(result: Comparison | Optimization) -> dict[str, object]:
    plan = result.plan
    return {
        "changes": result.changes.to_dicts(),
        "matchups": result.matchups.to_dicts(),
        "opponents": field_facts(plan),
        "unplayed": result.unplayed.to_dicts(),
        "games": result.games,
        "unfinished": result.unfinished,
        "partial": result.partial,
        "seed": plan.seed,
        "format": plan.deck.format.name,
        "compiled": COMPILED,
    }
