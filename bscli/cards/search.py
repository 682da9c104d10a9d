"""Filter the catalogue. A set, family or keyword that we lack is an error, not an empty list."""

import re
from collections.abc import Callable, Iterable

from bscli.cards.card import Card, CardType, Color, Modelled
from bscli.cards.catalogue import Catalogue, names_of
from bscli.cards.names import did_you_mean, name_key, set_of
from bscli.cards.text import quoted, tidy
from bscli.errors import BsError


def search(
    catalogue: Catalogue,
    *,
    name: str | None = None,
    card_set: str | None = None,
    color: Color | None = None,
    card_type: CardType | None = None,
    cost: str | None = None,
    family: str | None = None,
    keyword: str | None = None,
    modelled: Modelled | None = None,
) -> list[Card]:
    tests: list[Callable[[Card], bool]] = [
        lambda card: color in (None, *card.colors),
        lambda card: card_type in (None, card.type),
        lambda card: modelled in (None, card.modelled),
    ]
    if name is not None:
        part = name_key(name)
        tests.append(lambda card: any(part in name_key(known) for known in names_of(card)))
    if cost is not None:
        costs = _costs(cost)
        tests.append(lambda card: card.cost in costs)
    if card_set is not None:
        the_set = _known("set", card_set, (s for card in catalogue for s in sets_of(card)))
        tests.append(lambda card: the_set in sets_of(card))
    if family is not None:
        the_family = _known("family", family, (f for card in catalogue for f in card.families))
        tests.append(lambda card: the_family in card.families)
    if keyword is not None:
        from bscli.cards.language.keywords import KEYWORDS, keywords_of

        the_keyword = _known("keyword", keyword, KEYWORDS)
        tests.append(lambda card: the_keyword in keywords_of(card))
    return [card for card in catalogue if all(test(card) for test in tests)]


def sets_of(card: Card) -> set[str]:
    return {set_of(number) for number in (card.id, *card.reprints)}


def _known(what: str, word: str, choices: Iterable[str]) -> str:
    by_key = {name_key(choice): choice for choice in choices}
    if name_key(word) not in by_key:
        hint = did_you_mean(word, by_key.values())
        raise BsError(f"no {what} {quoted(word)} in our data{hint}")
    return by_key[name_key(word)]


def _costs(text: str) -> range:
    match = re.fullmatch(r"(\d{1,3})(?: ?- ?(\d{1,3}))?", tidy(text))
    costs = range(int(match[1]), int(match[2] or match[1]) + 1) if match else None
    if not costs:
        raise BsError(f"the cost {quoted(text)} is neither a number nor a range such as 2-4")
    return costs
