"""A folder of progress files, with no class running."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from tableside.errors import InputError
from tableside.game import find_game
from tableside.practice.progress import MOST_BYTES
from tableside.scenarios.rejudging import Judge
from tableside_widgets.classroom.results.heat import columns, games_in, percent, weakest_first
from tableside_widgets.classroom.speech import game_title, voice
from tableside_widgets.scenes.look import Json

from .marking import MOST_FILES, Marked, is_clutter, mark, pupil_name
from .pile import Pile


def read_folder(folder: Path, lessons: Path) -> tuple[Pile, list[tuple[str, list[Json]]]]:
    """With each row's name and judged answers."""
    if not folder.is_dir():
        cause = "this is a file; give the folder that holds it" if folder.exists() else "no such folder"
        raise InputError(f"{folder}: {cause}")
    found = (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*")) if path.is_file())
    files = [file for file in found if not is_clutter(file)]
    if not files:
        raise InputError(f"{folder}: no progress files here")
    if len(files) > MOST_FILES:
        raise InputError(f"{folder}: {len(files)} files are too many; the limit is {MOST_FILES}")
    judge, marked, answers = Judge(lessons), {}, {}
    for file in files:
        try:
            with (folder / file).open("rb") as opened:
                marked[file], answers[file] = mark(file, opened.read(MOST_BYTES + 1), judge)
        except OSError as error:
            marked[file] = Marked(file, pupil_name(file), {"en": str(error.strerror)})
    pile = Pile(marked)
    return pile, [(label, answers[key]) for key, label in pile.labels.items()]


def summary_lines(pile: Pile, lang: str) -> Iterator[str]:
    """Each game's rules, the weakest first; then what to know about the files."""
    say, rows = voice(lang), pile.rows()
    yield pile.summary(lang)
    for game in games_in(rows):
        rules, tried = find_game(game).rules, [each for each in columns(rows, game) if each.people]
        weak = weakest_first(tried)
        yield from ("", game_title(game, lang))
        yield (
            say("results.weakest", rule=rules[weak[0].rule].title(lang)) if weak else say("results.flawless")
        )
        for each in (*weak, *(each for each in tried if not each.wrong)):
            share = f"{each.right}/{each.right + each.wrong}"
            yield f"{percent(each):>5}% {share:>9}  {rules[each.rule].title(lang)} [{each.rule}]"
    if notes := pile.notes(lang):
        yield from ("", *notes)
