"""The keywords of R14 and R15, and what those that are shorthand stand for."""

import re

from bscli.cards.card import Card

KEYWORDS = (
    "awaken",
    "ultra awaken",
    "clash",
    "curse",
    "destructive curse",
    "immortality",
    "high speed",
    "violent swift",
    "windstorm",
    "armor",
    "heavy armor",
    "ice wall",
    "brilliance",
    "demonic brilliance",
    "sacred life",
    "demolish",
    "great demolish",
    "assault",
    "tribute",
    "burst",
    "legacy",
    "soul magic",
    "shamanism",
    "current",
    "amplify",
    "magirrate",
    "rumble",
)

_AWAKEN = "flash: move one or more cores from among your other spirits to this"
_BRILLIANCE = (
    "when this attacks: this battle, [when the battle ends:"
    " return all your battling magic cards in your trash to hand]"
)

# {} is what follows the keyword. The keywords left out change the procedure of the game, and
# the engine reads them as flags.
MEANINGS = {
    "awaken": _AWAKEN,
    "ultra awaken": f"{_AWAKEN}; if you do, refresh this",
    "curse": "when this is blocked: this battle, [when the battle ends: destroy the blocker]",
    "destructive curse": (
        "when this is destroyed by the opponent: by moving 1 core from opposing life to"
        " opposing trash, keep this on the field refreshed"
    ),
    "immortality": (
        "in your trash during any attack step when your spirit with {} is destroyed:"
        " may summon this"
    ),
    "windstorm": (
        "when this is blocked:"
        " exhaust ({} + windstorm bonus) opposing spirits chosen by the opponent"
    ),
    "brilliance": _BRILLIANCE,
    "demonic brilliance": _BRILLIANCE,
    "sacred life": "when this takes life: move 1 core from the void to your life",
    "demolish": "when this attacks: mill (level of this) from opposing deck",
    "great demolish": (
        "when this attacks: mill (5 x level of this) from opposing deck;"
        " if there is a card among them with burst, destroy 1 opposing spirit"
    ),
    "rumble": (
        "on attack when this ends a battle:"
        " mill ({} + rumble bonus - fallen blocker cost) from opposing deck"
    ),
    "assault": "when this attacks: {} times a turn, by exhausting 1 of your nexuses, refresh this",
}

# A card's own keyword opens an ability or follows its header. After "with" it is another card's.
_OWN_KEYWORD = re.compile(
    rf"(?:^|^lv\S+ |^(?:lv\S+ )?while combined,? |[:,] )({'|'.join(KEYWORDS)})\b"
)


def keywords_of(card: Card) -> frozenset[str]:
    """The card's own keywords, found without starting the parser."""
    return frozenset(word for text in card.abilities for word in _OWN_KEYWORD.findall(text.lower()))
