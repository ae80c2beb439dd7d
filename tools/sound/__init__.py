"""Real sound into real browsers, for the tests and the benchmarks.

Tests import this as `tools.sound` and benchmarks as `sound`, so it imports nothing else in tools/.
"""

import os

# onnxruntime reads this as it is imported, and otherwise sends usage reports.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
