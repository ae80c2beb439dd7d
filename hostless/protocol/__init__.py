"""All that crosses the wire, as typed structs.

`./tools/generate` makes the pages' types and docs/reference/protocol.md from these structs and
their docstrings, so write those for the author of a client.
"""
