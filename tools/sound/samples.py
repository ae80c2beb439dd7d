"""The form in which sound is passed around."""

import numpy
from numpy.typing import NDArray

# Mono, from -1 to 1.
Samples = NDArray[numpy.float32]

# Samples a second, unless another rate is named. It is that of the voice in speech.py.
RATE = 22_050
