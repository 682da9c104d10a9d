"""Find the card that a player means. A near miss is never accepted."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from bscli.cards.card import Card
from bscli.cards.catalogue import Catalogue, names_of
from bscli.cards.mention import REVIVAL, Mention, read_mention
from bscli.cards.names import is_revival, is_thai, name_key
from bscli.cards.text import quoted
from bscli.errors import CardError

# A letter that is not Latin, Greek or Japanese.
_OTHER_SCRIPT = re.compile(r"[\u0400-\u1dff\uac00-\ud7af]")


def candidates(mention: Mention, catalogue: Catalogue) -> tuple[Card, ...]:
    """The different cards that fit: none, one, or several that share a name."""
    if mention.number:
        card = catalogue.get(mention.number)
        found = [card] if card and not is_unconfirmed(mention, catalogue) else []
    else:
        named = catalogue.named(mention.name or "")
        found = [card for card in named if mention.color in (None, *card.colors)]
    if mention.revival:
        found = [card for card in found if is_revival(card)]
    if len(found) > 1:
        # Entries alike in everything but their numbers are printings of one card.
        alike = {replace(card, id="", reprints=(), aliases=()): card for card in reversed(found)}
        found = sorted(alike.values(), key=lambda card: card.id)
    return tuple(found)


def one_card(
    text: str, catalogue: Catalogue, is_likelier: Callable[[Card], bool] = lambda card: True
) -> tuple[Card, str | None]:
    """The one card that the text names, and any warning. Raises CardError for none or several."""
    mention = read_mention(text, catalogue)
    named = candidates(mention, catalogue)
    found = list(filter(is_likelier, named)) or named
    if not found:
        raise CardError(not_found(mention, catalogue, "; a card of your own needs --cards"))
    if len(found) > 1:
        raise CardError(ambiguous(mention, found))
    return found[0], doubt(mention, catalogue)


def doubt(mention: Mention, catalogue: Catalogue) -> str | None:
    """A warning, where the card was found but some of what was written does not fit it."""
    found = candidates(mention, catalogue)
    if not found:
        return None
    if mention.remark:
        advice = "; to mean the Revival, write (Revival) after the name"
        said = (
            f"{quoted(mention.remark)} after {mention.name or mention.number} is taken as a comment"
        )
        return said + advice * bool(REVIVAL.search(mention.remark))
    card = found[0]
    if mention.color and mention.color not in card.colors:
        return f"{card.id} {card.name} is not {mention.color}; the number is used"
    if mention.name and not is_name_of(mention.name, card):
        others = catalogue.named(mention.name)
        if card not in others:
            written = quoted(mention.name) + (f" ({others[0].id})" if others else "")
            return f"{mention.number} is {card.name}, not {written}; the number is used"
    return None


def is_unconfirmed(mention: Mention, catalogue: Catalogue) -> bool:
    """Whether a number has a name that we cannot check. Other editions number their cards anew."""
    name, card = mention.name or "", catalogue.get(mention.number or "")
    if card is None or not _OTHER_SCRIPT.search(name):
        return False
    return not any(name_key(own) in name_key(name) for own in names_of(card))


def is_name_of(name: str, card: Card) -> bool:
    """Whether this is one of the card's names, or several of them side by side."""
    rest = name_key(name)
    for key in sorted(map(name_key, names_of(card)), key=len, reverse=True):
        rest = rest.replace(key, "", 1)
    return not rest.strip("/")


def is_a_card(mention: Mention, catalogue: Catalogue) -> bool:
    """Whether it is surely a card, in our data or not."""
    return bool(mention.number or catalogue.named(mention.name or ""))


def not_found(mention: Mention, catalogue: Catalogue, advice: str = "") -> str:
    """Say that a card is not in our data, and what may have been meant, or else the advice."""
    message = f"{quoted(mention)} is not in our data"
    if is_unconfirmed(mention, catalogue):
        return (
            f"{message}: that name's edition may number its cards anew; if it is the Japanese "
            f"{mention.number}, say so with --aliases, or write the number alone"
        )
    original = candidates(replace(mention, revival=False), catalogue)
    if original:
        return f"{message}; a Revival is not the original, {_labels(original)}"
    if not mention.name:
        return message + advice
    if namesakes := catalogue.named(mention.name):
        return f"{message}; of that name we have {_labels(namesakes)}"
    if suggestions := catalogue.suggestions(mention.name):
        in_english = mention.name.isascii()
        names = (card.name if in_english else card.name_ja or card.name for card in suggestions)
        labels = (f"{card.id} {name}" for card, name in zip(suggestions, names, strict=True))
        return f"{message}; did you mean {' or '.join(labels)}?"
    if is_thai(mention.name):
        return f"{message}; Thai names need --aliases"
    return message + advice


def ambiguous(mention: Mention, cards: Iterable[Card]) -> str:
    return f"{quoted(mention)} may be {_labels(cards)}; give its number"


def _labels(cards: Iterable[Card]) -> str:
    return " or ".join(
        f"{card.id} ({'/'.join(card.colors)} {card.type}, cost {card.cost})" for card in cards
    )
