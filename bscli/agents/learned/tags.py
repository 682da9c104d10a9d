"""What an ability is, as a few numbers read off its parts. A new card needs no new code."""

from typing import Final
from zlib import crc32

from mypy_extensions import i64

from bscli.agents.heuristic.hints import hints
from bscli.agents.learned.net import Features
from bscli.engine.effects.actions import Action
from bscli.engine.effects.changes import Signed
from bscli.engine.effects.clauses import Bind
from bscli.engine.effects.core_actions import MoveCores
from bscli.engine.effects.groups import Group
from bscli.engine.effects.lasting import AlterAWhile
from bscli.engine.effects.replacers import Ban
from bscli.engine.effects.targets import EVERY, Targets
from bscli.engine.model import Ability, keywords
from bscli.engine.model.parts import Change, Effect, Part, PlayerRule

TAGS: Final = 512  # tags are hashed into so many, so that new words need no new table

_TIMINGS: Final = [
    (keywords.BURST, "burst"),
    (keywords.FLASH_EFFECTS, "flash"),
    (keywords.MAIN_EFFECTS, "main"),
    (keywords.SUMMON_EFFECTS, "summon"),
    (keywords.DESTRUCTION_EFFECTS, "destruction"),
    (keywords.ATTACK_EFFECTS, "attack"),
    (keywords.BLOCK_EFFECTS, "block"),
]


def add_tags(seen: Features, first: i64, ability: Ability) -> None:
    known = hints(ability)
    tags = known.tags
    if tags is None:
        tags = known.tags = [crc32(name.encode()) % TAGS for name in tag_names(ability)]
    for tag in tags:
        seen.add(first + tag)


def tag_names(ability: Ability) -> list[str]:
    """Such as "attack destroy opposing": when it works, what it does, and to whom."""
    timings = [name for keyword, name in _TIMINGS if ability.keywords & keyword]
    when = timings[0] if timings else "static" if ability.trigger is None else "trigger"
    names = [f"{when} {_deed(part)}" for part in ability.walk() if _deed(part)]
    if ability.condition is not None and ability.static is None:
        names.append(f"{when} if")
    return list(dict.fromkeys(names or [ability.text]))[:4]


def _deed(part: Part) -> str:
    if isinstance(part, MoveCores):
        whose = _side(part.source.targets) if part.source.targets else part.source.whose
        return f"cores {part.source.kind} {whose} {part.sink.kind}"
    if isinstance(part, AlterAWhile) or not isinstance(part, (Effect, Change, PlayerRule)):
        return ""
    word: str = vars(type(part))["words"].names[0]
    if isinstance(part, Action):
        return f"{word} {part.bearing} {_side(part.targets[0])}"
    if isinstance(part, Effect):
        return f"{word} {part.whose}" if part.writes and not _is_link(part) else ""
    if isinstance(part, Ban):
        return f"{word} {part.deeds[:1]}"
    if isinstance(part, Bind):
        return f"{word} {part.rules}"
    return f"{word} {part.sign}" if isinstance(part, Signed) else word


def _is_link(effect: Effect) -> bool:
    """Of other effects, which have their own tags."""
    return any(isinstance(part, (Effect, Ability, PlayerRule)) for part in effect.parts)


def _side(targets: Targets) -> str:
    group = targets.pieces
    if not isinstance(group, Group):
        return "named"
    return f"{group.sides} {group.zones} {'all' if targets.mode == EVERY else 'some'}"
