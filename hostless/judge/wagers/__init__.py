"""Making a sum out of a spoken wager. Start at amounts.py."""
