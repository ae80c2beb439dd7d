"""The files of the recogniser that runs in players' pages. The server only passes them on."""

from hostless.speech.recogniser.files import RecogniserFiles
from hostless.speech.recogniser.pins import SIZES

__all__ = ["SIZES", "RecogniserFiles"]
