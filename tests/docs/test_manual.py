"""What the manual shows and the reference states is true of the code."""

import re
import shlex
from collections import defaultdict

import typer

from hostless import cli
from hostless.room import read_voices
from hostless.server import limits
from hostless.show.settings import describe_settings
from hostless.show.speaking.script import Script
from tests.show.chaos import play_at_random
from tests.show.table import SCRIPT, Table
from tools.bootstrap.commands import ROOT
from tools.builders.manual import limits as limits_page
from tools.builders.manual import lines, settings


def examples(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_every_example_of_a_command_parses():
    pages = ("host.md", "boards.md", "clues.md", "server.md", "reference/commands.md")
    script = "".join(each for page in pages for each in examples(page, "sh")).replace("\\\n", "")
    script = script.replace("./tools/run", "hostless serve")
    script = script.replace("$options", re.search(r'options="(.*)"', script)[1])
    shown = re.findall(r"(?:^|\| )hostless ([^&\n]*)", script, re.MULTILINE)
    assert shown
    for line in shown:
        command, words = typer.main.get_command(cli._app), shlex.split(line, comments=True)
        while words and hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        command.make_context("hostless", words)


def test_the_examples_of_voice_files_are_read(tmp_path):
    for name, text in zip(("mike", "pronunciations"), examples("host.md", "toml"), strict=True):
        (tmp_path / f"{name}.toml").write_text(text, encoding="utf-8")
    script, voices = read_voices(tmp_path)
    assert script.line("hand_over", 0, name="Ann").text == "Your turn, Ann."
    assert (voices["mike"].name, voices["mike"].words("Chopin")) == ("Alan", "Showpan")


def test_the_reference_lists_every_setting():
    page = settings.build()
    assert [each for each in describe_settings() if f"| `{each['name']}` |" not in page] == []


def test_the_reference_lists_every_event():
    page = lines.build()
    assert [event for event in SCRIPT.parts if f"| `{event}` |" not in page] == []


def test_an_event_is_given_the_fields_that_the_reference_lists(monkeypatch):
    given, line = defaultdict(set), Script.line

    def noting(script, event, count, **fields):
        given[event] |= {name for name, value in fields.items() if value is not None}
        return line(script, event, count, **fields)

    monkeypatch.setattr(Script, "line", noting)
    play_at_random(Table, 3, "classic")
    for seed in range(5, 25):  # Some remarks are rare, and any change of wording shifts a match.
        play_at_random(Table, seed, "rumble")
        if given.keys() >= lines._UNUSED_FIELDS.keys():
            break
    assert given.keys() >= lines._UNUSED_FIELDS.keys()
    for event, fields in given.items():
        assert set(lines.fields_of(event, SCRIPT.parts[event])) <= fields, event


def test_the_reference_follows_every_limit_of_the_server(monkeypatch):
    before = limits_page.build()
    for name in filter(str.isupper, dir(limits)):
        value = getattr(limits, name)
        changed = type(value)(value[0] + 1, *value[1:]) if isinstance(value, tuple) else value + 1
        with monkeypatch.context() as patch:
            patch.setattr(limits, name, changed)
            assert limits_page.build() != before, name
