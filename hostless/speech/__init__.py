"""Turning text into clips: the words to say, the worker that says them, and the cache.

Importing this is cheap. Piper, pydub and the model hub's client load only in child processes.
"""

from hostless.speech.models import model_named
from hostless.speech.reading import Pronunciations, spoken
from hostless.speech.renderer import Renderer
from hostless.speech.values import Clip, Voice

__all__ = ["Clip", "Pronunciations", "Renderer", "Voice", "model_named", "spoken"]
