"""The ability language: its grammar, its syntax tree and its keywords."""
