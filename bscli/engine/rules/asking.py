"""Every question put to an agent inside a move. Each answer is checked, and kept on the trail."""

from mypy_extensions import i64

from bscli.engine.model import Choice, Frame, Game, Piece, Player, Pool
from bscli.engine.model.agent import IllegalChoiceError
from bscli.engine.model.events import Waiting
from bscli.engine.model.gems import COLOR_COUNT
from bscli.engine.model.parts import Effect
from bscli.engine.model.piece_lists import NO_PIECES, drop, has, place_of


def ask_piece(game: Game, choice: Choice, candidates: list[Piece]) -> Piece | None:
    if not candidates:
        return None
    if len(candidates) == 1 and not choice.optional:
        return candidates[0]
    if _is_due(game):
        expose(game, candidates if _is_last_due(game) else NO_PIECES)
        place = _repeat(game)
    else:
        piece = game.player(choice.side).agent.choose_piece(game, choice, candidates)
        if piece is not None and not has(candidates, piece):
            raise IllegalChoiceError("that card was not among the choices")
        place = _keep(game, i64(-1) if piece is None else place_of(candidates, piece))
    _check(game, place, -1 if choice.optional else 0, len(candidates) - 1, "card")
    return None if place < 0 else candidates[place]


def ask_order(game: Game, choice: Choice, pieces: list[Piece]) -> list[Piece]:
    left = pieces.copy()
    ordered: list[Piece] = []
    while left:
        piece = ask_piece(game, choice, left)
        assert piece is not None
        drop(left, piece)
        ordered.append(piece)
    return ordered


def ask_consent(game: Game, side: i64, frame: Frame, effect: Effect) -> bool:
    game.decisions += 1
    if _is_due(game):
        return _repeat(game) != 0
    return _keep_flag(game, game.player(side).agent.accept(game, side, frame, effect))


def ask_soul_core(game: Game, source: Pool, sink: Pool) -> bool:
    game.decisions += 1
    if _is_due(game):
        return _repeat(game) != 0
    return _keep_flag(game, game.player(source.side).agent.moves_soul_core(game, source, sink))


def ask_keep_brave(game: Game, brave: Piece) -> bool:
    game.decisions += 1
    if _is_due(game):
        return _repeat(game) != 0
    return _keep_flag(game, game.player(brave.side).agent.keep_brave(game, brave))


def ask_donors(game: Game, player: Player, amount: i64, receiver: Piece | None) -> list[Piece]:
    """On the trail: how many, then the place of each on the field."""
    game.decisions += 1
    if _is_due(game):
        return [player.field[_repeat(game)] for _ in range(_repeat(game))]
    donors = player.agent.give_cores(game, player.side, amount, receiver)
    if game.trail is not None:
        _keep(game, len(donors))
        for donor in donors:
            _keep(game, place_of(player.field, donor))
    return donors


def ask_cores(game: Game, piece: Piece, least: i64, most: i64) -> i64:
    if _is_due(game):
        count = _repeat(game)
    else:
        count = _keep(game, game.player(piece.side).agent.choose_cores(game, piece, least, most))
    return _check(game, count, least, most, "number of cores")


def ask_amount(game: Game, side: i64, frame: Frame, effect: Effect, least: i64, most: i64) -> i64:
    agent = game.player(side).agent
    if _is_due(game):
        amount = _repeat(game)
    else:
        amount = _keep(game, agent.choose_amount(game, frame, effect, least, most))
    return _check(game, amount, least, most, "amount")


def ask_option(game: Game, frame: Frame, options: list[Effect]) -> i64:
    return ask_option_of(game, game.player(frame.side), frame, options)


def ask_option_of(game: Game, player: Player, frame: Frame, options: list[Effect]) -> i64:
    if len(options) == 1:
        return 0
    agent = player.agent
    index = (
        _repeat(game) if _is_due(game) else _keep(game, agent.choose_option(game, frame, options))
    )
    return _check(game, index, 0, len(options) - 1, "option")


def ask_color(game: Game, frame: Frame) -> i64:
    agent = game.player(frame.side).agent
    index = _repeat(game) if _is_due(game) else _keep(game, agent.choose_color(game, frame))
    return _check(game, index, 0, COLOR_COUNT - 1, "colour")


def ask_family(game: Game, frame: Frame, families: list[str]) -> i64:
    agent = game.player(frame.side).agent
    index = (
        _repeat(game) if _is_due(game) else _keep(game, agent.choose_family(game, frame, families))
    )
    return _check(game, index, 0, len(families) - 1, "family")


def ask_trigger(game: Game, waiting: list[Waiting]) -> i64:
    if len(waiting) == 1:
        return 0
    agent = game.active.agent
    index = _repeat(game) if _is_due(game) else _keep(game, agent.choose_trigger(game, waiting))
    return _check(game, index, 0, len(waiting) - 1, "trigger")


def expose(game: Game, pieces: list[Piece]) -> None:
    """See Arrival."""
    trail = game.trail
    if trail is not None and trail.due:
        trail.exposed += pieces


def _is_due(game: Game) -> bool:
    trail = game.trail
    return trail is not None and len(trail.due) > 0


def _is_last_due(game: Game) -> bool:
    return game.trail is not None and len(game.trail.due) == 1


def _repeat(game: Game) -> i64:
    assert game.trail is not None
    return game.trail.repeat(game)


def _keep(game: Game, answer: i64) -> i64:
    if game.trail is not None:
        game.trail.answers.append(answer)
    return answer


def _keep_flag(game: Game, answer: bool) -> bool:
    return _keep(game, 1 if answer else 0) != 0


def _check(game: Game, answer: i64, least: i64, most: i64, what: str) -> i64:
    game.decisions += 1
    if not least <= answer <= most:
        raise IllegalChoiceError(f"that {what} is not on offer")
    return answer
