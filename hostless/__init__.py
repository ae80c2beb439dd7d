"""A quiz-show server that hosts the whole evening by itself.

Every Python module here is private and may change. The public surface is the `hostless` command,
the routes and socket events in docs/protocol.md, and the formats of the files that users keep.
"""

__all__: list[str] = []
