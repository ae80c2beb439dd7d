import pytest_asyncio

from hostless.speech import Studio
from tests.speech.helpers import VOICES


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def studio(tmp_path_factory):
    studio = Studio(VOICES, tmp_path_factory.mktemp("clips"))
    await studio.start()
    yield studio
    await studio.close()
