"""Keywords, card types and events past the length of a machine word work like the first."""

import os
import subprocess
import sys
from pathlib import Path

from story import Side, Story, spirit

from bscli.engine.model.events import EVENT_KINDS, EventKind
from bscli.engine.rules.announce import announce_for

GROWN = """
import bscli.cards.card as card
import bscli.cards.language.keywords as table

card.CARD_TYPES += tuple(f"type {n}" for n in range(70))
for first in "abcdefghij":
    for second in "abcdefghij":
        table.KEYWORDS[f"rune{first}{second}"] = table.Keyword(means="when this attacks: draw 1")
table.MARKERS = (*table.HEADINGS, *table.KEYWORDS)

from story import Side, Story, magic, spirit

from bscli.engine.effects.vocabulary import KEYWORD_BITS
from bscli.engine.model.kinds import KINDS

assert KEYWORD_BITS["runejj"] > 1 << 100 and KINDS["type 69"] > 1 << 70
hush = "this turn, all spirits with runeji lose runeji"
story = Story(
    Side(
        field=[spirit("X", "runejj"), spirit("Y", "runeji")],
        hand=[magic("M", f"main: {hush}; destroy all opposing spirits")],
    ),
    Side(field=[spirit("Safe", "heavy armor red", exhausted=True), spirit("Bare")]),
)
assert story.use("M").b.field == ["Safe"]
assert story.battle("Y").a.hand == []
assert story.battle("X").a.hand == ["Filler"]
"""


def test_a_hundred_more_keywords_and_seventy_more_types(tmp_path):
    support = Path(__file__).parents[1] / "support"
    script = f"import sys; sys.path.insert(0, {str(support)!r}){GROWN}"
    env = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}  # the grammar is not the usual one
    subprocess.run([sys.executable, "-c", script], check=True, cwd=tmp_path, env=env)


def test_events_that_share_the_last_bit_are_told_apart():
    *_, awaited, other = [EventKind() for _ in range(70)]
    del EVENT_KINDS[-70:]
    assert awaited.bit == other.bit
    story = Story(Side(field=[spirit("X", "when you draw: draw 0")]))
    piece = story.piece("X")
    ability = piece.traits.abilities[0]
    ability.trigger.happenings[0].kind = awaited
    story.game.listening = piece.traits.events = ability.events = awaited.bit
    for kind, waiting in (other, 0), (awaited, 1):
        announce_for(story.game, kind, 0, 1, None)
        assert len(story.game.waiting) == waiting
