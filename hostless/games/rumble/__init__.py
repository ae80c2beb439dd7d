"""The Rumble: thirty players, three start, one survives. docs/play.md tells it in words."""
