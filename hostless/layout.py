"""The sizes of boards and the numbers of rounds, on which the rules and the library agree."""

COLUMNS = 6
ROWS = 5
"""The size of a board that the library deals."""

MOST_COLUMNS = 8
MOST_ROWS = 10
MOST_ROUNDS = 100
"""The limits of a host's own board."""

ANY_ROUND = 0
FINAL_ROUND = -1
"""Boards are numbered from 1, and the Final follows however many there are."""
