"""The classic game: boards and then a Final. docs/play.md tells it in words."""
