"""The systemd unit, Docker's health check, and what nginx.conf says of the server."""

import json
import re
import subprocess
import sys

import pytest

from hostless.server.socketio import tcp, wire
from tests.ports import spare_port
from tests.process import ServerProcess
from tools.bootstrap.commands import ROOT

DEPLOY = ROOT / "tools/deploy"
UNIT = dict(re.findall(r"^(\w+)=(.*)", (DEPLOY / "hostless@.service").read_text(), re.MULTILINE))


def test_the_unit_allows_as_many_files_as_the_server_asks_for():
    assert int(UNIT["LimitNOFILE"]) >= tcp.FILES_WANTED


def test_the_unit_outlives_a_worker_that_is_killed_for_its_memory():
    assert UNIT["OOMPolicy"] == "continue"


def test_the_unit_gives_up_on_a_server_that_takes_half_a_minute_to_fail():
    tries = int(UNIT["StartLimitBurst"]) * (int(UNIT["RestartSec"]) + 30)
    assert 0 < tries < int(UNIT["StartLimitIntervalSec"])


def test_the_unit_keeps_what_the_server_prints():
    assert UNIT.get("StandardOutput", "journal") == "journal"


def test_nginx_knows_how_often_sockets_are_pinged():
    assert f"pinged every {wire._PING_SECONDS} seconds" in (DEPLOY / "nginx.conf").read_text()


@pytest.mark.slow
def test_dockers_health_check_follows_the_port(tmp_path):
    command = re.search(r"HEALTHCHECK .* CMD (.*)", (ROOT / "Dockerfile").read_text())[1]
    assert json.loads(command) == ["python", "/opt/healthcheck.py", "/proc/1/cmdline"]

    def is_healthy(*options):
        (tmp_path / "cmdline").write_text("\0".join(["python", "hostless", "serve", *options, ""]))
        check = [sys.executable, DEPLOY / "healthcheck.py", tmp_path / "cmdline"]
        return subprocess.run(check, capture_output=True).returncode == 0

    with ServerProcess(tmp_path / "data", spare_port(), voices="none") as server:
        assert is_healthy("--https-port", "1", "--port", str(server.port))
        assert is_healthy("--host", "0.0.0.0", f"--port={server.port}", "--no-https")
    assert not is_healthy("--port", str(server.port))
