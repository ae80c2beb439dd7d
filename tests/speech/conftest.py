import pytest
import pytest_asyncio

from hostless.speech import Renderer
from hostless.speech import worker as speech_worker
from tests.speech.helpers import VOICES


@pytest.fixture
def patient(monkeypatch):
    """So that a worker on a busy machine is not taken for hung."""
    monkeypatch.setattr(speech_worker, "PIECE_SECONDS", 60)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def renderer(tmp_path_factory):
    renderer = Renderer(VOICES, tmp_path_factory.mktemp("clips"))
    await renderer.start()
    yield renderer
    await renderer.close()
