"""Turning rows into entries, whether they are laid out as a list or as a board."""
