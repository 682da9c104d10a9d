from pathlib import Path

import pytest
from fingerprints import fingerprint, names

LINES = Path(__file__).with_name("fingerprints.txt").read_text().splitlines()
RECORDED = dict(line.rsplit(" ", 1) for line in LINES)


@pytest.mark.parametrize("name", names())
def test_play_is_as_recorded(name):
    assert fingerprint(name) == RECORDED[name]
