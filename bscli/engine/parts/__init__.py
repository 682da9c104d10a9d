"""The parts that abilities are built from, each with its behaviour."""
