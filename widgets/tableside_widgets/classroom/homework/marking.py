"""One handed-in file, read and judged."""

from __future__ import annotations

import hashlib
import json
import re
import time
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from tableside.errors import InputError
from tableside.practice.progress import read_progress
from tableside.scenarios.rejudging import Judge
from tableside.words import languages
from tableside_widgets.classroom.results.heat import Known, known_from
from tableside_widgets.classroom.speech import Refused, typed_name
from tableside_widgets.scenes.look import Json

MOST_FILES = 300
_LONGEST_PATH = 200
_LONGEST_NAME = 40
# What the home page calls every file, with the number that a browser adds to a second download.
_USUAL_NAME = re.compile(r"tableside-progress(?:-\d{4}-\d\d-\d\d)?(?: ?\(\d+\))?", re.IGNORECASE)


@dataclass
class Marked:
    file: str
    name: str
    # Why it could not be read, by language.
    problem: dict[str, str] = field(default_factory=dict)
    digest: str = ""
    # A short hash of each attempt's id.
    ids: list[str] = field(default_factory=list)
    known: Known = field(default_factory=dict)
    # The keys of the lesson folder's scenarios that were solved.
    solved: list[str] = field(default_factory=list)
    # Right answers to drills, by game.
    drilled: dict[str, int] = field(default_factory=dict)
    # Answers that the file calls right and the engine wrong.
    untrue: int = 0
    unjudged: int = 0


def is_clutter(file: str) -> bool:
    """What a system leaves in a folder by itself."""
    parts = PurePosixPath(file.lower()).parts
    return any(part.startswith(".") or part in ("__macosx", "thumbs.db", "desktop.ini") for part in parts)


def pupil_name(file: str) -> str:
    """The file's name; or its folder's, as school systems make one a pupil, if it was never renamed."""
    path = PurePosixPath(file)
    stem = re.sub(r"(\.(json|txt))+$", "", path.name, flags=re.IGNORECASE)
    own = re.sub(r" ?\(\d+\)$", "", _USUAL_NAME.sub("", stem)).strip(" \u3000_-")
    return (own or path.parent.name or stem or "?")[:_LONGEST_NAME]


def mark(file: str, data: bytes, judge: Judge) -> tuple[Marked, list[Json]]:
    """`file` is the path inside the chosen folder. The list holds the attempts with the engine's verdicts."""
    file = _legible(file)
    marked = Marked(file, pupil_name(file))
    for lang in languages():
        try:
            claims = read_progress(data, lang)
            break
        except InputError as error:
            marked.problem[lang] = str(error)
    else:
        return marked, []
    marked.digest = _hash(json.dumps(claims, sort_keys=True), 32)
    marked.ids = [_hash(each["id"], 12) for each in claims]
    answers, judged, solved, drilled = [], [], set(), Counter[str]()
    for claim in claims:
        verdict = judge.verdict(claim)
        # In a thread, this lets the class's own work go first.
        time.sleep(0)
        answer: Json = {
            key: claim[key] for key in ("at", "scenario", "game", "task", "answer", "hints") if key in claim
        }
        answer |= {"claimed": claim["right"], "right": None, "rules": []}
        answers.append(answer)
        if verdict is None:
            marked.unjudged += 1
            continue
        answer.update(game=verdict.game, task=verdict.task, right=verdict.right, rules=list(verdict.rules))
        judged.append(claim | answer)
        marked.untrue += claim["right"] and not verdict.right
        if verdict.right and verdict.listed:
            solved.add(claim["scenario"])
        elif verdict.right and claim["scenario"].startswith("drill/"):
            drilled[verdict.game] += 1
    marked.known, marked.solved, marked.drilled = known_from(judged), sorted(solved), dict(drilled)
    return marked, answers


def _legible(file: str) -> str:
    try:
        return typed_name(unicodedata.normalize("NFC", file)[-_LONGEST_PATH:], _LONGEST_PATH)
    except Refused:
        return "?"


def _hash(text: str, length: int) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]
