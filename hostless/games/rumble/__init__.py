"""The Rumble: thirty players, three start, one survives. docs/rules.md tells it in words."""
