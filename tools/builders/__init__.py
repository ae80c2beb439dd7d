"""Programs that derive shipped data from public sources."""
