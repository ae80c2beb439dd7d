"""Fetching, checking and storing the files of the pages' recogniser."""

import gzip
import hashlib
import io
import json
import tarfile
from pathlib import Path

import pytest

from hostless.speech import downloads
from hostless.speech.downloads import HubRepository, Package, Pin
from hostless.speech.recogniser import fetcher
from hostless.speech.recogniser.pins import SIZES

ROOT = Path(__file__).parents[2]
CONTENT = b"weights"
PIN = Pin(HubRepository("a/model", "c0ffee"), "onnx/e.onnx", hashlib.sha256(CONTENT).hexdigest())


@pytest.fixture
def network(monkeypatch):
    """What the next download gives, and the addresses asked for."""

    class Network:
        gives, asked = CONTENT, ()

    def get(address):
        Network.asked += (address,)
        return Network.gives

    monkeypatch.setattr(downloads, "_get", get)
    return Network


def test_a_file_is_fetched_once_at_its_pinned_revision(network, tmp_path):
    stored = fetcher.prepare(PIN, tmp_path, None)
    assert fetcher.prepare(PIN, tmp_path, None) == stored
    assert gzip.decompress(stored.read_bytes()) == CONTENT
    [address] = network.asked
    assert address.endswith("/a/model/resolve/c0ffee/onnx/e.onnx")


def test_one_is_taken_out_of_a_package(network, tmp_path):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        member = tarfile.TarInfo(PIN.path)
        member.size = len(CONTENT)
        archive.addfile(member, io.BytesIO(CONTENT))
    network.gives = packed.getvalue()
    stored = fetcher.prepare(PIN._replace(source=Package("pkg:npm/runtime@1.2.3")), tmp_path, None)
    assert gzip.decompress(stored.read_bytes()) == CONTENT
    assert network.asked[0].endswith("/runtime-1.2.3.tgz")


def test_another_file_in_its_place_is_refused(network, tmp_path):
    network.gives = b"<html>Log in to this Wi-Fi</html>"
    with pytest.raises(ValueError, match="not the pinned file"):
        fetcher.prepare(PIN, tmp_path, None)
    assert not list(tmp_path.iterdir())


def test_a_damaged_one_is_fetched_again(network, tmp_path):
    fetcher.prepare(PIN, tmp_path, None).write_bytes(b"cut sho")
    assert gzip.decompress(fetcher.prepare(PIN, tmp_path, None).read_bytes()) == CONTENT


def test_an_owners_folder_is_searched_by_content_and_the_network_is_not_used(network, tmp_path):
    cache, folder = tmp_path / "cache", tmp_path / "mine"
    (folder / "large").mkdir(parents=True)
    (folder / "e.onnx").write_bytes(b"the other size")
    with pytest.raises(FileNotFoundError, match=PIN.sha256):
        fetcher.prepare(PIN, cache, folder)
    (folder / "large/e.onnx").write_bytes(CONTENT)
    assert gzip.decompress(fetcher.prepare(PIN, cache, folder).read_bytes()) == CONTENT
    assert not network.asked


def test_the_runtime_is_of_the_same_release_as_the_vendored_script():
    version = SIZES["tiny"]["runtime"].source.purl.rpartition("@")[2]
    assert f"Web v{version}\n" in (ROOT / "web/vendor/onnxruntime-web/ort.js").read_text("utf-8")
    types = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    assert types["onnxruntime-common"] == version
