"""Sending tokens out, and telling them from other cards (R15.16)."""

from typing import ClassVar

from mypy_extensions import i64

from bscli.cards.language.syntax import AbilityError, Node
from bscli.engine.effects.loading import Loader, asks, does
from bscli.engine.model import Frame, Game, Piece
from bscli.engine.model.aspects import FIELDS, NOTHING, POOLS
from bscli.engine.model.blueprint import Blueprint
from bscli.engine.model.parts import HELPS, Amount, Effect, Test
from bscli.engine.model.terms import FULLY, IN_USE, PARTLY
from bscli.engine.rules.asking import ask_consent
from bscli.engine.rules.cores import cores_at_hand
from bscli.engine.rules.level_costs import upkeep_of
from bscli.engine.rules.summons import send_out


class SendOut(Effect):
    """It is no summon: nothing is paid but level cores, and nothing hears of it."""

    words: ClassVar = does("send_out", "send_up_to", writes=FIELDS | POOLS, bearing=HELPS)

    def __init__(self, node: Node, load: Loader) -> None:
        self.optional: bool = node.kind == "send_up_to"
        self.amount: Amount = load.amount(node[0])
        name = node[1].text.strip('"')
        named = [token for token in load.tokens if name in token.names]
        if not named:
            raise AbilityError(node[1].column, "no card with `token = true` has this name")
        self.token: Blueprint = named[0]

    def possible(self, game: Game, frame: Frame, in_full: bool) -> bool:
        count = self.amount.value(game, frame) if in_full and not self.optional else i64(1)
        upkeep = upkeep_of(game, Piece(self.token, frame.side, IN_USE))
        return cores_at_hand(game.player(frame.side)) >= count * upkeep

    def run(self, game: Game, frame: Frame) -> i64:
        wanted = self.amount.value(game, frame)
        sent: list[Piece] = []
        while len(sent) < wanted and not game.ending and self.possible(game, frame, False):
            if self.optional and not ask_consent(game, frame.side, frame, self):
                break
            sent.append(send_out(game, game.player(frame.side), self.token))
        frame.them = sent
        frame.amount = len(sent)
        return FULLY if len(sent) >= (i64(1) if self.optional else wanted) else PARTLY


class IsToken(Test):
    words: ClassVar = asks("token", reads=NOTHING)

    def passes(self, game: Game, frame: Frame, piece: Piece) -> bool:
        return piece.blueprint.is_token
