"""Making a cell of the board out of a spoken pick. Start at calls.py."""
