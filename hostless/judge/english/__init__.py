"""Words, numbers and what they mean."""
