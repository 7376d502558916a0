"""TOML as people type and save it."""

from __future__ import annotations

import codecs
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tableside.errors import InputError, quoted
from tableside.notation import tidy, whole_number
from tableside.repairing import repaired

MOST_BYTES = 1_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# Western text often decodes as Shift_JIS too, but then into lone kanji and half-width kana.
_JAPANESE = re.compile("[\u3000-\u30ff\uff01-\uff5e]|[\u4e00-\u9fff]{2}")

_DOCUMENTS = {b"{\\rtf": "rich text", b"PK\x03\x04": "a Word or zip file", b"%PDF-": "a PDF"}

_CAUSES = {
    "Invalid value": "this value cannot be read (text needs quotes around it)",
    "Illegal character '\\n'": "a closing quote is missing",
    "Unterminated string": "a closing quote is missing",
    "Unclosed array": "a comma or the closing ] is missing",
    "Cannot overwrite a value": "this key is given twice",
    "Expected '='": "expected key = value",
    "Invalid statement": "expected key = value",
    "Expected newline": "something follows the value (text needs one pair of quotes around all of it)",
    "Unescaped '\\'": "a backslash in text is written twice",
    "Invalid hex value": "a backslash in text is written twice",
    "Cannot declare": "this table is given twice (one that repeats has double brackets, [[ ]])",
    "Unclosed inline table": "a comma or the closing } is missing",
}


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put a place in front of any InputError's message."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def read_toml(source: str | bytes | Path) -> dict[str, Any]:
    """The table in some text, bytes or file, with its keys in lower case.

    An error names the line; it is for the caller to name the file.
    """
    typed = read_text(source)
    text = repaired(typed)
    try:
        table: dict[str, Any] = _lower_keys(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise InputError(_explained(str(error), text, typed)) from None
    return table


def check_format(table: Mapping[str, Any]) -> None:
    """Refuse a file from a later version. One that names no `format` is of format 1."""
    if (version := whole_number(table.get("format", 1), "format", 1, 10**6)) > 1:
        raise InputError(f"format {version} is from a newer Tableside; this one reads format 1")


def as_saved(path: Path) -> Path:
    """The file that a path means: it may be in another letter case, or have Notepad's `.txt` added."""
    with suppress(OSError):
        if not path.exists():
            meant = tidy(path.name).lower()
            for each in sorted(path.parent.iterdir()):
                if tidy(each.name).lower() in (meant, f"{meant}.txt"):
                    return each
    return path


def toml_files(folder: Path, *, deep: bool = False) -> list[Path]:
    """Each by the name that was meant, `NAME.toml`, without the hidden files that editors and macOS leave."""
    found = folder.rglob("*") if deep else folder.glob("*")
    named = ((path, re.fullmatch(r"(?i)([^.~].*)\.toml(?:\.txt)?", path.name)) for path in found)
    return sorted({path.with_name(f"{name[1]}.toml") for path, name in named if name})


def read_text(source: str | bytes | Path) -> str:
    """Text in any usual encoding, with plain line ends."""
    if isinstance(source, Path):
        try:
            with as_saved(source).open("rb") as file:
                source = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}") from None
        except ValueError:
            raise InputError("cannot be read: no file can have this name") from None
    if not isinstance(source, str | bytes | bytearray):
        raise InputError(f"expected text, bytes or a Path, not {type(source).__name__}")
    if len(source) > MOST_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MOST_BYTES
    ):
        raise InputError("too large: the limit is 1 MB")
    text = source if isinstance(source, str) else _decoded(bytes(source))
    # Old Windows tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    if kind := next((kind for mark, kind in _DOCUMENTS.items() if data.startswith(mark)), None):
        raise InputError(f"this is {kind}; save it as plain text")
    known = next((encoding for mark, encoding in _MARKS.items() if data.startswith(mark)), None)
    if known is None and 0 in data[:2]:
        known = "utf-16-le" if data[0] else "utf-16-be"
    try:
        return data.decode(known or "utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    # A file with kana in UTF-8 is damaged, and another encoding would only garble it.
    if known is None and not re.search("[\u3041-\u30ff]{2}", data.decode(errors="replace")):
        for encoding in ("euc-jp", "cp932", "cp1252"):
            with suppress(UnicodeDecodeError):
                text = data.decode(encoding)
                if encoding == "cp1252" or _JAPANESE.search(text):
                    return text
    raise InputError(f"line {line}: this is not text in a known encoding; save the file as UTF-8")


def _explained(message: str, text: str, typed: str) -> str:
    cause, _, place = message.rpartition(" (at ")
    lines = text.rstrip().split("\n")
    found = re.match(r"line (\d+)", place)
    line = min(int(found[1]), len(lines)) if found else len(lines)
    plain = next((plain for start, plain in _CAUSES.items() if cause.startswith(start)), None)
    if cause.startswith("Invalid value") and re.search("[=\\[,]\\s*[「『｢“”„‘’]", lines[line - 1]):
        plain = "this value cannot be read (text needs one pair of quotes around all of it)"
    shown = typed.split("\n")[line - 1].strip()
    return f"line {line}: {plain or cause[:1].lower() + cause[1:120]}: {quoted(shown)}"


def _lower_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_lower_keys(each) for each in value]
    if not isinstance(value, dict):
        return value
    table: dict[str, Any] = {}
    for key, each in value.items():
        if key.lower() in table:
            raise InputError(f"the key {quoted(key)} is given twice, in different letter case")
        table[key.lower()] = _lower_keys(each)
    return table
