"""Which cards serve as a Tribute, and giving one up (R14.19)."""

from bscli.engine.model import Choice, Frame, Game, Piece
from bscli.engine.model.blueprint import Tribute
from bscli.engine.model.deeds import COUNTING_AS_TRIBUTE, EXHAUST, GIVING_TRIBUTE
from bscli.engine.model.events import TRIBUTED
from bscli.engine.model.keywords import TRIBUTE
from bscli.engine.model.terms import GONE
from bscli.engine.rules.announce import announce_about
from bscli.engine.rules.cores import floor_against, move_cores
from bscli.engine.rules.field import exhaust, settle
from bscli.engine.rules.replacing import amended, is_guarded, stand_ins, use_stand_in


def is_worthy(game: Game, victim: Piece, newcomer: Piece, tribute: Tribute) -> bool:
    frame = Frame(newcomer, None)
    if not victim.is_spirit():
        effigy = _effigy(game, victim)
        return effigy is not None and tribute.test.passes(game, frame, effigy)
    traits = victim.traits
    bonus = amended(game, victim, COUNTING_AS_TRIBUTE, traits.cost, frame) - traits.cost
    if bonus:
        victim.traits = traits.copy()
        victim.traits.cost += bonus
    worthy = victim.cores > 0 and tribute.test.passes(game, frame, victim)
    victim.traits = traits
    frame.keywords = TRIBUTE
    return worthy and not floor_against(game, victim, frame)


def give_up(game: Game, victim: Piece, arrival: Piece, tribute: Tribute) -> None:
    player = game.player(victim.side)
    others = stand_ins(game, player.side, GIVING_TRIBUTE, victim)
    choice = Choice(victim.side, GIVING_TRIBUTE, Frame(arrival, None), None, True)
    if use_stand_in(game, choice, others, victim):
        return
    arrival.tribute = victim
    announce_about(game, TRIBUTED, victim, None)
    move_cores(game, victim, game.void if tribute.to_void else player.spent, victim.cores)
    settle(game)


def exhaust_instead(game: Game, nexus: Piece, arrival: Piece) -> None:
    arrival.tribute = _effigy(game, nexus)
    exhaust(game, [nexus], Frame(nexus, None))


def _effigy(game: Game, nexus: Piece) -> Piece | None:
    """The spirit that counts as given up, if the nexus can be exhausted in its place."""
    for clause in nexus.traits.clauses:
        traits = clause.as_a_tribute()
        if traits is None or nexus.exhausted or nexus.marked:
            continue
        if not is_guarded(game, nexus, EXHAUST, Frame(nexus, None)):
            effigy = Piece(nexus.blueprint, nexus.side, GONE)
            effigy.traits = traits
            return effigy
    return None
