"""TOML as people type and save it."""

from __future__ import annotations

import codecs
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tableside.errors import InputError, quoted

MOST_BYTES = 1_000_000
_DEEPEST = 32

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

_DOUBLE, _SINGLE = '"“”„＂', "'‘’＇"
_SPACE = r"[^\S\n]*+"
_ENDS = rf"(?={_SPACE}(?:[,，、\]］}}｝#＃=＝.\n]|\Z))"
# Prose has curly quotes too, so one ends a string only where TOML could go on.
_SURELY_ENDS = (
    rf"(?={_SPACE}(?:[\]］}}｝#＃=＝\n]|\Z"
    rf"|[,，、]{_SPACE}(?:[{_DOUBLE}{_SINGLE}\d\[［\]］#＃\n]|[\w.-]++{_SPACE}[=＝])))"
)
_PIECE = re.compile(
    rf"""
      [#＃](?P<comment>[^\n]*)
    | (?P<kept>"{{3}}(?:\\[\s\S]|[^\\])*?"{{3,5}} | '{{3}}[\s\S]*?'{{3,5}}
        | "(?:\\.|[^"\\\n])*+"{_ENDS} | '[^'\n]*+'{_ENDS})
    | [{_DOUBLE}]{{3}}(?P<long>[\s\S]*?)[{_DOUBLE}]{{3}}
    | (?P<unclosed>[{_DOUBLE}]{{3}}[\s\S]* | '{{3}}[\s\S]*)
    | [{_DOUBLE}](?P<double>(?:\\.|[^"\\\n])*?)[{_DOUBLE}]{_SURELY_ENDS}
    | [{_SINGLE}](?P<single>[^'\n]*?)[{_SINGLE}]{_SURELY_ENDS}
    | (?P<broken>[{_DOUBLE}{_SINGLE}][^\n]*)
    | (?P<syntax>[^#＃{_DOUBLE}{_SINGLE}]+)
    """,
    re.VERBOSE,
)
_REQUOTED = {"comment": "#{}", "long": '"""{}"""', "double": '"{}"', "single": "'{}'"}
_SIGNS = str.maketrans({"、": ",", "−": "-", "–": "-", "\ufeff": None, "\u200b": None})
_FLAG = re.compile(r"\b(?:true|false)\b", re.IGNORECASE)
_EXCESS = re.compile(r"[\[\]{}.,=\n]|\w{100,}")

_CAUSES = {
    "Invalid value": "this value cannot be read (text needs quotes around it)",
    "Illegal character '\\n'": "a closing quote is missing",
    "Unterminated string": "a closing quote is missing",
    "Unclosed array": "a comma or the closing ] is missing",
    "Cannot overwrite a value": "this key is given twice",
    "Expected '='": "expected key = value",
    "Invalid statement": "expected key = value",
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
    text = _repaired(_unfenced(read_text(source)))
    try:
        table: dict[str, Any] = _lower_keys(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise InputError(_explained(str(error), text)) from None
    return table


def read_text(source: str | bytes | Path) -> str:
    """Text in any usual encoding, with plain line ends."""
    if isinstance(source, Path):
        try:
            with source.open("rb") as file:
                source = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}") from None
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


def _unfenced(text: str) -> str:
    """Without the Markdown fence that comes along from a chat or a page. Line numbers stay the same."""
    first, _, rest = text.lstrip().partition("\n")
    if first.startswith("```") and rest.rstrip().endswith("```"):
        return text[: text.index("`")] + "\n" + rest.rstrip().rstrip("`")
    return text


def _repaired(text: str) -> str:
    """Plain quotes, signs and spaces wherever they are syntax. What is inside a string stays as it is."""
    pieces, skeleton = [], []
    for found in _PIECE.finditer(text):
        kind = found.lastgroup or ""
        piece = found[kind]
        if kind == "syntax":
            piece = unicodedata.normalize("NFKC", piece).translate(_SIGNS)
            piece = _FLAG.sub(lambda flag: flag[0].lower(), piece)
        skeleton.append(piece if kind == "syntax" else "\n" * piece.count("\n"))
        pieces.append(_REQUOTED.get(kind, "{}").format(piece))
    _refuse_excess("".join(skeleton))
    return "".join(pieces)


def _refuse_excess(syntax: str) -> None:
    """The parser would overflow its stack on deep nesting, or take minutes, and not say where."""
    line, depth, dots = 1, 0, 0
    for sign in _EXCESS.findall(syntax):
        if len(sign) > 1:
            raise InputError(f"line {line}: the number or name {quoted(sign)} is too long")
        line += sign == "\n"
        depth += (sign in "[{") - (sign in "]}")
        dots = dots + 1 if sign == "." else 0
        if depth + dots > _DEEPEST:
            raise InputError(f"line {line}: lists or tables are nested too deeply")


def _explained(message: str, text: str) -> str:
    cause, _, place = message.rpartition(" (at ")
    lines = text.rstrip().split("\n")
    found = re.match(r"line (\d+)", place)
    line = min(int(found[1]), len(lines)) if found else len(lines)
    plain = next((plain for start, plain in _CAUSES.items() if cause.startswith(start)), None)
    return f"line {line}: {plain or cause[:1].lower() + cause[1:120]}: {quoted(lines[line - 1].strip())}"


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
