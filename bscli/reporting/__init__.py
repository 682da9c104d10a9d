"""Terminal, CSV, plot and HTML output."""
