"""Clues' pictures and sounds: the routes, and a worker that re-encodes what is sent."""
