"""Judgement: the pilots that make a player's choices."""
