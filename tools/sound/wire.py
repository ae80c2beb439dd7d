"""The messages that Chromium reads from its speech service: protobufs, each after its length."""

import struct

# Field numbers: of an event, of a result and of an alternative.
_STATUS, _RESULT, _ENDPOINT = 1, 2, 4
_ALTERNATIVE, _FINAL, _STABILITY = 1, 2, 3
_TRANSCRIPT, _CONFIDENCE = 1, 2


def result(words: str, *, final: bool) -> bytes:
    transcript = _field(_TRANSCRIPT, words.encode())
    if final:
        body = _field(_ALTERNATIVE, transcript + _field(_CONFIDENCE, 0.9)) + _field(_FINAL, 1)
    else:
        body = _field(_ALTERNATIVE, transcript) + _field(_STABILITY, 0.01)
    return _event(_field(_STATUS, 0) + _field(_RESULT, body))


def _event(body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + body


def _field(number: int, value: bytes | float) -> bytes:
    if isinstance(value, bytes):
        return _varint(number << 3 | 2) + _varint(len(value)) + value
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    return _varint(number << 3 | 5) + struct.pack("<f", value)


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)


NETWORK_ERROR = _event(_field(_STATUS, 4))
END_OF_UTTERANCE = _event(_field(_STATUS, 0) + _field(_ENDPOINT, 3))
