"""A quiz-show server that hosts the whole evening by itself.

Every Python module here is private and may change. The public surface is the `hostless` command,
the routes and events in docs/reference/protocol.md, and the formats of the files that users keep.
"""

import os

# These libraries send usage reports unless they find this as they are imported. Every process of
# ours, the workers too, comes through here first.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

__all__: list[str] = []
