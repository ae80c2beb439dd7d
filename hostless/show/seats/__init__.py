"""Seats: taking one, and asking for one back."""
