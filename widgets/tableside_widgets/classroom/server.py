"""The routes of a class. No route reads a file whose name a request gives."""

from __future__ import annotations

import hashlib
import ipaddress
from functools import cache
from pathlib import Path
from typing import Any

from tornado.web import Application, HTTPError

from tableside_widgets.bundle import script, styles

from . import limits
from .access import Handler, TeacherHandler, cookie_name, is_secret
from .homework.routes import ROUTES as UPLOADS
from .host import Host
from .results.routes import ROUTES as DOWNLOADS
from .sockets import Socket

_PACKAGE = Path(__file__).resolve().parents[1]
_TEMPLATE = _PACKAGE / "serving/share/voila/templates/tableside/static"
_PAGE = """<!doctype html>
<html lang="en" data-role="{role}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tableside</title>
<link rel="icon" href="icon.svg?{version}">
<link rel="stylesheet" href="class.css?{version}">
<script type="module" src="class.js?{version}"></script>
<body><noscript>This page needs JavaScript. <span lang="ja">JavaScriptを有効にしてください。</span></noscript>
"""


@cache
def _assets() -> dict[str, tuple[str, str]]:
    areas = sorted(
        f"classroom/{path.name}" for path in (_PACKAGE / "static/classroom").iterdir() if path.is_dir()
    )
    sheets = [(_TEMPLATE / name).read_text("utf-8") for name in ("page.css", "prose.css")]
    return {
        "class.js": ("text/javascript", script("classroom/main.js")),
        "class.css": (
            "text/css",
            styles("shell", "cards", "dice") + "".join(sheets) + styles("classroom", *areas),
        ),
        "icon.svg": ("image/svg+xml", (_TEMPLATE / "icon.svg").read_text("utf-8")),
    }


@cache
def _page(role: str) -> str:
    return _PAGE.format(role=role, version=hashlib.sha256(repr(_assets()).encode()).hexdigest()[:12])


class _Asset(Handler):
    def get(self, name: str) -> None:
        kind, content = _assets()[name]
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.finish(content)


class _Pupil(Handler):
    def get(self) -> None:
        caller = self.request.remote_ip or "127.0.0.1"
        own = any(each.origin.startswith(f"http://{caller}:") for each in self.host.addresses)
        self.host.reached |= not own and not ipaddress.ip_address(caller).is_loopback
        self.finish(_page("pupil"))


class _Teacher(TeacherHandler):
    def prepare(self) -> None:
        if is_secret(self.get_query_argument("key", ""), self.host):
            secure = self.request.headers.get("X-Forwarded-Proto") == "https"
            secret = self.host.archive.secret
            self.set_cookie(cookie_name(self.host), secret, httponly=True, samesite="Strict", secure=secure)
        else:
            super().prepare()

    def get(self, role: str) -> None:
        self.finish(_page(role))


class _Missing(Handler):
    def prepare(self) -> None:
        raise HTTPError(404)


def application(host: Host) -> Application:
    given = {"host": host}
    routes: list[Any] = [
        (r"/socket", Socket, given | {"sockets": []}),
        (r"/(class\.js|class\.css|icon\.svg)", _Asset, given),
        (r"/(teacher|projector)", _Teacher, given),
        *((pattern, handler, given) for pattern, handler in (*DOWNLOADS, *UPLOADS)),
    ]
    return Application(
        [*routes, (r"/[^/.]{0,80}", _Pupil, given)],
        default_handler_class=_Missing,
        default_handler_args=given,
        compress_response=True,
        websocket_max_message_size=limits.MESSAGE_BYTES,
        websocket_ping_interval=10,
        # The teacher's address holds the secret.
        log_function=lambda handler: None,
    )
