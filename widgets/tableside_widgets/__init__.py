"""Tableside's widgets. Each is loaded when first named, so that the command starts without them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tableside_widgets.advisor import Advisor
    from tableside_widgets.ask import Ask
    from tableside_widgets.chart import Chart
    from tableside_widgets.classroom.results.frames import class_results
    from tableside_widgets.editor import Editor
    from tableside_widgets.freeplay import FreePlay
    from tableside_widgets.home import Home
    from tableside_widgets.lesson import Lesson
    from tableside_widgets.making.widget import ScenarioMaker
    from tableside_widgets.practice import Practice
    from tableside_widgets.rulesheet import RuleSheet
    from tableside_widgets.scorepad import ScorePad
    from tableside_widgets.tables import CardTable, DiceTable
    from tableside_widgets.timeline import Timeline

__all__ = [
    "Advisor",
    "Ask",
    "CardTable",
    "Chart",
    "DiceTable",
    "Editor",
    "FreePlay",
    "Home",
    "Lesson",
    "Practice",
    "RuleSheet",
    "ScenarioMaker",
    "ScorePad",
    "Timeline",
    "class_results",
]

_MODULES = {
    "Advisor": "advisor",
    "Ask": "ask",
    "CardTable": "tables",
    "Chart": "chart",
    "DiceTable": "tables",
    "Editor": "editor",
    "FreePlay": "freeplay",
    "Home": "home",
    "Lesson": "lesson",
    "Practice": "practice",
    "RuleSheet": "rulesheet",
    "ScenarioMaker": "making.widget",
    "ScorePad": "scorepad",
    "Timeline": "timeline",
    "class_results": "classroom.results.frames",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
