import pytest


@pytest.fixture(params=["board-game", "television"])
def preset(request):
    return request.param
