"""Text in, clips out: the words to say, the process that says them and the cache that keeps them.

Importing this is cheap. Piper, pydub and the model hub's client load only in child processes.
"""

from hostless.speech.studio import Studio
from hostless.speech.values import Clip, Voice
from hostless.speech.words import spoken

__all__ = ["Clip", "Studio", "Voice", "spoken"]
