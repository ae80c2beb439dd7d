"""Seeds for tests that play random matches."""

import pytest


def seeds(every, quick, *before):
    """Parameters for these seeds, each after `before`. All but the first `quick` are slow."""
    return [
        pytest.param(*before, seed, marks=() if n < quick else pytest.mark.slow)
        for n, seed in enumerate(every)
    ]
