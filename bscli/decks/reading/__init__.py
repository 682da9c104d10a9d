"""From a list's text to its lines, and from its lines to its cards."""
