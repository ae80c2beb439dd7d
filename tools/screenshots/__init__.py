"""Screenshots of the pages, drawn from the views of matches that are played in memory."""
