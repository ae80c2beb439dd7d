"""A worker whose process dies or hangs."""

import asyncio
import signal
import sys

import pytest

from hostless.errors import Refused
from hostless.server import worker
from hostless.server.reading.questions import Answer, EndingOf

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="No signals")]


@pytest.fixture
async def reading():
    reading = worker.Worker("hostless.server.reading.process", "It failed.")
    yield reading
    await reading.close()


async def is_answered(reading, data):
    answer = await reading.ask(EndingOf(str(data), "ROOM", "match", 1), Answer)
    return answer.refusal[0] == "not_found"


async def test_a_process_that_died_while_idle_costs_no_question(reading, tmp_path):
    assert await is_answered(reading, tmp_path)
    reading._child._process.kill()
    await reading._child._process.wait()
    assert await is_answered(reading, tmp_path)


async def test_a_process_that_hangs_costs_one_question(reading, tmp_path, monkeypatch):
    assert await is_answered(reading, tmp_path)
    hung = reading._child._process
    hung.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(worker, "_TIMEOUT_SECONDS", 0.05)
        with pytest.raises(Refused, match="It failed"):
            await is_answered(reading, tmp_path)
    assert hung.returncode == -signal.SIGKILL
    assert await is_answered(reading, tmp_path)


async def test_closing_refuses_the_questions_that_await_an_answer(reading, tmp_path):
    assert await is_answered(reading, tmp_path)
    reading._child._process.send_signal(signal.SIGSTOP)
    asking = [is_answered(reading, tmp_path) for _ in range(2)]
    *answers, closed = await asyncio.gather(*asking, reading.close(), return_exceptions=True)
    assert ([str(each) for each in answers], closed) == (["It failed."] * 2, None)
    assert reading._child is None
