"""Writing a scenario as TOML, and adding it to a file that somebody else has typed."""

from __future__ import annotations

import codecs
import json
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from tableside.errors import InputError, quoted
from tableside.files import as_saved, located, read_text, read_toml
from tableside.game import find_game
from tableside.records import RECORD_KEYS, dumps
from tableside.scenarios.reading import each_scenario
from tableside.scenarios.scenario import Scenario, scenario_id
from tableside.words import languages, plain

_WIDTH = 100
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp932", "euc-jp", "cp1252")
# What would be invisible, or taken for a line break, in the file.
_UNSEEN = re.compile("[\x7f-\x9f\u2028\u2029\ufeff]")


def scenario_file(scenario: Scenario) -> str:
    """A whole file with this one scenario."""
    return _head(scenario) + "\n" + scenario_table(scenario)


def scenario_table(scenario: Scenario, *, every_option: bool = False) -> str:
    """One `[[scenario]]`. With `every_option`, no house rule of its file or folder can change it."""
    state, task = scenario.state, scenario.task
    record = _one_line_moves(tomllib.loads(dumps(state)))
    del record["format"], record["game"]
    # A record may open with keys, such as who rolls first, that a scenario takes among its options.
    options = {key: record.pop(key) for key in list(record) if key not in RECORD_KEYS}
    options |= dict(state.options) if every_option else {}
    options |= record.pop("options", {})
    moves = record.pop("moves", "")
    asks = list(scenario.asks) if task == "do" and len(scenario.asks) > 1 else " ".join(scenario.asks)
    optional = {"open": scenario.open, "hide": sorted(scenario.hide)}
    lines = {"script": " ".join(scenario.script), "solution": " ".join(scenario.solution)}
    texts: dict[str, object] = {}
    for name in ("prompt", "hints", "after", "notes"):
        said = [getattr(scenario, name).get(lang) for lang in languages()]
        same = all(each == said[0] for each in said)
        texts |= (
            {name: said[0]}
            if same
            else {f"{name}.{lang}": each for lang, each in zip(languages(), said, strict=True)}
        )
    table = {
        **_given({"id": scenario.id, "teaches": scenario.teaches}),
        **record,
        **_given({"options": options, "moves": moves}),
        "seat": scenario.seat,
        **_given(optional),
        task: asks,
        **_given(lines | texts),
    }
    return "[[scenario]]\n" + "".join(_line(key, plain(value)) for key, value in table.items())


def ids_in(path: Path) -> list[str]:
    """The ids that a file uses, if it can be read."""
    with suppress(InputError):
        return _ids(read_toml(path))
    return []


def add_scenario(path: Path, scenario: Scenario) -> None:
    """Add to the end of a file, made if missing. After an InputError the file holds what it held."""
    with located(path.name):
        try:
            _add(as_saved(path), scenario)
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}") from None


def _add(path: Path, scenario: Scenario) -> None:
    existed = path.exists()
    text = read_text(path) if existed else ""
    old = path.read_bytes() if existed else b""
    top = read_toml(text)
    _refuse_unfit(top, scenario)
    # Checked by hand, since a container's root may write to anything.
    if existed and not path.stat().st_mode & 0o222:
        raise InputError("cannot be written: the file is read-only")
    encoding = _encoding(old, text)
    gap = "\n" * (2 - min(2, len(text) - len(text.rstrip("\n")))) if text else ""
    head = "" if top else _head(scenario) + "\n"
    line_end = "\r\n" if "\r\n" in old.decode(encoding) else "\n"
    path.parent.mkdir(parents=True, exist_ok=True)
    problem = None
    for every_option in (False, True):
        added = (gap + head + scenario_table(scenario, every_option=every_option)).replace("\n", line_end)
        if not (problem := _tried(path, _encoded(added, encoding), scenario)):
            return
    if not existed:
        path.unlink()
    raise InputError(problem)


def _tried(path: Path, added: bytes, scenario: Scenario) -> str:
    """Append, and take it back unless it reads as it was meant. Returns why not."""
    problem = "the scenario would not read back as it was made"
    with path.open("ab", buffering=0) as file:
        size = file.tell()
        try:
            if file.write(added) != len(added):
                return "cannot be written: the disk is full"
            read = next(each_scenario(path, [scenario.id]))
            if isinstance(read, InputError):
                problem = str(read)
            elif _meaning(read) == _meaning(scenario):
                problem = ""
            return problem
        finally:
            if problem:
                file.truncate(size)


def _meaning(scenario: Scenario) -> tuple[object, ...]:
    return scenario.state, scenario.asks, scenario.prompt, scenario.hints, scenario.after


def _refuse_unfit(top: Mapping[str, Any], scenario: Scenario) -> None:
    game = scenario.state.game
    if (other := find_game(top.get("game", game))) is not game:
        raise InputError(f"holds scenarios of {other.name}, and this one is of {game.name}")
    if scenario.id in _ids(top):
        raise InputError(f"the id {quoted(scenario.id)} is taken; choose another")


def _ids(top: Mapping[str, Any]) -> list[str]:
    tables = top.get("scenario")
    listed = enumerate(tables if isinstance(tables, list) else (), 1)
    return [scenario_id(table.get("id", number)) for number, table in listed if isinstance(table, dict)]


def _encoding(data: bytes, text: str) -> str:
    """The one in which the reader took these bytes for this text."""
    if data == codecs.BOM_UTF32_LE:
        return "utf-32-le"
    for encoding in _ENCODINGS:
        with suppress(UnicodeDecodeError, InputError):
            if read_text(data.decode(encoding)) == text:
                return encoding
    raise InputError("its encoding cannot be added to; save the file as UTF-8")


def _encoded(text: str, encoding: str) -> bytes:
    if not encoding.startswith("utf"):
        # Escapes leave the reader's guess at the encoding as it was.
        native = encoding != "cp1252"
        text = "".join(c if c.isascii() or (native and _fits(c, encoding)) else _escape(c) for c in text)
    return text.encode(encoding)


def _fits(letter: str, encoding: str) -> bool:
    return letter.encode(encoding, "replace").decode(encoding) == letter


def _escape(letter: str) -> str:
    return f"\\u{ord(letter):04X}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08X}"


def _head(scenario: Scenario) -> str:
    return f'format = 1\ngame = "{scenario.state.game.name}"\n'


def _given(table: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in table.items() if value}


def _one_line_moves(record: dict[str, Any]) -> dict[str, Any]:
    for table in (record, *record.get("deal", ())):
        if "moves" in table:
            table["moves"] = " ".join(table["moves"].split())
    return record


def _line(key: str, value: object) -> str:
    line = f"{key} = {_value(value)}\n"
    if len(line) > _WIDTH and isinstance(value, list):
        return f"{key} = [\n" + "".join(f"    {_value(each)},\n" for each in value) + "]\n"
    return line


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    # JSON writes text, numbers and flags just as TOML does.
    return _UNSEEN.sub(lambda found: _escape(found[0]), json.dumps(value, ensure_ascii=False))
