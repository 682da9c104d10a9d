"""Works out what every card is, under all the continuous effects in force (R11.1)."""

from mypy_extensions import i64

from bscli.engine.model import Ability, Frame, Game, Piece, Player, Traits
from bscli.engine.model.aspects import (
    ABILITY_LAYER,
    ALL_LAYERS,
    FOLLOWS_BATTLES,
    FOLLOWS_STEPS,
    FORM_LAYER,
    IN_OWN_BATTLE,
    ITS_BP,
    ITS_COLOR,
    ITS_COST,
    ITS_FAMILY,
    ITS_LEVEL,
    ITS_NAME,
    ITS_SYMBOLS,
    LEVEL_LAYER,
    keywords_among,
)
from bscli.engine.model.card_rules import EFFECTLESS
from bscli.engine.model.parts import Static
from bscli.engine.model.piece_lists import has
from bscli.engine.model.replacement import NO_REPLACEMENTS
from bscli.engine.model.terms import DURING_BATTLES, FIELD, GONE, WHILE_EXHAUSTED


def update(game: Game) -> None:
    """An effect that asks about what a later one changes is judged again, on the first result."""
    _work_out(game)
    if game.needs_second_pass and game.altered:
        game.first_pass = {piece: piece.traits.copy() for piece in game.altered}
        _work_out(game)
        game.first_pass = None


def _work_out(game: Game) -> None:
    """Starts again from the printed cards. A board with no such effects pays for one loop."""
    altered = game.altered
    if len(altered):
        for piece in altered:
            if piece.zone != GONE:
                piece.traits = piece.base
                piece.floor = 0
        altered.clear()
    if game.has_forms:
        _undo_forms(game)
    if game.has_rules:
        game.has_rules = False
        game.a.replacements = game.b.replacements = NO_REPLACEMENTS
    game.listening = game.watched
    layers = _survey(game, game.a) | _survey(game, game.b)
    if len(game.lasting):
        layers |= _survey_lasting(game)
    if layers & FORM_LAYER:
        _apply_layer(game, FORM_LAYER)
    layer: i64 = LEVEL_LAYER
    while layer <= layers & ALL_LAYERS:
        if layers & layer:
            _apply_layer(game, layer)
            if layer & (LEVEL_LAYER | ABILITY_LAYER):
                # A new level or a granted ability can bring in more.
                for piece in altered:
                    layers |= piece.traits.layers
                    game.player(piece.side).layers |= piece.traits.layers
                    game.listening |= piece.traits.events
        layer <<= 1
    game.battles_matter = layers & FOLLOWS_BATTLES != 0
    game.steps_matter = layers & FOLLOWS_STEPS != 0


def _undo_forms(game: Game) -> None:
    """R8.13: one that is on its way out leaves as a spirit."""
    game.has_forms = False
    for player in game.players:
        for piece in player.field:
            nexus = piece.blueprint.nexus
            if nexus is None:
                continue
            if piece.marked or not piece.base.level:
                game.has_forms = True
            else:
                piece.blueprint = nexus
                piece.fit_level()


def _survey(game: Game, player: Player) -> i64:
    """Notes which events are waited for, and returns the layers that have work."""
    events = player.library.off_field_events
    layers = at_work = player.library.off_field_layers
    moment = _moment(game, player)
    for piece in player.field:
        events |= piece.traits.events
        layers |= piece.traits.layers
        if piece.traits.periods & moment:
            at_work |= piece.traits.layers
    if player.burst is not None and player.burst.blueprint.burst is not None:
        events |= player.burst.blueprint.burst.events
    game.listening |= events
    player.layers = at_work
    return at_work | (layers & ~ALL_LAYERS)


def _moment(game: Game, player: Player) -> i64:
    moment = game.moment(player.side)
    return moment if game.battle.attacker is None else moment | DURING_BATTLES


def _survey_lasting(game: Game) -> i64:
    layers: i64 = 0
    for lasting in game.lasting:
        if lasting.span.until == WHILE_EXHAUSTED and not _stays_exhausted(lasting.frame.source):
            game.lasting = [other for other in game.lasting if other is not lasting]
        elif lasting.static is not None:
            layers |= lasting.static.layers
        elif lasting.ability is not None:
            game.listening |= lasting.ability.events
    return layers


def _stays_exhausted(piece: Piece) -> bool:
    return piece.exhausted and piece.zone == FIELD


def _apply_layer(game: Game, layer: i64) -> None:
    if game.active.layers & layer:
        _apply_from(game, game.active, layer)
    if game.defender.layers & layer:
        _apply_from(game, game.defender, layer)
    for lasting in game.lasting:
        static = lasting.static
        if static is None or not static.layers & layer:
            continue
        if static.asks_early and game.first_pass is not None:
            _apply_as_first_seen(game, game.first_pass, static, lasting.frame, None, layer)
        else:
            static.apply(game, lasting.frame, layer)


def _apply_from(game: Game, player: Player, layer: i64) -> None:
    moment = _moment(game, player)
    _apply_among(game, player.field, layer, moment)
    if player.library.off_field_layers & layer:
        _apply_among(game, player.hand, layer, moment)
        _apply_among(game, player.trash, layer, moment)
        _apply_among(game, player.aside, layer, moment)


def _apply_among(game: Game, pieces: list[Piece], layer: i64, moment: i64) -> None:
    for piece in pieces:
        if piece.traits.layers & layer and piece.traits.periods & moment:
            _apply_abilities(game, piece, layer, moment)


def _apply_abilities(game: Game, piece: Piece, layer: i64, moment: i64) -> None:
    for ability in piece.traits.abilities:
        if ability.layers & layer and ability.period & moment and ability.zone & piece.zone:
            static = ability.static
            if static is None or ability.keywords & piece.traits.lost_keywords:
                continue
            if ability.layers & IN_OWN_BATTLE and not game.battle.involves(piece):
                continue
            if ability.unstacked and _applied_already(game, piece, ability):
                continue
            frame = _frame_for(game, piece, ability)
            if game.first_pass is not None and _is_lost(game, game.first_pass, static, frame):
                continue
            if static.asks_early and game.first_pass is not None:
                _apply_as_first_seen(game, game.first_pass, static, frame, ability, layer)
            elif ability.holds(game, frame):
                static.apply(game, frame, layer)


def _is_lost(game: Game, seen: dict[Piece, Traits], static: Static, frame: Frame) -> bool:
    """The earliest effects may have been applied before their card lost all its effects."""
    piece, ability = frame.source, frame.ability
    if ability is None or not static.layers & (FORM_LAYER | LEVEL_LAYER):
        return False
    if not seen.get(piece, piece.base).rules & EFFECTLESS:
        return False
    # A loss of effects that covers its own card does not undo itself.
    return ability.writes & ITS_LEVEL != 0 or not has(static.subjects(game, frame), piece)


def _frame_for(game: Game, piece: Piece, ability: Ability) -> Frame:
    frame = game.static_frame
    if frame is None:
        frame = game.static_frame = Frame(piece, ability)
    frame.turn_to(piece, ability)
    return frame


def _apply_as_first_seen(
    game: Game,
    seen: dict[Piece, Traits],
    static: Static,
    frame: Frame,
    ability: Ability | None,
    layer: i64,
) -> None:
    so_far = {piece: piece.traits for piece in [*seen, *game.altered]}
    for piece, traits in so_far.items():
        piece.traits = _without_own(seen.get(piece, piece.base), traits, static.own_aspects)
    decided = static.decided(game, frame) if ability is None or ability.holds(game, frame) else []
    for piece, traits in so_far.items():
        piece.traits = traits
    for each in decided:
        each.apply(game, frame, layer)


def _applied_already(game: Game, piece: Piece, ability: Ability) -> bool:
    """R15.12: by an earlier copy on the field."""
    for other in game.player(piece.side).field:
        if other is piece:
            break
        if other.blueprint.name == piece.blueprint.name:
            for twin in other.traits.abilities:
                if twin.text == ability.text and twin.holds(game, Frame(other, twin)):
                    return True
    return False


def _without_own(final: Traits, so_far: Traits, aspects: int) -> Traits:
    """An effect must not see its own work, or one that raises low costs would undo itself."""
    if not aspects:
        return final
    traits = final.copy()
    keywords = keywords_among(aspects)
    traits.keywords = (final.keywords & ~keywords) | (so_far.keywords & keywords)
    if aspects & ITS_COLOR:
        traits.colors = so_far.colors
    if aspects & ITS_COST:
        traits.cost, traits.other_costs = so_far.cost, so_far.other_costs
    if aspects & ITS_FAMILY:
        traits.families = so_far.families
    if aspects & ITS_NAME:
        traits.clauses = so_far.clauses
    if aspects & ITS_SYMBOLS:
        traits.symbols = so_far.symbols
    if aspects & ITS_LEVEL:
        traits.level = so_far.level
    if aspects & ITS_BP:
        traits.bp = so_far.bp
    return traits
