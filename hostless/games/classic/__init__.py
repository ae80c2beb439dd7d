"""The classic game: two boards and a Final. docs/rules.md tells it in words."""
