"""The bs command: one thin module a command."""
