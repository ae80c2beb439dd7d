"""Ports for the tests that must name one, or that let one go and take it again."""

import os
import socket
from itertools import cycle

# The system hands out no port this low by itself, so no other test can be given one meanwhile.
_FIRST, _BLOCKS, _BLOCK = 12_000, 400, 50
_ours = _FIRST + os.getpid() % _BLOCKS * _BLOCK
_candidates = cycle(range(_ours, _ours + _BLOCK, 2))


def spare_port():
    """A free port from this process's own block. So is the next one up, which https takes."""
    for _ in range(_BLOCK):
        port = next(_candidates)
        if _is_free(port) and _is_free(port + 1):
            return port
    raise OSError(f"No port is free from {_ours} to {_ours + _BLOCK}.")


def _is_free(port):
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True
