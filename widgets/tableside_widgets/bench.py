"""What the editor and the timeline share: an open table, and a state that leaves as a record or a link."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any

import traitlets

from tableside.cards.dealing import seeded
from tableside.errors import InputError
from tableside.notation import parts
from tableside.records import dumps, loads
from tableside.sharing import from_share_code, is_share_code, share_code
from tableside.state import State
from tableside.words import Phrase, Voice, phrase
from tableside_widgets.bundle import script, styles
from tableside_widgets.open_table import OpenTable
from tableside_widgets.scenes.look import Json, action, present
from tableside_widgets.scenes.screen import Notice, noticed
from tableside_widgets.surface import Click
from tableside_widgets.wording import table_voice
from tableside_widgets.workshop import Workshop


class Bench(Workshop):
    _esm = script("bench/main.js")
    _css = styles("shell", "cards", "dice", "bench")
    _timeless = Workshop._timeless | frozenset({"face", "tab", "back", "forward", "first", "last", "seek"})

    # Not synced: the browser gets a screen, and only clicks come back.
    state = traitlets.Any()

    def __init__(self, state: State, lang: str, seed: int | None, page: str, **widget: Any) -> None:
        self._rng = Random() if seed is None else seeded(seed)
        self._page = page
        self._table = OpenTable(self._whole(state), lang, self._rng)
        self._notice: Notice | None = None
        # The form whose last entry was refused, and why.
        self._problem = ("", "")
        self._begin(state)
        super().__init__(lang, state=state, **widget)
        self.observe(self._assigned, "state")

    @property
    def record(self) -> str:
        """The game on the table, as TOML that `ts.loads` reads."""
        return dumps(self._table.state)

    @property
    def link(self) -> str:
        """The address of this game in free play, relative to the notebook."""
        return f"{self._page}?game={share_code(self._table.state)}"

    def _begin(self, state: State) -> None:
        raise NotImplementedError

    def _take(self, state: State) -> None:
        """Go on to a state that was played, pasted or assigned."""
        raise NotImplementedError

    def _acted(self, click: Click) -> bool:
        """Carry out a click of the widget's own; False leaves it to the table."""
        raise NotImplementedError

    def _material(self) -> tuple[State, State]:
        return self._table.state, self._table.state

    def _whole(self, state: object) -> State:
        if not isinstance(state, State):
            name, given = type(self).__name__, type(state).__name__
            raise InputError(f"{name} needs a game's whole state, such as a deal or a match, not a {given}")
        return state

    @traitlets.validate("state")
    def _checked(self, proposal: Any) -> State:
        return self._whole(proposal.value)

    def _assigned(self, _change: object) -> None:
        if self.state != self._table.state:
            self._notice, self._problem = None, ("", "")
            self._given(self.state)
            if self._making:
                self._make()
            self._redraw()

    def _given(self, state: State) -> None:
        self._take(state)

    @property
    def _voice(self) -> Voice:
        return table_voice(self._table.state.game, self._lang, deck=self._table.deck)

    def _own_clicked(self, click: Click) -> None:
        self._notice, self._problem = None, ("", "")
        try:
            if click.get("do") == "open":
                self._take(self._pasted(str(click["values"]["text"])))
            elif not self._acted(click):
                before = self._table.state
                self._table.clicked(click)
                after, self._table.state = self._table.state, before
                if after is not before:
                    self._take(after)
        except InputError as error:
            said = self._voice("bench.refused", cause=str(error))
            self._problem = (str(click.get("do")), said)
        self.state = self._table.state

    def _pasted(self, text: str) -> State:
        state = from_share_code(text) if is_share_code(text) else loads(text)
        if state.game is not self._table.state.game:
            name = table_voice(state.game, self._lang)("name")
            raise InputError(self._voice.texts["bench.other-game"].format(game=name))
        return state

    @staticmethod
    def _label(state: State, move: str) -> Phrase:
        return phrase("bench.new-deal") if parts(move)[0] == "deal" else state.game.label(move)

    def _form(self, name: str, icon: str, fields: Sequence[Json]) -> Json:
        voice = self._voice
        return {
            "id": name,
            "title": voice(f"bench.{name}.title"),
            "fields": list(fields),
            "submit": action(name, voice(f"bench.{name}.submit"), icon, primary=True),
        }

    def _framed(self, drawn: Json, forms: Sequence[Json] = (), **own: object) -> Json:
        """A table's screen with the bench around it."""
        voice, (place, problem) = self._voice, self._problem
        paste = {"id": "text", "label": voice("bench.open.label"), "value": "", "long": True}
        forms = [*forms, self._form("open", "book", [paste])]
        if self._notice:
            drawn["notice"] = noticed(voice, self._notice)
            drawn["rules"] |= self._table.rules(self._notice.rule)
        if problem and place not in [form["id"] for form in forms]:
            drawn["notice"] = {"tone": "bad", "text": problem}
        words = {key: voice(f"bench.{key}") for key in ("record", "copy-record", "copied", "copy-link")}
        drawn["tools"] = [*drawn["tools"], *([] if "bar" in own else [self._make_button()])]
        refused = {"form": place, "text": problem} if problem else None
        bench = present(forms=forms, problem=refused, record=self.record, link=self.link, words=words, **own)
        return drawn | {"bench": bench}

    def __repr__(self) -> str:
        return repr(self.state)
