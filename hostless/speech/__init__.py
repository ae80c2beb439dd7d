"""Text in, clips out: the words to say, the process that says them and the cache that keeps them.

Importing this is cheap. Piper, pydub and the model hub's client load only in child processes.
"""

from hostless.speech.models import model_named
from hostless.speech.reading import Pronunciations, spoken
from hostless.speech.renderer import Renderer
from hostless.speech.values import Clip, Voice

__all__ = ["Clip", "Pronunciations", "Renderer", "Voice", "model_named", "spoken"]
