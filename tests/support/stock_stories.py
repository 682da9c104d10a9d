"""Props and short stories for the questions that are ruled on card after card."""

from story import Side, Story, brave, magic, real, spirit


def flash(effect, name="M", **more):
    return magic(name, f"flash: {effect}", **more)


def pair(name, *abilities, **more):
    """A made-up spirit under the brave V, which has no symbol."""
    return spirit(name, *abilities, brave=brave("V", symbols=""), **more)


def braved(number, **stance):
    """A real spirit under that same brave."""
    return real(number, brave=brave("V", symbols=""), **stance)


def life_taken_by(card):
    story = Story(Side(field=[card])).battle(card)
    assert story[card].exhausted
    return 5 - story.b.life


def reduction_from(card, marks):
    """What the card, alone on the field, takes off a spirit with these marks."""
    return 9 - Story(Side(field=[card], hand=[spirit("X", cost=9, marks=marks)])).due("X")


def destroying_own(*field, hand=(), foes=(), **more):
    """A holds M, which destroys all of A's spirits."""
    own = Side(field=field, hand=[flash("destroy all your spirits"), *hand], **more)
    return Story(own, Side(field=foes))
