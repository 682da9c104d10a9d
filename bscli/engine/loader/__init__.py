"""Turns a card's syntax trees into a blueprint. It runs once a card, so it is not compiled."""
