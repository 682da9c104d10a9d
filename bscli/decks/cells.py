"""Users' text in a CSV file."""

from bscli.cards.text import printable


def as_text(cell: str) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
