"""What can happen to a game: each module carries out a section of docs/rules.md."""
