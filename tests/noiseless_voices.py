"""The render process without Piper's noise, so that a line is the same sound on every run."""

from unittest.mock import patch

from hostless.speech import worker_main

if __name__ == "__main__":
    with patch.multiple("hostless.speech.synthesis", _MOST_NOISE=0, _MOST_TIMING_NOISE=0):
        worker_main.main()
