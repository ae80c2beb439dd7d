"""The pages and their files."""

import errno

from aiohttp import web
from aiohttp.typedefs import Handler

from hostless import folders

_PAGES = {
    "/": "front",
    "/play/{code}": "buzzer",
    "/watch/{code}": "watch",
    "/console/{code}": "console",
    "/standings/{code}/{match}": "standings",
    "/standings/{code}/{match}/report": "report",
    "/leagues/{code}": "league",
    "/library": "library",
    "/rules": "rules",
    "/rules/{code}": "rules",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
        "font-src 'self'; connect-src 'self'; img-src 'self' blob:; object-src 'none'; "
        "media-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Permissions-Policy": "microphone=(self), camera=(), geolocation=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    # So that an upgrade never leaves a browser with half of the old modules.
    "Cache-Control": "no-cache",
}


def attach(app: web.Application) -> None:
    for address, page in _PAGES.items():
        app.router.add_get(address, _page(page))
    app.router.add_static("/static/", folders.WEB)
    app.middlewares.append(_no_such_file)
    app.on_response_prepare.append(_add_headers)


def _page(name: str) -> Handler:
    async def serve(_: web.Request) -> web.FileResponse:
        return web.FileResponse(folders.WEB / "pages" / name / "index.html")

    return serve


@web.middleware
async def _no_such_file(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Answer 404 for a file name that is too long, whose error aiohttp lets through."""
    try:
        return await handler(request)
    except OSError as error:
        if error.errno == errno.ENAMETOOLONG and request.path.startswith("/static/"):
            raise web.HTTPNotFound from None
        raise


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
