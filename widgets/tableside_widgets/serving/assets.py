"""Voila's own scripts: megabytes that are the same for every page and every pupil."""

import gzip
import mimetypes
from functools import lru_cache
from pathlib import Path

from tornado.web import HTTPError, RequestHandler


class Assets(RequestHandler):
    """Compresses each file once, not once a request, and lets the browser keep it."""

    def initialize(self, folders: list[str]) -> None:
        self.folders = folders

    def get(self, name: str) -> None:
        path = self._find(name)
        kind = "text/javascript" if path.suffix == ".js" else mimetypes.guess_type(name)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        # An hour: the entry script keeps its name when Voila is upgraded.
        self.set_header("Cache-Control", "max-age=3600")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(path))
        else:
            self.write(path.read_bytes())

    def _find(self, name: str) -> Path:
        relative = Path(name)
        if not relative.anchor and ".." not in relative.parts:
            for folder in self.folders:
                if (folder / relative).is_file():
                    return folder / relative
        raise HTTPError(404)


@lru_cache(maxsize=512)
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)
