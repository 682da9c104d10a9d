"""The parts that abilities are built from. Each declares its words, and does what they say."""
