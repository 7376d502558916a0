"""Every kind of activity, by the name that it is stored under, and the teacher's tabs."""

from importlib import import_module
from typing import Any

# Named, not imported: the parts import the room, and the room starts them.
ACTIVITIES = {
    "question": "lead.question:Question",
    "position": "lead.position:Position",
    "lessons": "pace.lessons:Lessons",
    "drills": "pace.drills:Drills",
    "tables": "tables.activity:Tables",
    "slide": "plans.slide:Slide",
    "predict": "dice.predict:Predict",
    "rolls": "dice.rolls:Rolls",
    "outcomes": "dice.outcomes:Outcomes",
    "expect": "dice.expect:Expect",
    "ride": "dice.ride:Ride",
}
TABS = {
    "now": "tabs.now:NowTab",
    "plans": "plans.tab:PlansTab",
    "lead": "lead.tab:LeadTab",
    "pace": "pace.tab:PaceTab",
    "tables": "tables.tab:TablesTab",
    "results": "results.tab:ResultsTab",
    "homework": "homework.tab:HomeworkTab",
    "pupils": "tabs.pupils:PupilsTab",
    "classes": "tabs.classes:ClassesTab",
}


def loaded(name: str) -> Any:
    module, _, attribute = name.partition(":")
    return getattr(import_module(f".{module}", __package__), attribute)
