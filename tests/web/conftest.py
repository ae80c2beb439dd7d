"""Runs each *.test.js here with `node --test`, on the Node that Playwright brings."""

import subprocess

import pytest
from playwright._impl._driver import compute_driver_executable

NODE, _ = compute_driver_executable()


def pytest_collect_file(parent, file_path):
    if file_path.name.endswith(".test.js"):
        return NodeFile.from_parent(parent, path=file_path)
    return None


class NodeFile(pytest.File):
    def collect(self):
        yield NodeRun.from_parent(self, name="node")


class NodeRun(pytest.Item):
    def runtest(self):
        command = [NODE, "--test", "--test-reporter=spec", "--test-timeout=120000", self.path]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        if done.returncode != 0:
            pytest.fail(done.stdout + done.stderr, pytrace=False)

    def reportinfo(self):
        return self.path, None, self.path.name

    def repr_failure(self, excinfo):
        """Node's own report, without a traceback through pytest."""
        return str(excinfo.value)
