"""Judging an answer to a clue that offers choices."""
