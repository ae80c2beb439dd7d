"""Leagues in hostless.db: what their organisers have decided, and who sat where in each match."""
