"""The classic game: two boards and a Final. docs/play.md tells it in words."""
