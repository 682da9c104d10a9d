"""Tables drawn from tallies."""
