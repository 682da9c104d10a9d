"""What one card in hand is worth playing in the heuristic's main step."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from bscli.agents.funding import easy_relief
from bscli.agents.heuristic.appraisal import field_worth, hand_worth
from bscli.agents.heuristic.free_moves import best_host
from bscli.agents.heuristic.hints import hints
from bscli.agents.heuristic.lethal import (
    can_block_yet,
    coming_wave,
    gets_through,
    ready_blockers,
    threat_of,
)
from bscli.agents.heuristic.valuation import ability_worth
from bscli.agents.heuristic.weights import Weights
from bscli.engine.model import Ability, Game, Piece, Player, Traits
from bscli.engine.model.card_rules import CANNOT_BE_PLAYED
from bscli.engine.model.events import BRAVE_SUMMONED, DEPLOYED, SUMMONED
from bscli.engine.model.gems import COLOR_COUNT, LANE
from bscli.engine.model.keywords import SUMMON_EFFECTS
from bscli.engine.model.kinds import BRAVE, MAGIC
from bscli.engine.model.move import PLAY, Move, activation, move_with
from bscli.engine.model.terms import MAIN, SECOND_MAIN_STEP, UNLIMITED
from bscli.engine.play.moves import can_play, can_use
from bscli.engine.rules.costs import due
from bscli.engine.rules.level_costs import upkeep_of
from bscli.engine.rules.summon_terms import ORDINARY
from bscli.engine.rules.summons import tributes

# Cheap gems come first, to reduce what follows. Braves wait for hosts, and magic gives no gem.
_BRAVE_RANK: Final = 1000
_MAGIC_RANK: Final = 2000
_LATE_RANK: Final = 3000
_ARRIVAL_BITS: Final[i64] = SUMMONED.bit | BRAVE_SUMMONED.bit | DEPLOYED.bit


@final
@mypyc_attr(acyclic=True)
class Play:
    """A card that is worth playing, as far as planning needs to know it. They form a chain."""

    def __init__(self, piece: Piece, ability: Ability | None, worth: i64) -> None:
        self.piece = piece
        self.ability = ability
        self.worth = worth
        self.cost: i64 = piece.traits.cost
        self.marks: i64 = piece.traits.marks
        self.own_symbols: i64 = piece.traits.supply  # which reduce this card alone
        self.extra: i64 = piece.traits.surcharge  # cores that nothing reduces
        self.symbols: i64 = 0
        self.rank: i64 = piece.traits.cost
        self.can_wait = False  # for the second main step
        self.next: Play | None = None

    def move(self, player: Player) -> Move:
        piece, ability = self.piece, self.ability
        return (
            move_with(PLAY, player, piece)
            if ability is None
            else activation(player, piece, ability)
        )


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Race:
    """How near each side is to a lethal attack. At 0 and above it has one."""

    def __init__(self, game: Game) -> None:
        player, opponent = game.active, game.defender
        self.peril: i64 = threat_of(opponent) - ready_blockers(player) - player.life.cores
        wave = coming_wave(game)
        through = gets_through(wave, ready_blockers(opponent)) if wave else i64(0)
        self.opening: i64 = through - opponent.life.cores
        # One more attacker, or one more blocker, could decide the game.
        self.urgent = self.peril >= -1 or (self.opening >= -1 and not game.past_attack)
        # Cores can give an attacker its levels, and then pay for a card in the second main step.
        self.attack_comes_first = (
            game.switches & SECOND_MAIN_STEP != 0 and gets_through(wave, 0) > 0
        )


def using(taste: Weights, game: Game, piece: Piece, owed: i64) -> Play | None:
    """A magic card, or an ability that works from the hand."""
    is_magic = piece.blueprint.kind == MAGIC
    best: Ability | None = None
    most: i64 = 0
    for ability in piece.traits.abilities:
        if ability.timing & MAIN or (ability.timing != 0 and is_magic and not hints(ability).boost):
            worth = ability_worth(taste, game, piece, ability)
            if is_magic:
                share = (
                    taste.main_magic_percent if ability.timing & MAIN else taste.early_flash_percent
                )
                worth -= hand_worth(taste, piece) * share // 100
            if worth > most and can_use(game, piece, ability):
                best, most = ability, worth
    if best is None:
        return None
    play = Play(piece, best, most)
    play.rank += _MAGIC_RANK
    if not is_magic or piece.blueprint.soul_magic:
        play.cost = play.marks = 0
        play.extra = owed if is_magic else i64(0)
    return play


def summoning(taste: Weights, game: Game, piece: Piece, cores_left: i64, race: Race) -> Play | None:
    player, blueprint = game.decider, piece.blueprint
    has_host = blueprint.kind == BRAVE and best_host(taste, game, player, piece) is not None
    upkeep = i64(0) if has_host else upkeep_of(game, piece)
    if upkeep > cores_left or piece.traits.rules & CANNOT_BE_PLAYED:
        return None
    needs_more_than_cores = blueprint.kind == BRAVE or blueprint.tribute is not None
    if (needs_more_than_cores or len(player.replacements)) and not can_play(game, piece):
        return None
    traits = blueprint.levels[1].traits
    play = Play(piece, None, field_worth(taste, traits) - taste.play_threshold)
    play.extra += upkeep
    play.symbols = supply_of(traits)
    if has_host:
        play.worth += taste.pair
        play.rank += _BRAVE_RANK
    elif blueprint.upkeep and race.urgent:
        play.worth += taste.urgent_body
    elif blueprint.upkeep and not traits.keywords & SUMMON_EFFECTS:
        play.can_wait = race.attack_comes_first and _is_outclassed(game, traits.bp)
    if blueprint.tribute is not None:
        play.worth -= _least_tribute(taste, game, piece) * taste.tribute_percent // 100
    if traits.events & _ARRIVAL_BITS:
        _add_arrival(taste, game, play, traits, race)
    return play if play.worth > 0 else None


def supply_of(traits: Traits) -> i64:
    """A symbol of two colours is counted for both here. The engine's count decides."""
    symbols = traits.symbols
    if traits.symbol_colors:
        for color in range(i64(COLOR_COUNT)):
            symbols += ((traits.symbol_colors >> color) & 1) << (color * LANE)
    return symbols


def _add_arrival(taste: Weights, game: Game, play: Play, traits: Traits, race: Race) -> None:
    for ability in traits.abilities:
        if ability.about_itself and ability.events & _ARRIVAL_BITS:
            worth = ability_worth(taste, game, play.piece, ability)
            play.worth += worth * taste.summon_effect_percent // 100
            if hints(ability).wants_exhausted and not worth and race.attack_comes_first:
                play.can_wait = not race.urgent
                play.rank += _LATE_RANK


def _least_tribute(taste: Weights, game: Game, piece: Piece) -> i64:
    owed = due(game.decider, piece, False)
    victims = tributes(game, piece, ORDINARY, owed - easy_relief(game, piece, ORDINARY, owed))
    if not victims:
        return 0
    least: i64 = UNLIMITED
    for victim in victims:
        least = min(least, field_worth(taste, victim.traits) if victim.is_spirit() else i64(0))
    tribute = piece.blueprint.tribute
    return least + taste.core if least and tribute is not None and tribute.to_void else least


def _is_outclassed(game: Game, bp: i64) -> bool:
    for piece in game.defender.field:
        if can_block_yet(piece) and piece.bp() >= bp:
            return True
    return False
