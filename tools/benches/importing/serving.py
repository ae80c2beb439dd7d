"""How long a server takes to reply."""

import time
import urllib.request


def reply_ms(address: str) -> float:
    began = time.perf_counter()
    urllib.request.urlopen(f"{address.rstrip('/')}/healthz").close()
    return 1000 * (time.perf_counter() - began)
