"""The data folder: a file for each class, the teacher's secret, and which class is open."""

from __future__ import annotations

import secrets
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from tableside.errors import InputError

from .store import Store, now

# No letter or digit that is read as another, and no vowel to make a word with.
_CODE_SIGNS = "BCDFGHJKMNPQRSTVWXZ34679"
CODE_LENGTH = 6


class Shelved(NamedTuple):
    """`problem` says why a class cannot be opened."""

    file: str
    name: str
    opened: str = ""
    pupils: int = 0
    problem: str = ""


def default_folder() -> Path:
    return user_data_path("tableside", appauthor=False) / "classes"


def shelved(folder: Path) -> list[Shelved]:
    """The classes in a data folder, the one opened last first."""
    found = []
    for path in folder.glob("[!.]*.sqlite"):
        try:
            with closing(Store(path)) as store:
                pupils = sum(not pupil.removed for pupil in store.pupils())
                found.append(
                    Shelved(path.name, store.setting("name", ""), store.setting("opened", ""), pupils)
                )
        except (ValueError, InputError, sqlite3.DatabaseError) as error:
            found.append(Shelved(path.name, path.stem, problem=str(error).removeprefix(f"{path}: ")))
    return sorted(found, key=lambda each: each.opened, reverse=True)


class Archive:
    """Held by one server at a time."""

    def __init__(self, folder: Path, lessons: Path) -> None:
        self.folder = folder.expanduser().resolve()
        if self.folder.is_relative_to(lessons.resolve()):
            raise InputError(
                f"{folder}: the pupils' data must not be inside the lesson folder, which gets published;"
                " give --data another folder"
            )
        if self.folder.is_file():
            raise InputError(f"{folder}: this is a file; --data takes the folder that holds the classes")
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock = self._locked()
        # Why a class could not be opened, by its file's name.
        self.problems: dict[str, str] = {}
        self.secret = self._secret()

    def _locked(self) -> sqlite3.Connection:
        """SQLite's lock works on every system, and goes with the process however that ends."""
        try:
            lock = sqlite3.connect(self.folder / "lock", timeout=1, isolation_level=None)
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            busy = "another `tableside class` is using it; stop that one, or"
            cause = busy if "locked" in str(error) else f"cannot write its `lock` file ({error});"
            raise InputError(f"{self.folder}: {cause} give --data another folder") from None
        return lock

    def _secret(self) -> str:
        file = self.folder / "teacher-secret"
        file.touch(mode=0o600)
        if len(secret := file.read_text("ascii", "ignore").strip()) < 32 or not secret.isalnum():
            file.write_text(secret := secrets.token_hex(16), "ascii")
        return secret

    def close(self) -> None:
        self._lock.close()

    def create(self, name: str = "") -> Store:
        code = "".join(secrets.choice(_CODE_SIGNS) for _ in range(CODE_LENGTH))
        today = date.today().isoformat()
        path = self.folder / f"{today}-{code}.sqlite"
        path.touch(mode=0o600)
        store = Store(path, create=True)
        with store.together():
            store.set("code", code)
            store.set("name", name or today)
        return self._opened(store)

    def open(self, file: str) -> Store:
        store = Store(self._path(file))
        try:
            store.check()
            return self._opened(store)
        except (InputError, sqlite3.DatabaseError) as error:
            store.close()
            cause = str(error).removeprefix(f"{store.path}: ")
            raise InputError(f"{store.path}: {cause}") from None

    def latest(self) -> Store:
        """The class that was open last, or a new one. A file that cannot be opened is left as it is."""
        found = shelved(self.folder)
        self.problems = {each.file: each.problem for each in found if each.problem}
        if not (last := next((each.file for each in found if not each.problem), None)):
            return self.create()
        try:
            return self.open(last)
        except InputError as error:
            self.problems[last] = str(error).removeprefix(f"{self.folder / last}: ")
            return self.create()

    def _opened(self, store: Store) -> Store:
        store.set("opened", now("microseconds"))
        return store

    def delete(self, file: str) -> None:
        path = self._path(file)
        for ending in ("", "-wal", "-shm", "-journal"):
            path.with_name(path.name + ending).unlink(missing_ok=True)

    def _path(self, file: str) -> Path:
        for path in self.folder.glob("*.sqlite"):
            if path.name == file:
                return path
        raise InputError(f"{file}: no such class")
