"""Which bs this is. Two checkouts share a version, so it comes with a hash of the package."""

import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from importlib.resources.abc import Traversable

_BUILT = ("__pycache__", ".so", ".pyd")  # either build plays the same games


@cache
def release() -> str:
    # A checkout keeps its data beside the package, and an installation inside it.
    source = source_hash(files("bscli"), files("bscli.data"))
    return f"{version('battle-spirits-cli')} (source {source})"


def source_hash(package: Traversable, data: Traversable) -> str:
    digest = hashlib.sha256()
    for name, file in sorted((dict(_files(package, "")) | dict(_files(data, "data/"))).items()):
        content = file.read_bytes().replace(b"\r\n", b"\n")  # as git writes it on Windows
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()[:8]


def _files(folder: Traversable, prefix: str) -> Iterator[tuple[str, Traversable]]:
    for entry in folder.iterdir():
        if entry.name.startswith(".") or entry.name.endswith(_BUILT):
            continue
        if entry.is_dir():
            yield from _files(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry
