"""Models from huggingface.co, fetched once and then run on one thread."""

import onnxruntime
from huggingface_hub import hf_hub_download, try_to_load_from_cache


def fetch(repository: str, revision: str, name: str) -> str:
    """The path of a file. One that is already on disk needs no network."""
    cached = try_to_load_from_cache(repository, name, revision=revision)
    if isinstance(cached, str):
        return cached
    return hf_hub_download(repository, name, revision=revision)


def load(path: str) -> onnxruntime.InferenceSession:
    """The other cores are left to the browser and the server."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
