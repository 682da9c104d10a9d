"""Seeds, batches, parallel runs, and tallies that add up."""
