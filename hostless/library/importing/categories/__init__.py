"""Gathering entries into categories of five, and finals."""
