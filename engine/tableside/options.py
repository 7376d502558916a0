"""A game's options: what may be chosen, and what was."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tableside.errors import InputError, quoted, refuse_unknown
from tableside.notation import tidy, whole_number


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    default: Any
    # From what was typed to the clean value: hashable, made of what TOML holds, and readable again.
    read: Callable[[Any], Any]
    # What the set-up panel offers. Without a menu it shows a switch for a flag, else a line to type in.
    menu: tuple[Any, ...] = ()
    advanced: bool = False


def flag(name: str, default: bool = False, *, advanced: bool = False) -> Option:
    def read(value: object) -> bool:
        typed = tidy(str(value)).lower()
        if typed not in ("true", "false"):
            raise InputError(f"option {name} must be true or false, not {quoted(value)}")
        return typed == "true"

    return Option(name, default, read, advanced=advanced)


def number(name: str, default: int, low: int, high: int, menu: Sequence[int] = ()) -> Option:
    def read(value: object) -> int:
        return whole_number(value, f"option {name}", low, high)

    return Option(name, default, read, tuple(menu or range(low, high + 1)))


def one_of(name: str, *choices: str, advanced: bool = False) -> Option:
    """The first choice is the default."""

    def read(value: object) -> str:
        typed = tidy(str(value)).lower()
        if typed not in choices:
            raise InputError(f"option {name} must be one of {', '.join(choices)}, not {quoted(value)}")
        return typed

    return Option(name, choices[0], read, choices, advanced)


class Options(Mapping[str, Any]):
    """A clean value for every option of a game."""

    __slots__ = ("_values", "changed")

    def __init__(self, offered: Sequence[Option], given: Mapping[str, object]) -> None:
        by_name = {option.name: option for option in offered}
        self._values = {option.name: option.default for option in offered}
        refuse_unknown("option", given, by_name)
        for name, value in given.items():
            self._values[name] = by_name[name].read(value)
        self.changed = {name: value for name, value in self.items() if value != by_name[name].default}

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(tuple(self._values.values()))

    def __repr__(self) -> str:
        return repr(self._values)
