from pathlib import Path

import pytest

from bscli.simulation.release import release, source_hash

FILES = {"bscli/a.py": b"a = 1\n", "bscli/new/deep/b.py": b"b = 2\n", "data/net.bin": b"\0"}


def hash_of(root, files, data="data"):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return source_hash(root / "bscli", root / data)


@pytest.mark.parametrize("name", [*FILES, "bscli/added.lark"])
def test_every_file_of_code_or_data_counts(tmp_path, name):
    assert hash_of(tmp_path / "a", FILES) != hash_of(tmp_path / "b", FILES | {name: b"other"})


def test_a_compiled_installation_on_windows_matches_its_checkout(tmp_path):
    installed = {
        name.replace("data/", "bscli/data/"): content.replace(b"\n", b"\r\n")
        for name, content in FILES.items()
    }
    installed |= dict.fromkeys(["bscli/a.cp311.pyd", "bscli/__pycache__/a.pyc", "bscli/.x"], b"1")
    assert hash_of(tmp_path / "a", FILES) == hash_of(tmp_path / "b", installed, "bscli/data")


def test_what_is_installed_matches_this_checkout():
    root = Path(__file__).parents[2]
    assert release().endswith(f"(source {source_hash(root / 'bscli', root / 'data')})")
