"""Gathering entries into categories and finals."""
