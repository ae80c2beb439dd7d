"""Long reads of the stored matches, done in a process of their own so that no room waits."""
