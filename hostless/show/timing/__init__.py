"""The clocks of every stage: deadlines, pauses, and time that the server lost."""
