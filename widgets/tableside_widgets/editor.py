"""The editor: change the cards, the dice or the options of a game, and keep its moves."""

from __future__ import annotations

from typing import Any

from tableside.cards.game import CardGame
from tableside.state import State
from tableside.words import Phrase, phrase
from tableside_widgets.bench import Bench
from tableside_widgets.editor_edits import Edited, as_dealt, redealt, swapped, with_options
from tableside_widgets.editor_rack import rack
from tableside_widgets.scenes.look import Json, Look, action
from tableside_widgets.scenes.screen import Notice
from tableside_widgets.setup_panel import panel, shown_values, typed_options
from tableside_widgets.surface import Click


class Editor(Bench):
    """A game with everything open to change. `state` follows the edits; assign to it to edit another."""

    _is_for_making = False

    def __init__(
        self,
        state: State,
        *,
        lang: str = "en",
        seed: int | None = None,
        page: str = "play.ipynb",
        **widget: Any,
    ) -> None:
        """`seed` makes new deals and rolls repeat. `page` is the free-play notebook that links lead to."""
        super().__init__(state, lang, seed, page, **widget)

    def _begin(self, state: State) -> None:
        self._earlier: list[State] = []
        self._tab = "cards"
        self._moved: tuple[str, ...] = ()

    def _take(self, state: State) -> None:
        if state != self._table.state:
            self._earlier.append(self._table.state)
        self._moved = ()
        self._table.put(state)

    def _acted(self, click: Click) -> bool:
        state, self._moved = self._table.state, ()
        match click.get("do"):
            case "tab":
                self._tab = str(click["tab"])
            case "undo":
                self._table.put(self._earlier.pop() if self._earlier else state)
            case "swap":
                assert isinstance(state.game, CardGame)
                one, other = (state.game.pack.card(card) for card in click["cards"])
                self._edit(swapped(state, one, other), phrase("editor.swapped", one=one, other=other))
                self._moved = (one, other)
            case "deal":
                where = str(click.get("values", {}).get("where", ""))
                self._edit(redealt(state, where, self._rng), phrase("editor.dealt"))
                self._tab = "cards"
            case "options":
                self._edit(with_options(state, typed_options(click["values"])), phrase("editor.changed"))
            case "restart":
                self._take(state.start.again())
            case _:
                return False
        return True

    def _edit(self, edited: Edited, done: Phrase) -> None:
        state, dropped = edited
        self._take(state)
        kept = len(state.moves)
        if dropped:
            ruling = state.why(dropped[0])
            facts = {"at": kept + 1, "of": kept + len(dropped), "move": self._label(state, dropped[0])}
            said = phrase("editor.stopped", done=done, why=self._voice(ruling.phrase), **facts)
            self._notice = Notice("info", said, ruling.rule)
        else:
            self._notice = Notice("good", phrase("editor.kept", done=done, n=kept) if kept else done)

    def _own_drawn(self) -> Json:
        table, voice = self._table, self._voice
        state, drawn, found = table.state, table.screen(), as_dealt(table.state)
        bar = []
        if found:
            tabs = (("cards", "swap"), ("play", "play"))
            bar += [
                action(f"tab:{tab}", voice(f"editor.tab-{tab}"), icon, pressed=tab == self._tab)
                | {"send": {"do": "tab", "tab": tab}}
                for tab, icon in tabs
            ]
        if found and self._tab == "cards":
            look = Look(state, voice, deck=table.deck, marks=dict.fromkeys(self._moved, "new"))
            tools = [tool for tool in drawn["tools"] if tool["id"] == "deck"]
            drawn = {
                "table": rack(*found, look),
                "log": drawn["log"],
                "rules": drawn["rules"],
                "tools": tools,
            }
        bar.append(action("undo", voice("editor.undo"), "undo", disabled=not self._earlier))
        bar.append(action("restart", voice("editor.restart"), "restart", disabled=state.before is None))
        bar.append(self._make_button(primary=self._is_for_making))
        return self._framed(drawn, self._forms(state), bar=bar)

    def _forms(self, state: State) -> list[Json]:
        voice = self._voice
        fields = panel(state.game, voice, shown_values(state.options), (), cancel=False)["fields"]
        forms = [self._form("options", "settings", [each for each in fields if each["id"] in state.options])]
        if isinstance(state.game, CardGame):
            where = {"id": "where", "label": voice("bench.deal.label"), "help": voice("bench.deal.help")}
            forms.insert(0, self._form("deal", "cards", [where | {"value": "", "wide": True}]))
        return forms
