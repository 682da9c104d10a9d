"""Reading and writing deck lists; formats; legality."""
