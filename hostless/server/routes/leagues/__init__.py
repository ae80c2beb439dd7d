"""The routes of leagues: reading one, organising it, and joining one of its rooms."""
