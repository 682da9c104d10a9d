"""What the stories of the Standard starters share."""

from dataclasses import replace

from story import Side, Story, magic, real, spirit

from bscli.decks.switches import Switches

WIND, BLOOD, FISH = (
    {"families": ["Windfang"]},
    {"families": ["Bloodrouse"]},
    {"families": ["Armored Fish"]},
)
ROCK, THUNDER, BEAST = (
    {"families": ["Mineroid"]},
    {"families": ["Thunder Dragon"]},
    {"families": ["Ferobeast"]},
)
PAUSE = magic("Pause", "flash: draw 0")  # a move to make, so that the engine stops to ask
WOUND = magic("Wound", "main: move 1 core from your life to your reserve")
SLAY = magic("Slay", "main: destroy 1 of your spirits")


def standard(a, b=None):
    """The soul core is in play only where a story places it."""
    b = b or Side()
    if a.soul or b.soul:
        a, b = (s if s.soul else replace(s, spent=s.spent + 1, soul="spent") for s in (a, b))
    return Story(a, b, switches=Switches(second_main_step=True, waiting_state=True))


def playing(card, *answers, foes=(), hand=(), **side):
    """Plays the card with cores to spare. Of a magic, the first effect that can be used."""
    story = standard(Side(hand=[card, *hand], reserve=14, **side), Side(field=foes))
    is_magic = real(card).card.type == "magic"
    return story.use(card, *answers) if is_magic else story.play(card, *answers)


def defending(b, *attackers):
    """The cards under test are B's, and A has the attackers."""
    return standard(Side(field=attackers), b)


def lv2(card, **stance):
    return real(card, level=2, **stance)


def by_bp(*bps):
    return [spirit(f"Y{bp}", bp=bp) for bp in bps]


def by_cost(*costs):
    return [spirit(f"Y{cost}", cost=cost) for cost in costs]
