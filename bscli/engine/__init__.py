"""State and rules. The engine knows rules and never taste, and names no card."""
