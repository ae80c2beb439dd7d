"""Open a page with no server: it gets its files from disk, and its views from `showMoment`."""

from functools import partial
from pathlib import Path

from playwright.sync_api import Page, Route
from yarl import URL

from hostless import folders, views
from hostless.protocol.section import as_json
from hostless.server.network.invitations import qr_svg

from .match import CODE, Match

ADDRESSES = {"watch": f"/watch/{CODE}#key", "buzzer": f"/play/{CODE}#seat=key"}

_ORIGIN = "https://hostless.example"


def visit(tab: Page, page: str, match: Match) -> None:
    tab.context.route("**/*", partial(_answer, page, match))
    tab.goto(_ORIGIN + ADDRESSES[page])


def _answer(page: str, match: Match, route: Route) -> None:
    """Stand in for the server."""
    path = URL(route.request.url).path
    if route.request.is_navigation_request():
        route.fulfill(path=folders.WEB / "pages" / page / "index.html")
    elif path == "/static/vendor/socket.io.js":
        route.fulfill(path=Path(__file__).with_name("socket.js"))
    elif path.startswith("/static/"):
        route.fulfill(path=folders.WEB / path.removeprefix("/static/"))
    elif path.endswith("/qr.svg"):
        route.fulfill(body=qr_svg(URL(f"{_ORIGIN}/play/{CODE}")), content_type="image/svg+xml")
    elif path.endswith("/standings/match"):
        route.fulfill(json=as_json(views.for_standings(CODE, "match", match.facts)))
    elif path.endswith("/history"):
        route.fulfill(json=as_json(views.for_history(match.facts)))
    else:
        route.fulfill(status=404)
