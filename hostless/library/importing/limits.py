"""Limits on imported files. The whole televised archive is about 550,000 rows, or 80 MB."""

MAX_MEGABYTES = 300
MAX_ROWS = 2_000_000
MAX_LINE = 1_000_000
"""The most characters in a line of a table, or in one value in JSON."""
MAX_COLUMNS = 200
MAX_GRID_ROWS = 20_000
MAX_ROWS_BY_COLUMN = 50_000
MAX_NESTING = 32
MAX_UNPACKED_MEGABYTES = 500
MAX_SHEETS = 500
