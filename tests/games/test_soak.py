import pytest
from soak import Findings, pool, set_of, soak


@pytest.mark.soak
@pytest.mark.parametrize("set_name", sorted({set_of(card) for card in pool()}))
def test_every_card_plays_without_a_fault_or_a_limit(set_name):
    findings = Findings()
    for card in pool():
        if set_of(card) == set_name:
            soak(card, 1, findings)
    assert findings.faults == []
