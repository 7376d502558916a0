"""What a Tarokk scenario may ask, besides what every card game may."""

from __future__ import annotations

from tableside.cards import tasks
from tableside.tasks import Goal, Question

QUESTIONS: dict[str, Question] = {**tasks.QUESTIONS}
GOALS: dict[str, Goal] = {**tasks.GOALS}
