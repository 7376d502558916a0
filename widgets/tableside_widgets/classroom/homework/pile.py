"""The handed-in files together: which of them count, and what the teacher should know."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from pathlib import PurePosixPath

from tableside.words import Phrase, phrase
from tableside_widgets.classroom.results.heat import Row
from tableside_widgets.classroom.speech import voice

from .marking import Marked


class Pile:
    """`files` are by key, in the order of arrival."""

    def __init__(self, files: Mapping[str, Marked]) -> None:
        self.files = dict(files)
        # Why a file that could be read has no row.
        self._set_aside: dict[str, Phrase] = {}
        counted: dict[str, Marked] = {}
        for key, each in files.items():
            if not each.problem:
                self._place(key, each, counted)
        # By key, in the order of the names, with a folder or a number where two are the same.
        self.labels: dict[str, str] = {}
        names = Counter(each.name for each in counted.values())
        for key in sorted(counted, key=lambda key: counted[key].name.casefold()):
            name, folder = counted[key].name, PurePosixPath(counted[key].file).parent.name
            name = f"{folder}/{name}" if names[name] > 1 and folder not in ("", name) else name
            label, number = name, 1
            while label in self.labels.values():
                number += 1
                label = f"{name} ({number})"
            self.labels[key] = label
        first: dict[str, str] = {}
        self._shared = Counter(
            (first[attempt], key)
            for key in self.labels
            for attempt in files[key].ids
            if first.setdefault(attempt, key) != key
        )

    def _place(self, key: str, new: Marked, counted: dict[str, Marked]) -> None:
        for other, old in list(counted.items()):
            if old.digest == new.digest and (new.ids or old.name == new.name):
                self._set_aside[key] = phrase("homework-note.copy", other=old.file)
                return
            # A later file of the same pupil holds all of the earlier one.
            if old.name == new.name and set(old.ids) <= set(new.ids):
                self._set_aside[other] = phrase("homework-note.older", other=new.file)
                del counted[other]
            elif old.name == new.name and set(new.ids) <= set(old.ids):
                self._set_aside[key] = phrase("homework-note.older", other=old.file)
                return
        counted[key] = new

    def rows(self) -> list[Row]:
        return [Row(label, self.files[key].known) for key, label in self.labels.items()]

    def remarks(self, key: str, lang: str) -> list[str]:
        say, marked = voice(lang), self.files[key]
        if marked.problem:
            return [say("homework-note.damaged", cause=marked.problem.get(lang, marked.problem["en"]))]
        if key in self._set_aside:
            return [say(self._set_aside[key])]
        return [
            *([say("homework-note.untrue", n=marked.untrue)] if marked.untrue else []),
            *([say("homework-note.unjudged", n=marked.unjudged)] if marked.unjudged else []),
            *(
                say("homework-note.shared", n=n, other=self.labels[pair[pair[0] == key]])
                for pair, n in self._shared.items()
                if key in pair
            ),
        ]

    def notes(self, lang: str) -> list[str]:
        return [
            f"{each.file}: {said}" for key, each in self.files.items() for said in self.remarks(key, lang)
        ]

    def summary(self, lang: str) -> str:
        counted = [self.files[key] for key in self.labels]
        unjudged = sum(each.unjudged for each in counted)
        return voice(lang)(
            "homework.summary",
            files=len(counted),
            n=sum(len(each.ids) for each in counted) - unjudged,
            untrue=sum(each.untrue for each in counted),
            unjudged=unjudged,
        )
