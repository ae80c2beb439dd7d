"""Programs that derive files: shipped data from public sources, and others from the source."""
