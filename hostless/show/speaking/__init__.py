"""What the voices say and when: the script, cues, commentary, and what to render ahead."""
