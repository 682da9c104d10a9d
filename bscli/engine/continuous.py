"""Works out what every card is, under all the continuous effects in force (R11.1)."""

from mypy_extensions import i64

from bscli.engine.ability import Frame
from bscli.engine.pieces import Piece
from bscli.engine.state import Game, Player
from bscli.engine.terms import GONE, LEVEL_LAYER, RULE_LAYER


def update(game: Game) -> None:
    """Starts again from the printed cards. A board with no such effects pays for one loop."""
    if game.altered:
        for piece in game.altered:
            if piece.zone != GONE:
                piece.traits = piece.base
        game.altered.clear()
    if game.has_rules:
        game.has_rules = False
        game.a.lift_rules()
        game.b.lift_rules()

    layers = _survey(game)
    layer: i64 = LEVEL_LAYER
    while layer <= layers:
        if layers & layer:
            _apply_from(game, game.active, layer)
            _apply_from(game, game.defender, layer)
            for lasting in game.lasting:
                static = lasting.static
                if static is not None and static.layers & layer:
                    static.apply(game, lasting.frame, layer)
            if game.altered and layer < RULE_LAYER:
                # A new level or a granted ability can bring in more.
                for piece in game.altered:
                    layers |= piece.traits.layers
                    game.listening |= piece.traits.events
        layer <<= 1


def _survey(game: Game) -> i64:
    """Notes which events are waited for, and returns the layers that have work."""
    events: i64 = 0
    layers: i64 = 0
    for player in game.players:
        events |= player.library.off_field_events
        layers |= player.library.off_field_layers
        for piece in player.field:
            events |= piece.traits.events
            layers |= piece.traits.layers
        burst = player.burst
        if burst is not None and burst.blueprint.burst is not None:
            events |= burst.blueprint.burst.events
    for lasting in game.lasting:
        if lasting.static is not None:
            layers |= lasting.static.layers
        elif lasting.ability is not None:
            events |= lasting.ability.events
    game.listening = events
    return layers


def _apply_from(game: Game, player: Player, layer: i64) -> None:
    for piece in player.field:
        if piece.traits.layers & layer:
            _apply_abilities(game, piece, layer)
    if player.library.off_field_layers & layer:
        for piece in player.hand + player.trash:
            if piece.traits.layers & layer:
                _apply_abilities(game, piece, layer)


def _apply_abilities(game: Game, piece: Piece, layer: i64) -> None:
    moment = game.moment(piece.side)
    for ability in piece.traits.abilities:
        if ability.layers & layer and ability.period & moment and ability.zone == piece.zone:
            static = ability.static
            if static is None or ability.markers & piece.traits.muted:
                continue
            frame = Frame(piece, ability)
            if ability.holds(game, frame):
                static.apply(game, frame, layer)
