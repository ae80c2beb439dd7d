import pytest

from tests.library.keeping.home import Home
from tests.library.samples import FINAL, PACK


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "shipped").mkdir()
    (tmp_path / "shipped/one.toml").write_text(PACK + FINAL, encoding="utf-8")
    monkeypatch.setattr("hostless.folders.CLUES", tmp_path / "shipped")
    return Home(tmp_path)
