"""The options that the commands which play games have in common, and what they ask for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, wraps
from inspect import Signature, signature
from typing import TYPE_CHECKING

from bscli.cards.catalogue import Catalogue
from bscli.cli import options
from bscli.cli.console import warn
from bscli.cli.inputs import open_catalogue, refuse
from bscli.decks.deck import Deck
from bscli.decks.formats import load_format
from bscli.decks.loading import load_decks
from bscli.decks.modelled import gaps
from bscli.errors import BsError, IllegalDeckError
from bscli.simulation.field import Opponent, field_of

if TYPE_CHECKING:
    from bscli.simulation.planning import Agents
    from bscli.simulation.runner import Runner


@dataclass(frozen=True, kw_only=True)
class GameOptions:
    agent: options.AgentOption = "heuristic"
    opponent_agent: options.OpponentAgentOption = None
    deck_format: options.FormatOption = None
    allow_illegal: options.AllowIllegalOption = False
    cards: options.CardsOption = None
    aliases: options.AliasesOption = None
    lang: options.LangOption = "en"

    @property
    def agents(self) -> "Agents":
        from bscli.simulation.planning import chosen_agents

        return chosen_agents(self.agent, self.opponent_agent)

    @cached_property
    def catalogue(self) -> Catalogue:
        return open_catalogue(self.cards, self.aliases)

    def decks(self, arguments: Sequence[str]) -> list[Deck]:
        """One deck for each argument, all under one format."""
        try:
            return load_decks(
                arguments,
                self.catalogue,
                load_format(self.deck_format) if self.deck_format else None,
                language=self.lang,
                allow_illegal=self.allow_illegal,
                warn=warn,
            )
        except BsError as error:
            if others := getattr(error, "__notes__", ()):
                refuse([str(error), *others], type(error))
            raise

    def with_field(
        self, arguments: Sequence[str], shares: Mapping[str, float]
    ) -> tuple[list[Deck], tuple[Opponent, ...]]:
        loaded = self.decks([*arguments, *shares])
        own, others = loaded[: len(arguments)], loaded[len(arguments) :]
        return own, field_of(own[0], others, shares, self.catalogue, self.lang)

    def words(self) -> list[str]:
        """Those that decide the games, as they are typed to play the same ones again."""
        given = [
            ("--agent", None if self.agent == GameOptions.agent else self.agent),
            ("--opponent-agent", self.opponent_agent),
            ("--format", self.deck_format),
            *(("--cards", path) for path in self.cards or ()),
            *(("--aliases", path) for path in self.aliases or ()),
        ]
        words = [word for flag, value in given if value for word in (flag, str(value))]
        return [*words, "--allow-illegal"] if self.allow_illegal else words


@dataclass(frozen=True, kw_only=True)
class RunOptions(GameOptions):
    """For a command that writes a report."""

    strict: options.StrictOption = False
    seed: options.SeedOption = None
    jobs: options.JobsOption = None
    scheduler: options.SchedulerOption = None
    out: options.OutOption = None
    as_json: options.JsonOption = False

    @cached_property
    def runner(self) -> "Runner":
        from bscli.simulation.runner import Runner

        return Runner(self.jobs, scheduler=self.scheduler)

    def refuse_gaps(self, decks: Sequence[Deck], field: Sequence[Opponent]) -> None:
        if not self.strict:
            return
        problems = [
            f"{deck.name}: --strict refuses cards that are not fully modelled: "
            + ", ".join(f"{card.id} {deck.name_of(card)}" for card in gaps(deck))
            for deck in dict.fromkeys([*decks, *(opponent.deck for opponent in field)])
            if gaps(deck)
        ]
        refuse(problems, IllegalDeckError)


def with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """For a command whose first parameter is one of the classes above.

    Typer has no groups of options, so it is shown the class's fields in that parameter's place.
    """
    first, *own = signature(command).parameters.values()
    shared = signature(first.annotation).parameters

    @wraps(command)
    def run(**values: object) -> None:
        command(first.annotation(**{name: values.pop(name) for name in shared}), **values)

    run.__signature__ = Signature([*own, *shared.values()])  # type: ignore[attr-defined]
    return run
