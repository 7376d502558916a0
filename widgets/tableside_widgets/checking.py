"""`tableside check`: a folder's scenarios, notebooks, courses and class plans."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from tableside.errors import InputError
from tableside.game import find_game
from tableside.scenarios.check import Report, check_folder
from tableside.scenarios.notebooks import Code, notebooks_in
from tableside.words import languages
from tableside_widgets.classroom.library import Library
from tableside_widgets.classroom.plans.reading import check_plan, plan_files, read_plan
from tableside_widgets.terminal import show, wrapped

# A longer list of untaught rules would bury the problems of a small course.
_MOST_LISTED = 10


def run_check(folder: Path, *, as_json: bool) -> int:
    report = check_folder(folder)
    library = Library(folder)
    about_courses = [
        each for each in library.problems if each.lower().partition(": ")[0].endswith("course.toml")
    ]
    found = [*about_courses, *report.problems, *_unlisted(library)]
    report.problems = list(dict.fromkeys([*found, *_plan_problems(library, sound=not report.problems)]))
    if as_json:
        print(json.dumps(report.to_dict()))
    else:
        show(_lines(report))
    return 1 if report.problems else 0


def _unlisted(library: Library) -> Iterator[str]:
    """Lessons that would work, but that nobody can reach from the home page or in class."""
    listed = {each.path for lesson in library.lessons.values() for each in lesson.listings.values()}
    courses = {course.folder for course in library.courses}
    for notebook in notebooks_in(library.folder):
        inside = notebook.parent in courses or notebook.parent.parent in courses
        named_well = notebook.parent.name in languages() and notebook.name[0].isdigit()
        if notebook in listed or named_well or not inside or notebook.name.startswith("index."):
            continue
        try:
            shows = any(Code(notebook).calls("Lesson"))
        except InputError:
            continue
        if shows:
            folders = " or ".join(f"{lang}/" for lang in languages())
            yield (
                f"{notebook.relative_to(library.folder).as_posix()}: the home page does not list it; "
                f"keep it in {folders} under a name such as 02-trumps.ipynb"
            )


def _plan_problems(library: Library, *, sound: bool) -> Iterator[str]:
    for path in plan_files(library):
        try:
            check_plan(read_plan(path), library)
        except InputError as error:
            # A lesson that fails has been reported in its own place.
            if sound or ".ipynb, cell " not in str(error):
                yield f"{path.relative_to(library.folder).as_posix()}: {error}"


def _lines(report: Report) -> Iterator[str]:
    yield from report.problems
    if report.problems and report.games:
        yield ""
    for name, found in report.games.items():
        untaught, rules = found["untaught"], len(find_game(name).rules)
        taught = f"not taught: {', '.join(untaught)}" if untaught else "every rule taught"
        if len(untaught) > _MOST_LISTED:
            taught = f"{rules - len(untaught)} of its {rules} rules taught (--json lists the others)"
        yield from wrapped(f"{name}: {_counted(found['scenarios'], 'scenario')}; {taught}", hanging="    ")
    yield f"{_counted(len(report.problems), 'problem')}."


def _counted(count: int, thing: str) -> str:
    return f"{count or 'No'} {thing}{'' if count == 1 else 's'}"
