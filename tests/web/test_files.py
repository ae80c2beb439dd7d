"""Every file that a page names is there. With no build step, only a browser would notice."""

import re

import pytest

from hostless.folders import WEB

PAGES = sorted(WEB.glob("pages/*/index.html"))
STATIC = re.compile(r'"/static/([^"]+)"')
GENERATED_TYPES = re.compile(r'@import [^"]*"[^"]*/protocol\.js"')
"""Only `tsc` follows these, to protocol.d.ts."""
RELATIVE = {
    ".js": re.compile(r'(?:from ?|import ?\(?|new URL\()"([\w./-]+\.(?:js|css))"'),
    ".css": re.compile(r'(?:@import |url\()"([^"]+)"'),
}


def named_by(file):
    if file.suffix not in (".html", ".js", ".css"):
        return []
    text = GENERATED_TYPES.sub("", file.read_text("utf-8"))
    relative = RELATIVE[file.suffix].findall(text) if file.suffix in RELATIVE else []
    return [WEB / name for name in STATIC.findall(text)] + [file.parent / name for name in relative]


def reached_from(page):
    reached, waiting = {page}, [page]
    while waiting:
        file = waiting.pop()
        for named in {path.resolve() for path in named_by(file)} - reached:
            assert named.is_file(), f"{file} names {named}, which is missing"
            reached.add(named)
            waiting.append(named)
    return reached


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.parent.name)
def test_a_page_names_only_files_that_exist_and_none_of_another_pages(page):
    reached = reached_from(page)
    assert {".js", ".css", ".woff2", ".svg"} <= {file.suffix for file in reached}
    assert {file for file in reached if WEB / "pages" in file.parents} == {
        file for file in reached if page.parent in file.parents
    }


def test_every_script_and_stylesheet_belongs_to_some_page():
    reached = set().union(*map(reached_from, PAGES))
    assert {*WEB.rglob("*.js"), *WEB.rglob("*.css")} - reached == set()


def test_no_file_outside_the_games_folder_names_a_game():
    games = [folder.name for folder in (WEB / "games").iterdir() if folder.is_dir()]
    assert len(games) >= 2
    naming = {
        file.relative_to(WEB).parts[0]
        for file in WEB.rglob("*")
        if file.suffix in (".html", ".js", ".css") and WEB / "vendor" not in file.parents
        if re.search(rf"\b({'|'.join(games)})\b", file.read_text("utf-8"), re.IGNORECASE)
    }
    assert naming == {"games"}


def test_no_box_has_the_limit_that_cuts_pasted_text_in_silence():
    scripts = (file for file in WEB.rglob("*.js") if WEB / "vendor" not in file.parents)
    assert [file for file in scripts if "maxlength" in file.read_text("utf-8").lower()] == []
