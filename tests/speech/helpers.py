import asyncio

from hostless.speech import Voice

MIKE = Voice("Mike", "en_US-john-medium", 1.0)
GENE = Voice("Gene", "en_US-norman-medium", 1.0)
VOICES = {"mike": MIKE, "gene": GENE}


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110 (the renderer announces neither notices nor clips)
            await asyncio.sleep(0.005)


def worker_of(renderer):
    return renderer._worker._connection._child._process
