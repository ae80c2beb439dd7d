"""Ruling on an answer. Start at ruling.py."""
