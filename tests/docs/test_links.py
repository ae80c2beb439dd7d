"""Every link in the docs, and every mention of a doc elsewhere, leads to a page and a heading."""

import re
from urllib.parse import unquote

import pytest

from tools.bootstrap.commands import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE_FOLDERS = ("hostless", "tests", "tools", "voices", "web")
SOURCE_SUFFIXES = ("", ".py", ".js", ".ts", ".html", ".toml", ".conf", ".service", ".md")
MAKES_UP_PAGES = ROOT / "tests/tools/test_generate.py"


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """The anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def broken_links(page):
    links = re.findall(r"\]\(([^)]+)\)", prose(page))
    return [link for link in links if "://" not in link and not leads_somewhere(link, page)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_resolve(page):
    assert broken_links(page) == []


def test_a_missing_page_heading_or_picture_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# It's `here`\n\n[a](#its-here) [b](#gone) [c](gone.md) ![d](gone.png)")
    assert broken_links(page) == ["#gone", "gone.md", "gone.png"]


def test_the_readme_links_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [p for p in PAGES[1:] if f"({p.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_source_names_only_docs_that_exist():
    files = [ROOT / "Dockerfile", *(f for name in SOURCE_FOLDERS for f in (ROOT / name).rglob("*"))]
    named = {
        (file, link)
        for file in files
        if file.is_file() and file.suffix in SOURCE_SUFFIXES and file != MAKES_UP_PAGES
        for link in re.findall(r"\bdocs/[\w/]+\.md(?:#[\w-]+)?", file.read_text("utf-8", "replace"))
    }
    assert named
    assert [each for each in named if not leads_somewhere(each[1], PAGES[0])] == []
