"""Card facts, the catalogue, name look-up and the ability language."""
