"""The statistics that are counted while games are played. Compiled with the engine."""
