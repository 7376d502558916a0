"""Where the teacher's browser sends handed-in files, one to a request."""

from __future__ import annotations

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from urllib.parse import urlsplit

from tornado.web import HTTPError, stream_request_body

from tableside.practice.progress import MOST_BYTES
from tableside.scenarios.rejudging import Judge
from tableside_widgets.classroom.access import TeacherHandler
from tableside_widgets.classroom.page import known_language
from tableside_widgets.classroom.speech import Refused, voice
from tableside_widgets.scenes.look import Json

from .inbox import Inbox
from .marking import Marked, is_clutter, mark

# One file at a time: more threads would only take more of the class's turns.
_MARKER = ThreadPoolExecutor(1, "homework")
_judge = lru_cache(1)(Judge)


def _marked(file: str, data: bytes, lessons: Path) -> tuple[Marked, list[Json]]:
    return mark(file, data, _judge(lessons))


@stream_request_body
class _HandIn(TeacherHandler):
    def prepare(self) -> None:
        super().prepare()
        # The cookie also comes from a page on another port of this machine.
        if urlsplit(self.request.headers.get("Origin", "")).netloc.lower() != self.request.host.lower():
            raise HTTPError(403)
        # One byte over, so that a file cut off there is refused for its size.
        self.request.connection.set_max_body_size(MOST_BYTES + 1)  # type: ignore[union-attr]
        self._pieces: list[bytes] = []

    def data_received(self, chunk: bytes) -> None:
        self._pieces.append(chunk)

    async def post(self) -> None:
        file, code = self.get_query_argument("file"), self.get_query_argument("class")
        if is_clutter(file):
            return
        work = _MARKER.submit(_marked, file, b"".join(self._pieces), self.host.library.folder)
        marked, answers = await asyncio.wrap_future(work)
        room = self.host.room
        try:
            if room.code != code:
                raise Refused("homework.other-class")
            try:
                Inbox(room.store).add(marked, answers)
            except sqlite3.OperationalError as error:
                raise Refused("homework.not-stored", cause=str(error)) from None
        except Refused as refusal:
            self.set_status(409)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.write(voice(known_language(room.store.setting("lang")))(refusal.said))
        room.touch()


ROUTES = [(r"/homework/file", _HandIn)]
