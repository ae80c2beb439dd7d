"""The HTTP routes, a module for each subject; see docs/reference/protocol.md."""
