"""Which files make up the page's recogniser, where each comes from, and its SHA-256."""

from hostless.speech.downloads import HubRepository, Package, Pin

_TINY = HubRepository(
    "onnx-community/moonshine-tiny-ONNX", "a6da1241cd305dcd64eab1edbd615f2bb9aabb95"
)
_BASE = HubRepository(
    "onnx-community/moonshine-base-ONNX", "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad"
)
_ENCODER = "onnx/encoder_model_quantized.onnx"
_DECODER = "onnx/decoder_model_merged_quantized.onnx"

_SHARED = {
    # It works only with the same release's script, which is in web/vendor/.
    "runtime": Pin(
        Package("pkg:npm/onnxruntime-web@1.31.1"),
        "package/dist/ort-wasm-simd-threaded.wasm",
        "4b884c203b0fa48d057be3332c65513ff85aa3c5bddd6946acc0fab7ecda001d",
    ),
    "vocabulary": Pin(
        _TINY, "tokenizer.json", "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f"
    ),
}

SIZES = {
    "tiny": _SHARED
    | {
        "encoder": Pin(
            _TINY, _ENCODER, "c6fc4b7bc5af75c0591fd157a1f3829b533d18e9769a888fd95a62e470dd4f4a"
        ),
        "decoder": Pin(
            _TINY, _DECODER, "eed87831c3a6103534aae7d47a5d485025c659a1323901513961c39fe8a1a367"
        ),
    },
    "base": _SHARED
    | {
        "encoder": Pin(
            _BASE, _ENCODER, "1dd9ab0a7f987113d30affcba5a068d11c8f90fa0223caa3e491ade431ad9751"
        ),
        "decoder": Pin(
            _BASE, _DECODER, "cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3"
        ),
    },
}
"""For each size of model, smallest first, the files that a page needs."""

PINS = list(dict.fromkeys(pin for files in SIZES.values() for pin in files.values()))
