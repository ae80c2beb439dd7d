"""The real `hostless serve` in a process of its own, and its HTTP routes."""

import json
import re
import subprocess
import sys
import urllib.request
from functools import cached_property

from hostless.server.owner import Owner


class ServerProcess:
    """`voices` names one of the ways in lean_server.py. Without it, this is the command itself."""

    def __init__(self, data, port=0, options=(), *, voices=None, packs=()):
        self.data, self.packs = data, packs
        program = ["tests.lean_server", voices] if voices else ["hostless"]
        command = ["serve", "--host", "127.0.0.1", "--port", str(port), "--data", str(data)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", *program, *command, *options],
            stdout=subprocess.PIPE,
            text=True,
        )
        ready = self.process.stdout.readline()
        assert "Open http://" in ready, f"The server did not start: {ready!r}"
        self.url = ready.split()[-1]
        self.port = int(self.url.rsplit(":", 1)[1])

    @cached_property
    def announcement(self):
        """What it prints after its address, which ends with the command for the library's link."""
        text = ""
        while "library, run:" not in text and (line := self.process.stdout.readline()):
            text += line
        return text

    @property
    def https_port(self):
        return int(re.search(r"https is at \S+:(\d+)", self.announcement)[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()

    def request(self, path, body=None, *, as_owner=False):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {Owner(self.data).key}"} if as_owner else {}
        request = urllib.request.Request(self.url + path, data, headers)
        with urllib.request.urlopen(request) as response:
            return json.load(response)

    def open_room(self, preset="arcade", **settings):
        """The room's code and its console key."""
        wanted = {"preset": preset, "settings": {"say_rules": False} | settings}
        room = self.request("/api/rooms", wanted | {"clues": {"packs": self.packs}})
        return room["code"], room["key"]
