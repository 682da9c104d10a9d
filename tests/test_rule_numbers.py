import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
RULE = re.compile(r"\bR(\d+)\.(\d+)\b")


def rules_in(path):
    return {(int(section), int(rule)) for section, rule in RULE.findall(path.read_text("utf-8"))}


DOCUMENTED = rules_in(ROOT / "docs/rules.md")


def test_every_rule_that_is_cited_is_in_the_rules():
    patterns = ("bscli/**/*.py", "tests/**/*.py", "docs/*.md")
    cited = {path: rules_in(path) for pattern in patterns for path in ROOT.glob(pattern)}
    assert any(cited.values())
    assert {path: lost for path, rules in cited.items() if (lost := rules - DOCUMENTED)} == {}


def test_no_section_skips_a_number():
    assert {(section, rule - 1) for section, rule in DOCUMENTED if rule > 1} <= DOCUMENTED
