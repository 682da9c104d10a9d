"""All that validating a list finds, for the command line and the API alike."""

from dataclasses import asdict, dataclass

from bscli.cards.names import Language
from bscli.decks.deck_list import Entry, Problem
from bscli.decks.formats import Format
from bscli.decks.legality import Judgement, Verdict, in_order


@dataclass(frozen=True, slots=True)
class Validated:
    """All that is said about one deck."""

    name: str
    source: str
    title: str | None
    format: Format | None
    verdict: Verdict
    entries: list[Entry]
    problems: list[Problem]
    warnings: list[Problem]
    complete: bool  # every line was understood

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.entries)

    @property
    def unknown(self) -> int:
        return sum(entry.count for entry in self.entries if not entry.candidates)

    @property
    def gaps(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.card or entry.card.modelled != "full"]


def validated(judgement: Judgement, allow_unknown: bool) -> Validated:
    deck = judgement.deck
    problems = [*filter(None, [judgement.mixed_pools]), *deck.unread, *judgement.breaches]
    warnings = [*judgement.warnings, *judgement.ambiguous]
    (warnings if allow_unknown else problems).extend(judgement.unknown)
    return Validated(
        deck.name,
        deck.source,
        deck.title,
        judgement.format,
        judgement.verdict(allow_unknown=allow_unknown),
        deck.merged(),
        in_order(*problems),
        in_order(*warnings),
        complete=not deck.unread,
    )


def unreadable(source: str, deck_format: Format | None, cause: str) -> Validated:
    problems = [Problem(None, cause)]
    return Validated(
        source, source, None, deck_format, "undecided", [], problems, [], complete=False
    )


def validation_summary(result: Validated, language: Language) -> dict[str, object]:
    return {
        "name": result.name,
        "title": result.title,
        "format": result.format.name if result.format else None,
        "legal": result.verdict == "legal",
        "verdict": result.verdict,
        "fully_simulated": result.complete and not result.gaps,
        "size": result.size,
        "unknown": result.unknown,
        "cards": [
            {
                "id": entry.card.id if entry.card else None,
                "name": entry.shown_name(language),
                "count": entry.count,
                "modelled": entry.card.modelled if entry.card else None,
            }
            for entry in result.entries
        ],
        "problems": [asdict(problem) for problem in result.problems],
        "warnings": [asdict(warning) for warning in result.warnings],
    }
