"""The half of the homework tab that takes files in and shows what they hold."""

from __future__ import annotations

from collections.abc import Sequence

from tableside.practice.progress import MOST_BYTES
from tableside_widgets.classroom import panels
from tableside_widgets.classroom.results.heat_view import HeatView
from tableside_widgets.classroom.results.tab import downloads
from tableside_widgets.classroom.speech import voice
from tableside_widgets.classroom.teacher_page import TeacherPage
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click

from .inbox import Inbox
from .marking import MOST_FILES, Marked
from .pieces import Piece
from .pile import Pile


class HandedIn:
    def __init__(self, desk: TeacherPage) -> None:
        self._desk, self._heat = desk, HeatView(desk)
        self.inbox = Inbox(desk.host.room.store)

    def panels(self, chosen: Sequence[Piece], lang: str) -> list[Json]:
        say, pile = voice(lang), self.inbox.pile()
        upload = {
            "kind": "upload",
            "id": "upload",
            "to": f"homework/file?class={self._desk.host.room.code}",
            "most_bytes": MOST_BYTES,
            "most_files": MOST_FILES,
            "words": {name: say(f"homework-upload.{name}") for name in ("help", "folder", "files", "failed")}
            | {"busy": say("homework-upload.busy"), "many": say("homework.too-many", most=MOST_FILES)},
        }
        if not pile.files:
            return [upload]
        noted = sum(bool(pile.remarks(key, lang)) for key in pile.files)
        clear = panels.button(
            "discard-all", say("homework.discard-all"), "cross", ask=say("homework.ask-all")
        )
        return [
            upload,
            panels.text(pile.summary(lang), id="summary"),
            *([panels.text(say("homework.noted", n=noted), "bad", id="noted")] if noted else []),
            *self._heat.panels(pile.rows(), lang),
            panels.group(
                "card",
                _register(pile, chosen, lang),
                panels.buttons(clear),
                title=say("homework.who"),
                id="who",
            ),
            downloads(lang, "homework-answers", "homework-heatmap"),
        ]

    def clicked(self, click: Click) -> None:
        if click.get("do") == "discard":
            self.inbox.remove(click.get("key"))
        elif click.get("do") == "discard-all":
            self.inbox.remove(*self.inbox.pile().files)
        else:
            self._heat.clicked(click)


def _register(pile: Pile, chosen: Sequence[Piece], lang: str) -> Json:
    """A row for every file, those that do not count first."""
    say, rows = voice(lang), list[list[str | Json]]()
    for key in (*(key for key in pile.files if key not in pile.labels), *pile.labels):
        marked, label = pile.files[key], pile.labels.get(key)
        ask = say("homework.ask", file=marked.file)
        file = "" if marked.file == f"{label}.json" else marked.file
        rows.append(
            [
                {"text": label, "note": file} if label else {"text": marked.file, "tone": "soft"},
                *(_done(marked, piece, lang) if label else "" for piece in chosen),
                {"text": " ".join(pile.remarks(key, lang)), "tone": "bad"},
                {"buttons": [panels.button("discard", say("homework.discard"), send={"key": key}, ask=ask)]},
            ]
        )
    head = [say("homework.file"), *(piece.full_title(lang) for piece in chosen), say("homework.remarks")]
    return panels.grid(say("homework.who"), [*head, say("homework.discard")], rows, id="register")


def _done(marked: Marked, piece: Piece, lang: str) -> Json:
    say = voice(lang)
    if piece.game:
        right = marked.drilled.get(piece.game, 0)
        return {"text": say("homework.drilled", n=right), "tone": "good" if right else "soft"}
    solved, of = len(piece.scenarios.intersection(marked.solved)), len(piece.scenarios)
    if of and solved == of:
        return {"text": say("homework.done"), "tone": "good"}
    return {"text": f"{solved}/{of}" if of else "–", "tone": "gold" if solved else "soft"}
