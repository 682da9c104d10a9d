"""A user's file as text or as TOML, and the bundled files."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, BinaryIO

import rtoml

from bscli.errors import BsError

_ENCODINGS = ["utf_8", "utf_16", "cp932", "cp874"]
# A list is no prose: at 1.0 the library turns down Shift_JIS lines of `Name×3` as noise.
_ANY_NOISE = 100.0
_BINARY = re.compile(r"[\x00-\x08]")


@cache
def bundled_files(folder: str, suffix: str) -> Mapping[str, Traversable]:
    """Those of a folder of data/, in order, by name without the suffix."""
    entries = (files("bscli.data") / folder).iterdir()
    found = {each.name.removesuffix(suffix): each for each in entries if each.name.endswith(suffix)}
    return {name: found[name] for name in sorted(found)}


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


def parse_toml(text: str, source: str, error: type[BsError]) -> dict[str, Any]:
    try:
        return rtoml.loads(text)
    except ValueError as cause:
        raise error(f"{source}: not valid TOML: {' '.join(str(cause).split()):.300}") from cause
