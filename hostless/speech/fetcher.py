"""The process that fetches models: it reports those on disk, then each download in turn."""

import sys
from pathlib import Path

from hostless.child import Parent
from hostless.speech.models import HUB_NAME, is_file

_REPOSITORY = "rhasspy/piper-voices"


def main() -> None:
    parent = Parent()
    models = parent.receive(list[str])
    on_disk = {model: str(file) for model in models if (file := _on_disk(model))}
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


def _on_disk(model: str) -> Path | None:
    """Find a model in any cached revision. The hub's client would look only in the latest."""
    from huggingface_hub.constants import HF_HUB_CACHE

    if is_file(model):
        return Path(model)
    if address := _address(model):
        snapshots = Path(HF_HUB_CACHE, f"models--{_REPOSITORY.replace('/', '--')}", "snapshots")
        for file in sorted(snapshots.glob(f"*/{address}")):
            if file.is_file() and Path(f"{file}.json").is_file():
                return file
    return None


def _download(model: str) -> str:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    if not (address := _address(model)):
        raise ValueError("a Piper voice has a name like en_US-john-medium")
    # One try, where a download would go on retrying a hub that is out of reach.
    revision = get_hf_file_metadata(hf_hub_url(_REPOSITORY, f"{address}.json")).commit_hash
    print(f"Fetching the voice {model}", file=sys.stderr)
    hf_hub_download(_REPOSITORY, f"{address}.json", revision=revision)
    return hf_hub_download(_REPOSITORY, address, revision=revision)


if __name__ == "__main__":
    main()
