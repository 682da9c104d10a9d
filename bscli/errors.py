"""The product's own errors. Each message names the cause and is fit to show a user."""


class BsError(Exception):
    """Input or usage that cannot be read."""

    exit_code = 2


class CardError(BsError):
    """A card file, or one card in it, that cannot be understood."""


class DeckError(BsError):
    """A deck list that cannot be read, or cannot be played as it is written."""


class IllegalDeckError(BsError):
    """A deck that was understood and breaks the rules of its format."""

    exit_code = 1
