"""Docker's health check. Its argument is the server's command line, as a file in /proc."""

import argparse
import sys
from http.client import HTTPConnection
from pathlib import Path

parser = argparse.ArgumentParser()
parser.add_argument("--host", default="")
parser.add_argument("--port", type=int, default=8000)
server, _ = parser.parse_known_args(Path(sys.argv[1]).read_text(errors="replace").split("\0"))
host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(server.host, server.host)
connection = HTTPConnection(host, server.port)
connection.request("GET", "/healthz")
sys.exit(connection.getresponse().status != 200)
