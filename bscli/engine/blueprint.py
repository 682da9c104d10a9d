"""Resolves everything about a card once, before any game."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict

from bscli.cards.card import COLORS, Card, Color
from bscli.cards.language.syntax import AbilityError, Node, ParsedCard
from bscli.decks.switches import Switches
from bscli.engine import flags, terms
from bscli.engine.ability import Ability
from bscli.engine.loader import words
from bscli.engine.loader.abilities import load_abilities
from bscli.engine.loader.dependence import aspects_written
from bscli.engine.loader.selections import load_test
from bscli.engine.loader.sensitivity import events_watched, is_steady_condition, steps_noticed
from bscli.engine.pieces import Blueprint, Level
from bscli.engine.state import Library
from bscli.engine.traits import Traits

# What a card has whatever its level or state, since these are read from its printed text.
_ALWAYS_SHOWN = (
    flags.LEGACY
    | flags.BURST
    | flags.TRIBUTE
    | flags.IMMORTALITY
    | flags.COMBINED_EFFECTS
    | flags.VANILLA
)


_WAYS_TO_PAY = flags.LEGACY | flags.SOUL_MAGIC


def build_blueprint(card: Card) -> Blueprint:
    """Raises a CardError that points at the card and the place in the ability."""
    from bscli.cards.language.parser import parse_card  # workers never start the parser

    return load_blueprint(parse_card(card))


def load_library(slots: Iterable[ParsedCard]) -> Library:
    blueprints: dict[str, Blueprint] = {}
    loaded = []
    for parsed in slots:
        if parsed.card.id not in blueprints:
            blueprints[parsed.card.id] = load_blueprint(parsed)
        loaded.append(blueprints[parsed.card.id])
    return Library(loaded)


def load_switches(switches: Switches) -> int:
    return words.union(getattr(terms, key.upper()) for key, on in asdict(switches).items() if on)


def load_blueprint(parsed: ParsedCard) -> Blueprint:
    card = parsed.card
    blueprint = Blueprint(card, _printed(card), [])
    for number, node in enumerate(parsed.abilities, 1):
        try:
            _add_ability(blueprint, node, parsed)
        except AbilityError as error:
            raise error.on(card, f"ability {number}", card.abilities[number - 1]) from None
    if (condition := parsed.brave_condition) is not None:
        try:
            blueprint.host_test = load_test(condition)
            blueprint.steady_condition = is_steady_condition(condition)
        except AbilityError as error:
            raise error.on(card, "brave_condition", card.brave_condition or "") from None
    blueprint.ex_symbols = _packed(card.ex_symbols)
    blueprint.soul_level = max(card.true_release, default=0)
    if card.levels:
        _add_levels(blueprint)
    return blueprint


def _printed(card: Card) -> Traits:
    traits = Traits(words.distinct(family.lower() for family in card.families), [], [])
    traits.kinds = words.KINDS[card.type]
    traits.colors = words.union(1 << COLORS.index(color) for color in card.colors)
    traits.cost = card.cost
    traits.marks = _packed(card.reduction)
    traits.symbols = _packed(card.symbols)
    traits.flags = flags.VANILLA if card.vanilla else 0
    return traits


def _packed(counts: Mapping[Color, int]) -> int:
    return sum(count << (terms.LANE * COLORS.index(color)) for color, count in counts.items())


def _add_ability(blueprint: Blueprint, node: Node, parsed: ParsedCard) -> None:
    for part in node.walk():
        if part.kind == "tribute":
            blueprint.tribute_test = load_test(part[0])
            blueprint.tribute_to_void = part[1].text == "the void"
        elif part.kind == "soul_magic":
            blueprint.soul_magic = words.colors(part[0])
        elif part.kind == "follow_up" and not _has_timing(parsed, part[0].text):
            raise AbilityError(part.column, f"this card has no {part[0].text} effect")
    blueprint.steps |= steps_noticed(node)
    blueprint.watched |= events_watched(node)
    blueprint.alters |= aspects_written(node)
    printed = blueprint.printed
    for ability in load_abilities(node):
        if blueprint.kind == terms.MAGIC and (ability.timing or ability.markers & _WAYS_TO_PAY):
            ability.zone = terms.HAND
        _check_fit(blueprint, ability)
        blueprint.awaits |= ability.awaits
        printed.flags |= ability.markers | (flags.COMBINED_EFFECTS if ability.combined else 0)
        if ability.markers & flags.BURST:
            blueprint.burst = ability
            blueprint.burst_events = ability.events
            continue
        blueprint.abilities.append(ability)
        if ability.zone != terms.FIELD:
            printed.learn(ability)


def _has_timing(parsed: ParsedCard, timing: str) -> bool:
    bodies = (node[1] for node in parsed.abilities)
    return any(body.kind == "activated" and body[0].text == timing for body in bodies)


def _check_fit(blueprint: Blueprint, ability: Ability) -> None:
    card = blueprint.card
    is_burst = ability.markers & flags.BURST
    if ability.levels != -1 and ability.levels >> (len(card.levels) + 1):
        raise AbilityError(0, f"this card has {len(card.levels)} levels")
    if is_burst and blueprint.burst is not None:
        raise AbilityError(0, "a card has one burst")
    if card.type == "magic" and ability.zone == terms.FIELD and not is_burst:
        raise AbilityError(0, 'magic has "main", "flash", "burst" and "in your ..." abilities')
    if ability.timing and ability.zone == terms.TRASH:
        raise AbilityError(0, "an ability in the trash is triggered or continuous, not activated")
    if ability.markers & flags.SOUL_MAGIC and card.type != "magic":
        raise AbilityError(0, "only a magic card has soul magic")
    if ability.combined and card.type not in ("spirit", "brave"):
        raise AbilityError(0, f"a {card.type} is never combined")


def _add_levels(blueprint: Blueprint) -> None:
    for level, (cores, bp) in enumerate([(0, 0), *blueprint.card.levels]):
        traits = blueprint.bare(level)
        traits.flags = blueprint.printed.flags & _ALWAYS_SHOWN
        for ability in blueprint.abilities:
            here = ability.zone == terms.FIELD and not ability.combined
            if here and level and (ability.levels >> level) & 1:
                traits.learn(ability)
        blueprint.levels.append(Level(cores, bp, traits))
    blueprint.upkeep = blueprint.levels[1].cores
    blueprint.top_cores = blueprint.levels[-1].cores
    _bound_high_speed(blueprint)
    if blueprint.kind == terms.BRAVE:
        blueprint.mounted = blueprint.levels[1].traits.copy()
        blueprint.mounted.kinds = terms.BRAVE


def _bound_high_speed(blueprint: Blueprint) -> None:
    """R14.7."""
    rows = blueprint.levels
    swift = [n for n, row in enumerate(rows) if row.traits.flags & flags.HIGH_SPEED]
    blueprint.swift_least = rows[min(swift, default=1)].cores
    if swift and max(swift) + 1 < len(rows):
        blueprint.swift_most = rows[max(swift) + 1].cores - 1
