"""The HTTP routes, a module for each subject; see docs/protocol.md."""
