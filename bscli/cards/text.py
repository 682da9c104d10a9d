"""Users' files as text, and users' text made safe to print."""

import re
from pathlib import Path
from typing import BinaryIO

from bscli.errors import BsError

_ENCODINGS = ["utf_8", "utf_16", "cp932", "cp874"]
# A list is no prose: at 1.0 the library turns down Shift_JIS lines of `Name×3` as noise.
_ANY_NOISE = 100.0
_BINARY = re.compile(r"[\x00-\x08]")
# Terminal escapes, line breaks, marks that reorder a line, and undecodable bytes of a path.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | dict.fromkeys(
    (0xAD, 0x200B, 0x200E, 0x200F, 0x2060)  # invisible, and pasted along from web pages
)


def read_file(path: Path, *, megabytes: int, error: type[BsError]) -> str:
    """The text of a file, with newline line ends. Raises `error` with the cause."""
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), megabytes=megabytes, error=error)
    except OSError as cause:
        raise error(f"{path}: {cause.strerror}") from cause


def read_stream(stream: BinaryIO, source: str, *, megabytes: int, error: type[BsError]) -> str:
    from charset_normalizer import from_bytes

    limit = megabytes * 1_000_000
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise error(f"{source}: larger than the limit of {megabytes} MB")
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_NOISE)
    # Valid UTF-8 is no accident, though the library may rate its accents better as Shift_JIS.
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None or _BINARY.search(text := str(match)):
        raise error(
            f"{source}: a binary file, or text that is not UTF-8, UTF-16 with a BOM, "
            "Shift_JIS or Windows Thai; save it as UTF-8 text or CSV"
        )
    text = re.sub(r"\r+\n|\r", "\n", text).replace("\ufeff", "")
    if not text.strip():
        raise error(f"{source}: the file is empty")
    return text


def half_width(text: str) -> str:
    """Full-width letters, digits and signs as ASCII. Unlike NFKC, it leaves Thai as typed."""
    return text.translate(_HALF_WIDTH)


def tidy(text: str) -> str:
    """Half-width, on one line, with single spaces."""
    return " ".join(half_width(text).split())


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    return _UNPRINTABLE.sub(" ", text)


def encodable(text: str, encoding: str = "utf-8") -> str:
    """With ? for what the encoding lacks, such as the bytes of a file's name in another one."""
    return text.encode(encoding, "replace").decode(encoding)


def quoted(value: object) -> str:
    """A user's value, short enough for a one-line message."""
    text = printable(str(value))
    return f'"{text}"' if len(text) <= 70 else f'"{text[:67]}..."'


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
