"""Sprint: the first to reach a sum wins."""
