import json
import os
import signal
import subprocess
import sys
from xml.etree import ElementTree

import psutil
import pytest
from PIL import Image

SIM = [sys.executable, "-m", "hostless", "sim"]


def sim(*arguments):
    command = [*SIM, "--players", "6", "--matches", "5", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_json_is_alone_on_standard_output():
    run = sim("--game", "rumble", "--matches", 20, "--seed", 7, "--skill", "rookie", "--json")
    report = json.loads(run.stdout)
    assert report["matches"] == report["finished"] == sum(report["wins_by_draw"]) == 20
    assert len(report["wins_by_draw"]) == 6
    assert report["wins_by_skill"] == {"rookie": 20}
    assert {"clues_median", "seconds"} <= report.keys()
    assert "Playing" in run.stderr


@pytest.mark.slow
def test_a_host_can_ask_what_settings_do():
    changes = ["Stake=20,000", "entry-interval=automatic", "overtime=off", "stumper_share=.4"]
    changed = json.loads(sim("--json", *(f"--set={change}" for change in changes)).stdout)
    assert changed["clues_median"] > 1.5 * json.loads(sim("--json").stdout)["clues_median"]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("--game chess", "no game called 'chess'"),
        ("--game classic --preset chaos", "the presets are board-game, television"),
        ("--game classic --players 13", "for 1 to 12 players"),
        ("--players 31", "for 2 to 30 players"),
        ("--preset lava", "presets are"),
        ("--set stake", "NAME=VALUE"),
        ("--set steak=1", "no setting called 'steak'"),
        ("--set stake=lots", "Stake (stake) must be"),
        ("--set backfire=nan", "(backfire) must be"),
        ("--plot wins.gif", ".png or .svg"),
        ("--plot nowhere/wins.png", "no folder"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, why):
    run = sim(*arguments.split())
    assert (run.returncode, run.stdout) == (1, "")
    assert why in run.stderr
    assert "Traceback" not in run.stderr


@pytest.mark.slow
def test_the_classic_game_is_told_without_the_rumbles_thirds(tmp_path):
    told = sim("--game", "classic", "--set", "round_minutes=none", "--plot", tmp_path / "wins.svg")
    assert told.stdout.startswith("Board game, round_minutes=none, 6 robots")
    assert "Wins by draw number (1 picks first)" in told.stdout
    assert "third" not in told.stdout + (tmp_path / "wins.svg").read_text(encoding="utf-8")
    assert "Wins" not in sim("--game", "classic", "--players", 1).stdout


@pytest.mark.slow
def test_plots(tmp_path):
    assert "Wins by first draw number" in sim("--plot", tmp_path / "wins.PNG").stdout
    with Image.open(tmp_path / "wins.PNG") as picture:
        assert picture.size == (1200, 840)
    sim("--matches", 1, "--players", 2, "--plot", tmp_path / "wins.svg")
    assert ElementTree.parse(tmp_path / "wins.svg").getroot().tag.endswith("svg")


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_leaves_no_traceback_and_no_worker():
    with subprocess.Popen(
        [*SIM, "--matches", "1000000"],
        stderr=subprocess.PIPE,
        env=os.environ | {"FORCE_COLOR": "1", "TERM": "xterm"},
        process_group=0,
        # A shell starts background jobs with Ctrl-C ignored, which the command would inherit.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        said = b""
        while said.count(b"Playing") < 5 and (more := run.stderr.read1()):
            said += more
        workers = psutil.Process(run.pid).children()
        os.killpg(run.pid, signal.SIGINT)
        said += run.communicate(timeout=30)[1]
    assert run.returncode == 130
    assert b"Traceback" not in said
    assert b"Warning" not in said
    _, alive = psutil.wait_procs(workers, timeout=5)
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in alive)
