"""The teacher's downloads."""

from __future__ import annotations

import asyncio
import re
from urllib.parse import quote

from tableside_widgets.classroom.access import TeacherHandler
from tableside_widgets.classroom.page import known_language

from .sheets import SHEETS, as_csv, class_sheet


class _Download(TeacherHandler):
    async def get(self, name: str) -> None:
        store = self.host.room.store
        lang = known_language(self.get_query_argument("lang", store.setting("lang")))
        file = re.sub(r"[^\w-]+", "-", f"{store.setting('name')}-{name}").strip("-")
        content = await asyncio.to_thread(lambda: as_csv(class_sheet(store.path, name, lang), lang))
        self.set_header("Content-Type", "text/csv; charset=utf-8")
        self.set_header(
            "Content-Disposition", f"attachment; filename=\"{name}.csv\"; filename*=UTF-8''{quote(file)}.csv"
        )
        self.finish(content)


ROUTES = [(rf"/download/({'|'.join(SHEETS)})\.csv", _Download)]
