"""Choosing the categories for a match, without reading a large library whole."""
