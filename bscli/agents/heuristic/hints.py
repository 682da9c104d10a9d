"""What the heuristic reads off the shape of an ability, once, the first time that it asks."""

from typing import final

from mypy_extensions import i64

from bscli.engine.effects.actions import Destroy
from bscli.engine.effects.changes import AddBp
from bscli.engine.effects.clauses import Toll
from bscli.engine.effects.conditions import Compares
from bscli.engine.effects.criteria import Measured
from bscli.engine.effects.flow import By, Repeat, Sequence, looks_back
from bscli.engine.effects.lasting import AlterAWhile
from bscli.engine.effects.states import IsExhausted
from bscli.engine.effects.statics import Alter
from bscli.engine.model import Ability
from bscli.engine.model.aspects import ITS_BP
from bscli.engine.model.parts import Amount, Effect, Memo, Number, Part
from bscli.engine.model.pieces import BP


@final
class Hints(Memo):
    def __init__(self, part: Part) -> None:
        # Of an ability.
        effect = part.effect if isinstance(part, Ability) else None
        self.boost: i64 = _boost(effect)  # the BP that it gives, if that is all that it does
        self.toll: i64 = _toll(part)  # the cores that it asks of each attacker
        self.wants_exhausted = any(isinstance(each, IsExhausted) for each in part.walk())
        self.tags: list[int] | None = None  # see learned/tags.py
        # Of a step in a sequence.
        self.earlier_boost: i64 = _boost(_preceding(part))  # the BP that the step before gives
        following = _following(part)
        self.sequel = following if following is not None and looks_back(following) else None
        # How often it is done, if a spirit that it leaves at 0 BP is then destroyed.
        self.slaying_strikes: i64 = _times(part) if _slays(following) else 0


def hints(part: Part) -> Hints:
    memo = part.memo
    if not isinstance(memo, Hints):
        memo = part.memo = Hints(part)
    return memo


def _boost(effect: Effect | None) -> i64:
    if isinstance(effect, By):
        effect = effect.reward
    if not isinstance(effect, AlterAWhile) or effect.covers_all() or len(effect.changes) > 1:
        return 0
    change = effect.changes[0]
    return _plain(change.amount, 0) if isinstance(change, AddBp) and change.sign > 0 else i64(0)


def _toll(part: Part) -> i64:
    static = part.static if isinstance(part, Ability) else None
    toll: i64 = 0
    for change in static.changes if isinstance(static, Alter) else []:
        toll += _plain(change.amount, 1) if isinstance(change, Toll) else i64(0)
    return toll


def _preceding(step: Part) -> Effect | None:
    sequence = step.whole
    if not isinstance(sequence, Sequence) or step is sequence.steps[0]:
        return None
    return sequence.steps[sequence.parts.index(step) - 1]


def _following(step: Part) -> Effect | None:
    sequence = step.whole
    if not isinstance(sequence, Sequence) or step is sequence.steps[-1]:
        return None
    return sequence.steps[sequence.parts.index(step) + 1]


def _slays(effect: Effect | None) -> bool:
    destroys = at_no_bp = False
    for part in [] if effect is None else effect.walk():
        destroys = destroys or isinstance(part, Destroy)
        if isinstance(part, Measured):
            at_no_bp = at_no_bp or (part.stat == BP and not _plain(part.amount, 1))
        elif isinstance(part, Compares):
            at_no_bp = at_no_bp or (part.left.reads & ITS_BP != 0 and not _plain(part.right, 1))
    return destroys and at_no_bp


def _times(step: Part) -> i64:
    sequence = step.whole
    repeat = sequence.whole if sequence is not None and sequence.parts[0] is step else None
    return _plain(repeat.amount, 1) if isinstance(repeat, Repeat) else i64(1)


def _plain(amount: Amount, otherwise: i64) -> i64:
    return amount.number if isinstance(amount, Number) else otherwise
