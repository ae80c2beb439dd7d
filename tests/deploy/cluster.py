"""The shipped nginx.conf in a real nginx, before two servers started as the shipped unit does."""

import re
import shlex
import ssl
import subprocess
import time
from contextlib import ExitStack
from datetime import UTC, datetime

import aiohttp

from hostless.server.network import certificates
from hostless.server.owner import Owner
from tests.ports import spare_port
from tests.process import ServerProcess
from tests.server.clients import TIMEOUT, Client, Site
from tools.bootstrap.commands import ROOT

DEPLOY = ROOT / "tools/deploy"
CONF = (DEPLOY / "nginx.conf").read_text()
UNIT = (DEPLOY / "hostless@.service").read_text()
LETTERS = re.findall(r"\^\[(\w+)\] +hostless_\d", CONF)

# What a system's own nginx.conf supplies.
MAIN = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; scgi_temp_path scgi; uwsgi_temp_path uwsgi;
    include hostless.conf;
}
"""


class Cluster(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.ports = {shipped: spare_port() for shipped in (80, 443, 8001, 8002, 8441, 8442)}
        self.url = f"https://127.0.0.1:{self.ports[443]}"
        self.servers = {}
        self.addresses_near = {}

    def start_server(self, n):
        port, data = self.ports[8001 + n], self.folder / str(n)
        command = re.search(r"ExecStart=\S+ serve (.*)", UNIT.replace("\\\n", ""))[1]
        for name, value in {
            "%S/hostless/%i": shlex.quote(str(data)),
            "%i": str(port),
            "${PUBLIC_URL}": self.url,
            "${CODE_LETTERS}": LETTERS[n],
        }.items():
            command = command.replace(name, value)
        server = ServerProcess(data, port, shlex.split(command), voices="on-demand")
        self.servers[n] = self.enter_context(server)

    def start_nginx(self, program):
        certificates.own(self.folder, ["127.0.0.1"], datetime.now(UTC))
        conf = CONF.replace("listen ", "listen 127.0.0.1:")
        conf = re.sub(r"\b(80|443|800\d|844\d)\b", lambda m: str(self.ports[int(m[0])]), conf)
        conf = conf.replace("/etc/ssl/hostless/fullchain", "certificate")
        conf = conf.replace("/etc/ssl/hostless/privkey", "key").replace("/var/log/nginx/", "")
        (self.folder / "hostless.conf").write_text(conf)
        (self.folder / "nginx.conf").write_text(MAIN)
        command = [program, "-p", f"{self.folder}/", "-c", "nginx.conf"]
        nginx = self.enter_context(subprocess.Popen(command))
        self.callback(nginx.terminate)
        # It writes this once it listens, and tells nobody.
        while not (self.folder / "nginx.pid").exists():
            assert nginx.poll() is None, "nginx did not start"
            time.sleep(0.01)

    def visitor(self, address="127.0.0.1", port=443):
        tls = ssl.create_default_context(cafile=self.folder / "certificate.pem")
        return Visitor(f"https://127.0.0.1:{self.ports[port]}", tls, address)

    def as_owner(self, n):
        return {"Authorization": f"Bearer {Owner(self.folder / str(n)).key}"}

    def logs(self):
        return "".join(path.read_text() for path in self.folder.glob("*.log"))


class Visitor(Site):
    """Comes from an address of its own on loopback, and checks the certificate."""

    def __init__(self, url, tls, address):
        self.url = url
        connector = aiohttp.TCPConnector(ssl=tls, local_addr=(address, 0))
        self.http = aiohttp.ClientSession(url, connector=connector, headers={"Origin": url})
        self._clients = []

    async def connect(self, code, transport="websocket", **auth):
        client = Client()
        self._clients.append(client)
        client.socket.eio.http, client.socket.eio.external_http = self.http, True
        await client.socket.connect(
            f"{self.url}?room={code}", auth=auth, transports=transport, wait_timeout=TIMEOUT
        )
        await client.until(lambda view: True)
        return client

    async def fetch(self, path, **options):
        async with self.http.get(path, **options) as response:
            return response.status, await response.read()
