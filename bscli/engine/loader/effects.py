"""Loads what an ability does when it resolves."""

import re

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine import intents, terms
from bscli.engine.ability import Amount, Effect, Number
from bscli.engine.loader import words
from bscli.engine.loader.continuous import LoadAbility, load_change, load_decree
from bscli.engine.loader.dependence import aspects_asked
from bscli.engine.loader.provisos import load_condition
from bscli.engine.loader.selections import (
    load_amount,
    load_group,
    load_pieces,
    load_targets,
    load_test,
)
from bscli.engine.loader.sensitivity import fickleness
from bscli.engine.parts import actions, core_actions, flow, lasting, play_actions
from bscli.engine.parts.core_actions import MoveCores, Place
from bscli.engine.parts.deck_actions import Draw, DrawMore, TurnOver
from bscli.engine.state import Span
from bscli.engine.summons import Terms

# By stem, so that "destroying" is found as "destroy" is.
_VERBS: dict[str, tuple[type[actions.Action], int]] = {
    "heavily": (actions.Turn, intents.HEAVILY_EXHAUST),
    "exhaust": (actions.Turn, intents.EXHAUST),
    "refresh": (actions.Turn, intents.REFRESH),
    "discard": (actions.Send, intents.DISCARD),
    "choos": (actions.Choose, intents.CHOOSE),
    "show": (actions.Choose, intents.CHOOSE),
    "attack": (actions.TakeAim, intents.AIM_AT),
    "force": (actions.TakeAim, intents.AIM_AT),
    "set": (actions.SetBurst, intents.SET_BURST),
    "separat": (actions.Separate, intents.SEPARATE),
}
_DESTINATIONS = {
    "to hand": intents.TO_HAND,
    "to the deck top": intents.TO_DECK_TOP,
    "to the deck bottom": intents.TO_DECK_BOTTOM,
}
_POSTURES = {"refreshed": intents.REFRESH, "exhausted": intents.EXHAUST}
_POOLS = {
    "void": core_actions.THE_VOID,
    "reserve": core_actions.THE_RESERVE,
    "trash": core_actions.THE_TRASH,
    "life": core_actions.THE_LIFE,
}
_CORE_COUNTS = {
    "exactly": (core_actions.SO_MANY, 0),
    "all": (core_actions.ALL_BUT, 0),
    "all_but": (core_actions.ALL_BUT, 0),
    "at_most": (core_actions.AT_MOST, 0),
    "any": (core_actions.AT_MOST, terms.UNLIMITED),
    "some": (core_actions.ONE_OR_MORE, terms.UNLIMITED),
}
_PROCEDURES = {
    "end the battle": lasting.END_BATTLE,
    "end the attack step": lasting.END_ATTACK_STEP,
    "end the main step": lasting.END_MAIN_STEP,
    "let the lower win": lasting.LOWER_WINS,
    "treat the attack as unblocked": lasting.AS_UNBLOCKED,
    "skip the comparison": lasting.NO_COMPARISON,
}
_SLAYS = re.compile(r"bp of it <?= 0, \(?destroy|destroy [^;]* bp <?= 0")
_LOOKS_BACK = (
    *("it", "them", "among them", "that many", "the brave of it", "you do", "you do not"),
    *("revealed", "the rest", "chosen-color", "chosen-family", "the host of it"),
)


class EffectLoader:
    """A burst summons its own card for nothing (R13.9), and may have a paid follow-up (R13.11)."""

    def __init__(self, load_ability: LoadAbility, is_burst: bool) -> None:
        self._load_ability = load_ability
        self._is_burst = is_burst
        self.awaits = 0

    def load(self, node: Node) -> Effect:
        return self._link(node) or self._on_cards(node) or self._other(node)

    def _link(self, node: Node) -> Effect | None:
        match node.kind:
            case "sequence":
                return self._sequence(list(node)[::2], list(node)[1::2])
            case "also":
                return flow.Also([self.load(step) for step in node])
            case "may" | "opponent_may":
                is_price = node.kind == "opponent_may"
                return flow.May(self._offer(node[0], is_price), is_price)
            case "by":
                return flow.By(self._offer(node[0], True), self.load(node[1]), _looks_back(node[1]))
            case "if":
                otherwise = None if node.parts[2] is None else self.load(node[2])
                return flow.If(load_condition(node[0]), self.load(node[1]), otherwise)
            case "either":
                return flow.Either([self.load(option) for option in node])
            case "repeat":
                return _repeat(load_amount(node[0]), self.load(node[1]))
            case "for_each":
                return flow.ForEach(load_pieces(node[0]), self.load(node[1]))
            case "follow_up":
                if not self._is_burst:  # or an effect could follow itself up without end
                    raise AbilityError(node.column, f'only a burst has "{node.text}"')
                return flow.FollowUp(words.TIMINGS[node[0].text])
        return None

    def _offer(self, node: Node, is_price: bool) -> Effect:
        effect = self.load(node)
        if isinstance(effect, flow.Either):
            effect.is_price = is_price
        return effect

    def _on_cards(self, node: Node) -> Effect | None:
        match node.kind:
            case "affect":
                return _affect(node)
            case "resolve":
                return play_actions.Resolve(load_targets(node[1]), words.markers(node))
            case "return":
                *targets, destination = node
                intent = _DESTINATIONS[destination.text]
                return actions.Send(intent, [load_targets(each) for each in targets])
            case "summon":
                return play_actions.Summon(load_targets(node[0]), self._terms(node))
            case "keep":
                posture = 0 if node.parts[1] is None else _POSTURES[node[1].text]
                return actions.Keep(load_targets(node[0]), posture)
            case "combine":
                return actions.Combine(load_targets(node[0]), load_targets(node[1]))
            case "use":
                return play_actions.UseMagic(load_targets(node[0]), node.parts[1] is not None)
            case "activate":
                return play_actions.Activate(intents.USE, [load_targets(node[0])])
        return None

    def _other(self, node: Node) -> Effect:
        match node.kind:
            case "draw" | "opponent_draws":
                whose = terms.YOURS if node.kind == "draw" else terms.OPPOSING
                return Draw(whose, load_amount(node[0]))
            case "draw_more":
                return DrawMore(load_amount(node[0]))
            case "mill" | "reveal":
                zone = terms.TRASH if node.kind == "mill" else terms.REVEALED
                until = None if node.parts[2] is None else load_group(node[2][0])
                return TurnOver(words.whose(node[1].text), zone, load_amount(node[0]), until)
            case "move_cores":
                return _core_move(node[0], _place(node[1]), _place(node[2]))
            case "pay":
                return core_actions.Pay(load_amount(node[0]))
            case "choose_family":
                return lasting.ChooseFamily()
            case "lasting":
                return self._lasting(node[1], _span(node[0]))
            case "delayed":
                ability = self._load_ability(node[1])
                if ability.trigger is None:
                    raise AbilityError(node[1].column, 'only a "when" or an "at" can wait')
                return lasting.Linger(None, ability, _span(node[0]))
            case "choose_color":
                return lasting.ChooseColor()
            case "measure":
                return lasting.Procedure(lasting.MEASURE, words.STATS[node[0].text])
        return lasting.Procedure(_PROCEDURES[node[0].text], 0)

    def _sequence(self, steps: list[Node], links: list[Node]) -> Effect:
        effects = [self.load(step) for step in steps]
        sequence = flow.Sequence(effects, [False, *(link.text != ";" for link in links)])
        dependent = [n for n, step in enumerate(steps) if n and _looks_back(step)]
        sequence.leading = min(dependent, default=len(steps))
        for n in dependent:
            if isinstance(offer := effects[n - 1], flow.May):
                offer.sequel = effects[n]
        for effect, following in zip(effects, steps[1:], strict=False):
            if isinstance(effect, lasting.Endow) and _SLAYS.search(following.text):
                effect.slaying_strikes = 1
        return sequence

    def _lasting(self, static: Node, span: Span) -> Effect:
        if static.kind == "decree":
            return lasting.Linger(load_decree(static), None, span)
        targets, *parts = static
        changes = [load_change(part, self._load_ability) for part in parts]
        endow = lasting.Endow(load_targets(targets), changes, span)
        endow.live = any(words.mentions(part, "itself") for part in parts)
        endow.fickleness = fickleness(static)
        if endow.covers_all():
            layers = words.union(change.layer for change in changes)
            endow.awaits, endow.own_aspects = aspects_asked(layers, static, [])
            self.awaits |= endow.awaits
        return endow

    def _terms(self, summon: Node) -> Terms:
        options = {option.kind: option for option in list(summon)[1:]}
        loaded = Terms()
        own_burst = self._is_burst and summon[0].text in ("this", "this card")
        loaded.free = "free" in options or own_burst
        loaded.silently = "silently" in options
        loaded.no_tribute = "no_tribute" in options
        loaded.spirit_form = "spirit_form" in options
        loaded.reserve_only = "reserve_only" in options
        loaded.onto = load_test(options["onto"][0]) if "onto" in options else None
        return loaded


def _repeat(times: Amount, effect: Effect) -> Effect:
    first = effect.steps[0] if isinstance(effect, flow.Sequence) else effect
    if isinstance(first, lasting.Endow) and isinstance(times, Number):
        first.slaying_strikes *= times.number
    return flow.Repeat(times, effect)


def _affect(node: Node) -> Effect:
    verb, *parts = node
    targets = [load_targets(part) for part in parts if part.kind != "quietly"]
    quietly = parts[-1].kind == "quietly"
    if verb.text.startswith("destroy"):
        return actions.Destroy(targets, quietly)
    if quietly:
        raise AbilityError(parts[-1].column, "only destroying sets off destruction effects")
    action, intent = next(v for stem, v in _VERBS.items() if verb.text.startswith(stem))
    return action(intent, targets)


def _core_move(cores: Node, source: Place, sink: Place) -> Effect:
    if cores.kind == "soul_core":
        if sink.kind in (core_actions.THE_VOID, core_actions.THE_LIFE):
            raise AbilityError(cores.column, "the soul core stays in reserve, field and trash")
        move = MoveCores(core_actions.SO_MANY, Number(1), source, sink)
        move.which = core_actions.SOUL_CORE_ALONE
        return move
    count, plain = cores[0], cores.parts[1]
    mode, default = _CORE_COUNTS[count.kind]
    move = MoveCores(mode, load_amount(count[0]) if count.parts else Number(default), source, sink)
    move.which = core_actions.ANY_CORES if plain is None else core_actions.PLAIN_CORES
    return move


def _looks_back(node: Node) -> bool:
    """Whether the effect speaks of what the one before it did."""
    return words.mentions(node, *_LOOKS_BACK)


def _span(node: Node) -> Span:
    if node.text == "this step":
        return Span(False, terms.ALWAYS, 1)
    if node.kind == "short_span":
        return Span(node.text == "this battle", 0, 0)
    if node[0][1].text == "turn":
        raise AbilityError(node[0][1].column, "name a step, such as the end step")
    return Span(False, words.period(node[0]), 1 if node.parts[1] is None else int(node[1].text))


def _place(node: Node) -> Place:
    if node.kind in ("pool", "owners_pool"):
        whose = words.whose(node.text) if node.kind == "pool" else terms.EITHER
        return Place(_POOLS[node.text.split()[-1]], whose, None)
    if node.kind != "spread":
        return Place(core_actions.EACH_CARD, terms.EITHER, load_targets(node))
    place = Place(core_actions.AMONG_CARDS, words.side(node[0].parts[0]), load_targets(node))
    place.with_reserve = node.parts[1] is not None
    return place
