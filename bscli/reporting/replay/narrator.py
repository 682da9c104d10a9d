"""A witness that puts a game into words."""

from collections import Counter
from dataclasses import dataclass, field

from bscli.cards.card import COLORS
from bscli.cards.text import plural
from bscli.engine.effects.statics import Alter
from bscli.engine.effects.symbols import SymbolLoss
from bscli.engine.model import Frame, Game, Piece, Player, Pool, terms
from bscli.engine.model.game import Lasting
from bscli.engine.model.kinds import MAGIC, NEXUS
from bscli.engine.model.move import ARRANGE, ATTACK_WITH, JOIN, PART, PASS, Move
from bscli.engine.model.pieces import (
    BP,
    CORES,
    COST,
    LEVEL,
    LV1_BP,
    MARKS,
    PRINTED_BP,
    PRINTED_COST,
    SYMBOLS,
)
from bscli.engine.model.witness import Witness
from bscli.engine.play.copying import copy_game
from bscli.engine.rules.battle import figure_of
from bscli.reporting.replay.board import SIDES, Board, posture_of
from bscli.reporting.replay.transcript import Line, Transcript

_TURN, _ACTION, _BATTLE = range(3)  # depths
_VERBS = {NEXUS: "deploys", MAGIC: "uses"}
_GAPS = {"full": "", "partial": " [partly modelled]", "none": " [effects not modelled]"}
_ZONES = {
    terms.DECK: "deck",
    terms.HAND: "hand",
    terms.FIELD: "field",
    terms.COMBINED: "field",
    terms.TRASH: "trash",
    terms.BURST_AREA: "burst area",
    terms.BESIDE: "cards beside the field",
    terms.REVEALED: "revealed cards",
    terms.BANISHED: "banished cards",
}
_CAPTIONS = {terms.ATTACK_STEP: "Attack step", terms.END_STEP: "End step"}
_EARLY_STEPS = {terms.DRAW_STEP: "draw", terms.REFRESH_STEP: "refresh"}
_MEASURES = {
    BP: "BP",
    COST: "Cost",
    LEVEL: "Level",
    CORES: "Cores",
    SYMBOLS: "Symbols",
    PRINTED_COST: "Printed cost",
    LV1_BP: "Lv1 BP",
    PRINTED_BP: "Printed BP",
    MARKS: "Reduction marks",
}


@dataclass(slots=True)
class _Run:
    """Like events in a row, which share a line."""

    key: object
    line: Line
    pieces: list[Piece] = field(default_factory=list)
    cores: int = 0


@dataclass(slots=True)
class _Bill:
    """A play whose payment is still coming in."""

    line: Line
    opening: str
    due: int
    paid: Counter[Pool] = field(default_factory=Counter)


class Narrator(Witness):
    def __init__(self, board: Board, transcript: Transcript) -> None:
        self._board = board
        self._transcript = transcript
        self._run: _Run | None = None
        self._bills: list[_Bill] = []  # several, for a joint summon
        self._placed: Counter[Pool] = Counter()  # the cores of a card that is about to arrive
        self._arrival: tuple[Piece, Line] | None = None
        self._lasting_told: set[Lasting] = set()
        self._block_told = True
        self._magic_waits = False  # it is paid for, and has not begun to resolve

    def chose(self, game: Game, move: Move) -> None:
        """Called by the replay before a move is made, so that what follows goes under it."""
        self._catch_up(game)
        who = SIDES[game.decider.side]
        piece = move.piece(game.decider)
        depth = _ACTION if game.battle.attacker is None else _BATTLE
        self._transcript.start(depth, headed=move.kind not in (ARRANGE, JOIN, PASS))
        if move.kind == PASS and game.phase == terms.BLOCK:
            self._block_told = True
            self._say(game, f"{who} does not block")
        elif move.kind == PASS and game.phase == terms.FLASH:
            self._say(game, f"{who} could use a flash, and passes")
        elif move.kind == ATTACK_WITH and piece:  # here, so that a toll comes after it
            self._block_told = False
            self._say(game, f"{who} attacks with {self._board.standing(piece)}")
        elif move.kind == PART and piece and piece.brave:
            brave = "a brave" if piece.second_brave else self._board.name(piece.brave)
            self._say(game, f"{who} separates {brave} from {self._board.name(piece)}")

    def step_began(self, game: Game) -> None:
        self._catch_up(game)
        player = game.active
        if game.step == terms.START_STEP:
            if game.turn > 1:
                self._show_board(game, f"End of turn {game.turn - 1}")
            self._transcript.start(_TURN, headed=False)
            self._say(game, "")
            self._say(game, f"Turn {game.turn}: {SIDES[player.side]}")
        self._transcript.start(_ACTION, headed=False)
        self._transcript.caption(_CAPTIONS.get(game.step))
        if game.step in _EARLY_STEPS and game.past_attack and game.turn > 1:
            self._say(game, f"Extra {_EARLY_STEPS[game.step]} step")
        if game.step == terms.MAIN_STEP:
            hand = self._board.cards(player.hand)
            step = "Second main step" if game.past_attack and game.turn > 1 else "Main step"
            self._say(game, f"{step}: reserve {player.reserve.cores}; hand: {hand}")

    def drew(self, game: Game, piece: Piece) -> None:
        self._list(game, piece, f"{SIDES[piece.side]} draws ")

    def played(self, game: Game, piece: Piece, reduction: int, due: int, free: bool) -> None:
        card = piece.blueprint.card
        verb = _VERBS.get(piece.blueprint.kind, "summons")
        if piece.zone == terms.IN_USE and card.type == "magic":
            verb = "follows up with"  # R13.11
        sums = [f"cost {card.cost}"]
        if piece.traits.cost != card.cost:
            sums.append(f"changed to {max(piece.traits.cost, 0)}")
        if not free:
            sums.append(f"reduction {reduction}")
        else:
            sums.append("soul magic" if due > piece.traits.surcharge else "waived")
        if piece.traits.surcharge:
            sums.append(f"surcharge {piece.traits.surcharge}")
        price = piece.traits.surcharge + (0 if free else max(piece.traits.cost, 0) - reduction)
        if price > due:
            sums.append(f"{price - due} paid another way")
        origin = " from the trash" if piece.zone == terms.TRASH else ""
        what = f"{self._board.name(piece)}{origin}{_GAPS[card.modelled]}"
        opening = f"{SIDES[piece.side]} {verb} {what}: {', '.join(sums)}, pays "
        line = self._say(game, f"{opening}0")
        if due:
            self._bills.append(_Bill(line, opening, due))
        self._magic_waits = card.type == "magic"

    def used_legacy(self, game: Game, piece: Piece, count: int) -> None:
        name = self._board.name(piece)
        self._say(game, f"{SIDES[piece.side]} uses Legacy for {name}: {count} from the trash")

    def mulliganed(self, game: Game, player: Player) -> None:
        self._say(game, f"{SIDES[player.side]} sends the hand back")

    def cores_moved(self, game: Game, source: Pool, sink: Pool, count: int) -> None:
        if self._bills:
            bill = self._bills[0]
            bill.paid[source] += count
            bill.line.text = bill.opening + self._sources(game, bill.paid)
            if bill.paid.total() >= bill.due:
                del self._bills[0]
        elif isinstance(sink, Piece) and sink.zone != terms.FIELD:
            self._placed[source] += count
        elif not _is_income(game, source, sink):
            run = self._join(game, (source, sink))
            run.cores += count
            run.line.text = self._transfer(game, source, sink, run.cores)

    def soul_core_traded(self, game: Game, source: Pool, sink: Pool) -> None:
        origin, goal = (self._board.place(game, pool)[1] + _level(pool) for pool in (source, sink))
        self._say(
            game, f"{SIDES[source.side]}'s soul core from {origin} to {goal}, for a plain core"
        )

    def card_moved(self, game: Game, piece: Piece, zone: int) -> None:
        who, name = SIDES[piece.side], self._board.name(piece)
        if zone == terms.FIELD:
            self._arrive(game, piece)
        elif zone == terms.BURST_AREA:
            self._say(game, f"{who} sets {name} as a burst")
        elif zone == terms.IN_USE:
            if piece.zone == terms.BURST_AREA:
                self._catch_up(game)
                self._transcript.add_effect(f"{who} opens the burst {name}")
        elif zone == terms.REVEALED:
            self._list(game, piece, f"{who} reveals ")
        elif zone == terms.TRASH and (piece.marked or piece.zone == terms.IN_USE):
            pass  # where a destroyed or used card goes needs no telling
        elif zone == terms.TRASH and _is_short(piece):
            self._say(game, f"{self._board.owned(piece)} is depleted")
        elif piece.blueprint.is_token:
            self._say(game, f"{self._board.owned(piece)} leaves the game, being a token")
        else:
            origin = f"{_ZONES[piece.zone]} to " if piece.zone in _ZONES else "card to "
            self._list(game, piece, f"{who}'s {origin}{_ZONES[zone]}: ")

    def turned(self, game: Game, piece: Piece) -> None:
        posture = posture_of(piece)
        if self._magic_waits:  # R14.12: nothing else comes between
            posture += " for Ice Wall, which cancels the magic"
            self._magic_waits = False
        self._say(game, f"{self._board.owned(piece)} is {posture}")

    def marked(self, game: Game, piece: Piece) -> None:
        fate = "is destroyed" if piece.marked else "stays on the field"
        self._say(game, f"{self._board.owned(piece)} {fate}")

    def resolving(self, game: Game, frame: Frame) -> None:
        self._catch_up(game)
        self._magic_waits = False
        if frame.ability and not game.ending:
            text = f"Effect of {self._board.owned(frame.source)}: {frame.ability.text}"
            self._transcript.add_effect(text)

    def cancelled(self, game: Game, piece: Piece) -> None:
        self._say(game, f"{self._board.owned(piece)} has no effect")

    def confined(self, game: Game, side: int) -> None:
        self._say(game, f"The effect is confined to {SIDES[side]}")

    def retargeted(self, game: Game, pieces: list[Piece]) -> None:
        left = ", ".join(map(self._board.owned, pieces))
        self._say(game, f"The effect now reaches {f'only {left}' if left else 'no card'}")

    def blocked(self, game: Game, piece: Piece) -> None:
        self._block_told = True
        self._battle_goes_on(game)
        self._say(game, f"{SIDES[piece.side]} blocks with {self._board.standing(piece)}")

    def took_over(self, game: Game, piece: Piece) -> None:
        self._say(game, f"{self._board.owned(piece)} is the one that battles")

    def compared(self, game: Game, attacker: Piece, blocker: Piece) -> None:
        battle = game.battle
        figures = (
            f"{figure_of(game, attacker, blocker)} against {figure_of(game, blocker, attacker)}"
        )
        twist = "; the lower wins" if battle.lower_wins else ""
        self._battle_goes_on(game)
        self._say(game, f"{_MEASURES.get(battle.measure, 'Compares')} {figures}{twist}")

    def combined(self, game: Game, brave: Piece, host: Piece) -> None:
        self._say(game, f"{self._board.owned(brave)} combines with {self._board.name(host)}")

    def ended(self, game: Game) -> None:
        self._catch_up(game)
        self._show_board(game, "Final board")

    def _say(self, game: Game, text: str) -> Line:
        """The engine tidies up after the game has ended, which is no part of the story."""
        self._catch_up(game)
        return Line(_TURN, text) if game.ending else self._transcript.add(text)

    def _join(self, game: Game, key: object) -> _Run:
        self._catch_up(game)
        run = self._run
        if run is None or run.key != key or run.line is not self._transcript.lines[-1]:
            run = self._run = _Run(key, self._say(game, ""))
        return run

    def _list(self, game: Game, piece: Piece, opening: str) -> None:
        run = self._join(game, opening)
        run.pieces.append(piece)
        run.line.text = opening + ", ".join(map(self._board.name, run.pieces))

    def _arrive(self, game: Game, piece: Piece) -> None:
        self._board.admit(game.player(piece.side), piece)
        cores = f", with {self._sources(game, self._placed)}" if self._placed else ""
        self._placed.clear()
        self._arrival = piece, self._say(game, cores)

    def _battle_goes_on(self, game: Game) -> None:
        self._catch_up(game)
        self._transcript.start(_BATTLE, headed=True)

    def _catch_up(self, game: Game) -> None:
        """Tells what no hook announces, or what could not yet be known when one did."""
        if self._arrival:
            piece, line = self._arrival
            line.text = f"{self._board.name(piece)} enters at Lv{piece.base.level}{line.text}"
            self._arrival = None
        for lasting in game.lasting:
            if lasting not in self._lasting_told:
                self._lasting_told.add(lasting)
                self._tell_targets(game, lasting)
        if game.battle.past_block and not self._block_told:
            self._block_told = True
            self._transcript.start(_BATTLE, headed=False)
            self._transcript.add(f"{SIDES[game.defender.side]} has no spirit that can block")

    def _tell_targets(self, game: Game, lasting: Lasting) -> None:
        if isinstance(lasting.static, Alter) and lasting.static.pieces:
            targets = lasting.static.pieces.members(game, lasting.frame)
            if targets and targets != [lasting.frame.source]:
                self._transcript.add(f"on {', '.join(map(self._board.owned, targets))}")
        elif isinstance(loss := lasting.static, SymbolLoss):
            symbol = f"its {'added' if loss.added else 'printed'} {COLORS[loss.lane]} symbol"
            self._transcript.add(f"{self._board.owned(lasting.frame.them[0])} loses {symbol}")

    def _show_board(self, game: Game, heading: str) -> None:
        transcript = self._transcript
        transcript.start(_ACTION, headed=False)
        transcript.caption(None)
        transcript.add(heading)
        # The engine works effects out only when a rule needs them, so some may have run out.
        fresh = game if game.ending else copy_game(game, game.a.agent, game.b.agent)
        for player in game.players:
            transcript.start(_ACTION + 1, headed=True)
            transcript.add(self._board.counts(player))
            for piece, now in zip(player.field, fresh.player(player.side).field, strict=True):
                transcript.add(self._board.state(piece, now))

    def _sources(self, game: Game, cores: Counter[Pool]) -> str:
        return " + ".join(
            f"{count} from {self._board.place(game, pool)[1]}{_level(pool)}"
            for pool, count in cores.items()
        )

    def _transfer(self, game: Game, source: Pool, sink: Pool, count: int) -> str:
        giver, origin = self._board.place(game, source)
        taker, goal = self._board.place(game, sink)
        origin = origin if giver is None else f"{SIDES[giver]}'s {origin}"
        goal = goal if taker is None or taker == giver else f"{SIDES[taker]}'s {goal}"
        lives = "".join(
            f": life {player.life.cores}"
            for player in game.players
            if player.life in (source, sink)
        )
        cores = plural(count, "core")
        return f"{cores} from {origin}{_level(source)} to {goal}{_level(sink)}{lives}"


def _is_income(game: Game, source: Pool, sink: Pool) -> bool:
    """R5.3 and R5.5, which the reserve at the main step sums up."""
    usual = {terms.CORE_STEP: game.void, terms.REFRESH_STEP: game.active.spent}
    return sink is game.active.reserve and source is usual.get(game.step)


def _is_short(piece: Piece) -> bool:
    return piece.zone == terms.FIELD and not piece.base.level


def _level(pool: Pool) -> str:
    """The level that a card on the field has been left at."""
    if isinstance(pool, Piece) and pool.zone == terms.FIELD:
        return f" (Lv{pool.base.level})"
    return ""
