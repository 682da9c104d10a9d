"""Reports. `run`, `tournament` and `tuning` each describe one, and `report` writes it."""
