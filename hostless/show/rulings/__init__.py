"""Rulings: the record of the latest, objections to it, and walking it back."""
