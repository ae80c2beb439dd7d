"""Builders of the reference pages for commands, settings, the voices' lines and limits."""
