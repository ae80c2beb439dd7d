import pytest
import pytest_asyncio

from hostless.speech import Studio, timeout
from tests.speech.helpers import VOICES


@pytest.fixture
def patient(monkeypatch):
    """So that a worker on a busy machine is not taken for hung."""
    monkeypatch.setattr(timeout, "LINE_SECONDS", 60)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def studio(tmp_path_factory):
    studio = Studio(VOICES, tmp_path_factory.mktemp("clips"))
    await studio.start()
    yield studio
    await studio.close()
