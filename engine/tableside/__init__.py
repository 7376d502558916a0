"""Tableside's rules engine. Each game is a package, loaded when first named: `tableside.wallachen`."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from tableside.bots import bot
from tableside.errors import IllegalMove, InputError
from tableside.game import game_names as _game_names
from tableside.phase import CHANCE
from tableside.records import dumps, loads
from tableside.state import State
from tableside.view import View

if TYPE_CHECKING:
    from tableside import kqj as kqj
    from tableside import tallyup as tallyup
    from tableside import tarokk as tarokk
    from tableside import wallachen as wallachen

__all__ = ["CHANCE", "IllegalMove", "InputError", "State", "View", "bot", "dumps", "loads"]


def __getattr__(name: str) -> ModuleType:
    if name in _game_names():
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, *_game_names()]
