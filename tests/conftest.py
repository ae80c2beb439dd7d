"""Which tests a run takes, and how many processes share them."""

import os
import tempfile
from pathlib import Path

import pytest
from filelock import ReadWriteLock
from hypothesis import HealthCheck, settings

MACHINE = pytest.StashKey[ReadWriteLock]()
FOLDER = pytest.StashKey[tempfile.TemporaryDirectory]()

# The same examples on every run, and no failure for a busy machine.
settings.register_profile(
    "steady",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("steady")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests marked slow")


def named_files(config):
    """The files that the command line names, whole or by one of their tests."""
    paths = (config.invocation_params.dir / arg.partition("::")[0] for arg in config.args)
    return [path.resolve() for path in paths if path.is_file()]


def pytest_collection_modifyitems(config, items):
    """Leave out the slow tests, unless they are asked for by --all, by -m or by name."""
    # Last, so that they do not each wait for some long test to end.
    items.sort(key=runs_alone)
    if config.getoption("all") or config.getoption("markexpr"):
        return
    named = named_files(config)
    slow = {item for item in items if item.get_closest_marker("slow") and item.path not in named}
    config.hook.pytest_deselected(items=list(slow))
    items[:] = [item for item in items if item not in slow]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """No workers for named files. Otherwise more than the cores, as many tests mostly wait."""
    if len(named_files(config)) == len(config.args):
        return 0
    cores = os.cpu_count() or 1
    # The slow tests open many pages each, and too many at once make the match's clocks run out.
    return min(cores + 1 if config.getoption("all") else 2 * cores, 8)


def runs_alone(item):
    """Real sound does not wait: a recogniser that is kept from the processor loses words."""
    return "sound_requirements" in getattr(item, "fixturenames", ())


def pytest_configure(config):
    if worker := getattr(config, "workerinput", None):
        config.stash[MACHINE] = ReadWriteLock(worker["lock"])


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    if FOLDER not in node.config.stash:
        folder = node.config.stash[FOLDER] = tempfile.TemporaryDirectory()
        node.config.add_cleanup(folder.cleanup)
    node.workerinput["lock"] = str(Path(node.config.stash[FOLDER].name, "machine.lock"))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    """Keep the other workers waiting during a test that runs alone."""
    if not (lock := item.config.stash.get(MACHINE, None)):
        return (yield)
    with lock.write_lock() if runs_alone(item) else lock.read_lock():
        return (yield)
