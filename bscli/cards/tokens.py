"""Tokens, and the cards that send them out (R15.16)."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bscli.cards.card import Card
from bscli.cards.names import number_key

_SENT_OUT = re.compile(r'"([^"]+)" ?token')


def with_tokens(cards: Iterable[Card], tokens: Sequence[Card]) -> list[Card]:
    """Each card carries the tokens that it names, so that they go wherever it does."""
    return [_linked(card, tokens) for card in cards]


def namesake(token: Card, tokens: Sequence[Card]) -> Card | None:
    """Another token that an ability could not tell from this one."""
    alike = _named([token.name, token.name_ja or token.name], tokens)
    return next((other for other in alike if number_key(other.id) != number_key(token.id)), None)


def _named(names: Iterable[str], tokens: Sequence[Card]) -> tuple[Card, ...]:
    """By the English or the Japanese name, in any letter case."""
    wanted = {name.lower() for name in names}
    return tuple(t for t in tokens if {t.name.lower(), (t.name_ja or "").lower()} & wanted)


def _linked(card: Card, tokens: Sequence[Card]) -> Card:
    text = " ".join(card.abilities).lower()
    if card.token or "token" not in text:
        return card
    sent = _named(_SENT_OUT.findall(" ".join(text.split())), tokens)
    return card if sent == card.sends_out else replace(card, sends_out=sent)
