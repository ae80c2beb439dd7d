"""The process that fetches models: it reports those on disk, then each download in turn."""

import re
import sys
from pathlib import Path

from hostless import files
from hostless.child import Parent
from hostless.speech.downloads import Pin, download, sha256_of
from hostless.speech.models import HUB_NAME, PINNED, REPOSITORY, is_file


def main() -> None:
    parent = Parent()
    models, again = parent.receive(tuple[list[str], bool])
    on_disk = {model: str(file) for model in models if not again and (file := _on_disk(model))}
    parent.send(on_disk)
    for model in models:
        if model not in on_disk:
            try:
                parent.send((_download(model), ""))
            except Exception as error:  # The hub's client raises many kinds; each means no voice.
                parent.send(("", " ".join(str(error).split()) or type(error).__name__))
    parent.receive(type(None))  # Until the server lets go.


def _address(model: str) -> str | None:
    parts = HUB_NAME.fullmatch(model)
    return (
        parts.expand(r"\g<language>/\g<locale>/\g<name>/\g<quality>/\g<0>.onnx") if parts else None
    )


def _snapshots() -> Path:
    from huggingface_hub.constants import HF_HUB_CACHE

    return Path(HF_HUB_CACHE, f"models--{REPOSITORY.name.replace('/', '--')}", "snapshots")


def _on_disk(model: str) -> Path | None:
    """Find a sound model in any cached revision. The hub's client would look only in the latest."""
    if is_file(model):
        return Path(model)
    address = _address(model)
    cached = filter(Path.is_file, _snapshots().glob(f"*/{address}") if address else ())
    newest_first = sorted(cached, key=lambda file: -file.lstat().st_mtime_ns)
    return next((file for file in newest_first if _is_sound(model, file)), None)


def _is_sound(model: str, file: Path) -> bool:
    if model in PINNED:
        return all(sha256_of(Path(f"{file}{end}")) == sha for end, sha in PINNED[model].items())
    blob = file.resolve().name  # Where it can make links, the hub names a model for its SHA-256.
    wrong = re.fullmatch("[0-9a-f]{64}", blob) and sha256_of(file) != blob
    return not wrong and Path(f"{file}.json").is_file()


def _download(model: str) -> str:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    if not (address := _address(model)):
        raise ValueError("a Piper voice has a name like en_US-john-medium")
    if model in PINNED:
        for end, sha256 in PINNED[model].items():
            _store(Pin(REPOSITORY, address + end, sha256))
        return str(_snapshots() / REPOSITORY.revision / address)
    # One try, where a download would go on retrying a hub that is out of reach.
    revision = get_hf_file_metadata(hf_hub_url(REPOSITORY.name, f"{address}.json")).commit_hash
    print(f"Fetching the voice {model}", file=sys.stderr)
    for path in (f"{address}.json", address):
        # Unless forced, the client would link to the same damaged copy again.
        file = hf_hub_download(REPOSITORY.name, path, revision=revision, force_download=True)
    if not _is_sound(model, Path(file)):
        raise ValueError("what came is damaged")
    return file


def _store(pin: Pin) -> None:
    file = (_snapshots() / REPOSITORY.revision / pin.path).resolve()
    if sha256_of(file) != pin.sha256:
        content = download(pin)
        file.parent.mkdir(parents=True, exist_ok=True)
        with files.replacing(file) as out:
            out.write(content)


if __name__ == "__main__":
    main()
