"""What a game is: its terms, its cards and its state. No rule is played here."""

from bscli.engine.model.ability import Ability
from bscli.engine.model.agent import Agent, Choice
from bscli.engine.model.frame import Frame
from bscli.engine.model.game import Game
from bscli.engine.model.pieces import Piece, Pool
from bscli.engine.model.player import Player
from bscli.engine.model.traits import Traits

__all__ = ["Ability", "Agent", "Choice", "Frame", "Game", "Piece", "Player", "Pool", "Traits"]
