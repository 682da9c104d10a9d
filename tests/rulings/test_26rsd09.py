"""The official Q&A on the cards of 26RSD09, staged as stories."""

from standard_stories import standard
from story import Side, magic, real


def test_q31858_the_attack_goes_on_without_the_soul_core():
    card = "26RSD09-001"
    drain = magic("Drain", "flash: move the soul core from 1 opposing spirit to the trash")
    story = standard(Side(field=[real(card, cores=2)], soul=card), Side(hand=[drain]))
    story.attack(card).use("Drain")
    assert (story.a.soul, story.b.life) == ("spent", 4)
