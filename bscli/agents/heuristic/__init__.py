"""The hand-written pilot, which weighs each choice once."""
