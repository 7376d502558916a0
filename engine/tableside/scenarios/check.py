"""Proving a folder of lessons."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tableside.errors import InputError, unknown
from tableside.scenarios.notebooks import embeds
from tableside.scenarios.proving import faults
from tableside.scenarios.reading import each_scenario
from tableside.scenarios.scenario import Scenario
from tableside.words import languages


@dataclass
class Report:
    problems: list[str] = field(default_factory=list)
    # By game: how many scenarios it has, and the rules that no sound and embedded one teaches.
    games: dict[str, dict[str, Any]] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return {"problems": self.problems, "games": self.games}


def check_folder(folder: Path) -> Report:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    check = _Check(folder.resolve())
    if not check.files and not check.notebooks:
        raise InputError(f"{folder}: no lessons here (no notebook, and no scenarios/*.toml)")
    return check.report()


class _Check:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notebooks = self._found("*.ipynb")
        self.files = [path for path in self._found("*.toml") if path.parent.name == "scenarios"]
        self.problems: list[str] = []
        self.broken: set[Path] = set()
        self.scenarios = {path: self._load(path) for path in self.files}
        # The languages in which notebooks show each scenario.
        self.shown: defaultdict[Scenario, set[str]] = defaultdict(set)

    def _found(self, pattern: str) -> list[Path]:
        paths = sorted(self.folder.rglob(pattern))
        return [
            path for path in paths if not any(p.startswith(".") for p in path.relative_to(self.folder).parts)
        ]

    def _say(self, path: Path, problem: object) -> None:
        place = path.relative_to(self.folder) if path.is_relative_to(self.folder) else path
        self.problems.append(f"{place.as_posix()}: {problem}")

    def _load(self, path: Path) -> dict[str, Scenario]:
        loaded = {}
        for each in each_scenario(path):
            if isinstance(each, InputError):
                self._say(path, each)
                self.broken.add(path)
            else:
                loaded[each.id] = each
        return loaded

    def _embedded(self, notebook: Path) -> Iterator[Scenario]:
        for file, ids, lang in embeds(notebook):
            if not file.is_file():
                self._say(notebook, unknown("scenario file", file.name, (path.name for path in self.files)))
                continue
            if file not in self.scenarios:
                self.scenarios[file] = self._load(file)
            if notebook.parent.name in languages() and lang != notebook.parent.name:
                self._say(notebook, f"shows {file.name} in {lang!r}; add lang={notebook.parent.name!r}")
            known = self.scenarios[file]
            for name in ids or known:
                if name in known:
                    self.shown[known[name]].add(lang)
                    yield known[name]
                elif file not in self.broken:
                    self._say(notebook, unknown(f"scenario in {file.name}", name, known))

    def _check_notebooks(self) -> None:
        embedded: dict[Path, list[Scenario]] = {}
        for notebook in self.notebooks:
            try:
                embedded[notebook] = list(self._embedded(notebook))
            except InputError as error:
                self._say(notebook, error)
        for notebook, own in embedded.items():
            folders = [notebook.parent.parent / lang for lang in languages()]
            for twin in (folder / notebook.name for folder in folders if folder.is_dir()):
                if notebook.parent not in folders or not twin.is_relative_to(self.folder):
                    continue
                if not twin.exists():
                    self._say(notebook, f"has no twin in {twin.parent.name}/")
                for scenario in own if twin in embedded else ():
                    if scenario not in embedded[twin]:
                        self._say(twin, f"lacks scenario {scenario.id!r}, which {notebook.parent.name}/ has")

    def _missing_texts(self, scenario: Scenario) -> Iterator[str]:
        if not scenario.prompt:
            yield "has no prompt"
        texts = {
            "prompt": scenario.prompt,
            "hints": scenario.hints,
            "after": scenario.after,
            "notes": scenario.notes,
        }
        for name, by_language in texts.items():
            for lang in sorted(self.shown[scenario]):
                if by_language and not by_language.get(lang):
                    yield f"has no {name}.{lang}"

    def report(self) -> Report:
        self._check_notebooks()
        games: dict[str, dict[str, Any]] = {}
        for path, scenarios in self.scenarios.items():
            for scenario in scenarios.values():
                found = [*faults(scenario), *self._missing_texts(scenario)]
                if self.notebooks and not self.shown[scenario]:
                    found.append("no notebook shows it")
                for fault in found:
                    self._say(path, f"scenario {scenario.id!r}: {fault}")
                game = scenario.state.game
                entry = games.setdefault(game.name, {"scenarios": 0, "untaught": list(game.rules)})
                entry["scenarios"] += 1
                entry["untaught"] = [
                    rule for rule in entry["untaught"] if found or rule not in scenario.teaches
                ]
        return Report(self.problems, games)
