"""The timeline: step through a game, try other moves, and compare where they lead."""

from __future__ import annotations

from typing import Any

from tableside.cards.game import CardGame
from tableside.state import State
from tableside.words import Seat, Voice, phrase
from tableside_widgets.bench import Bench
from tableside_widgets.scenes.look import Json, Look, action, present
from tableside_widgets.scenes.screen import Notice
from tableside_widgets.surface import Click
from tableside_widgets.timeline_branches import Branch, Branches, played_out

# How many moves of a long branch are listed on either side of the place in it.
_REACH = 60


def slider_at(at: int, length: int, voice: Voice) -> Json:
    steps = (("first", "first"), ("back", "back"), ("forward", "next"), ("last", "first"))
    return {
        "at": at,
        "of": length,
        "label": voice("timeline.place", at=at, of=length),
        "steps": [
            action(do, voice(f"timeline.{do}"), icon, disabled=at == (0 if n < 2 else length))
            for n, (do, icon) in enumerate(steps)
        ],
    }


class Timeline(Bench):
    """A game's moves on an open table. `state` is the moment on show; assign to it to go elsewhere."""

    def __init__(
        self,
        state: State,
        *,
        lang: str = "en",
        seed: int | None = None,
        page: str = "play.ipynb",
        **widget: Any,
    ) -> None:
        """`seed` makes the bots and the dice repeat. `page` is the free-play notebook that links lead to."""
        super().__init__(state, lang, seed, page, **widget)

    @property
    def branches(self) -> tuple[State, ...]:
        """The state at the end of each branch, oldest first."""
        return tuple(branch.states[-1] for branch in self._branches.all)

    def _begin(self, state: State) -> None:
        self._branches = Branches(state)

    def _material(self) -> tuple[State, State]:
        return self._branches.state, self._branches.current.states[-1]

    def _given(self, state: State) -> None:
        if all(branch.shared(state) < 0 for branch in self._branches.all):
            self._begin(state)
        self._take(state)

    def _take(self, state: State) -> None:
        if self._branches.follow(state):
            self._notice = Notice("info", phrase("timeline.forked", n=self._branches.current.number))
        self._table.put(self._branches.state)

    def _acted(self, click: Click) -> bool:
        branches = self._branches
        branch, at = branches.numbered(click.get("branch")), branches.at
        places = {"first": 0, "back": at - 1, "forward": at + 1, "last": len(branch.moves), "switch": at}
        match do := str(click.get("do")):
            case _ if do in places:
                branches.seek(branch, places[do])
            case "seek":
                branches.seek(branch, int(click["at"]))
            case "finish":
                branches.seek(branch, len(branch.moves))
                branches.follow(played_out(branches.state, self._rng))
            case "remove":
                branches.remove(branch)
            case _:
                return False
        self._table.put(branches.state)
        return True

    def _own_drawn(self) -> Json:
        branches, voice = self._branches, self._voice
        return self._framed(
            self._table.screen(),
            slider=slider_at(branches.at, len(branches.current.moves), voice),
            branches=[self._branch(each) for each in branches.all],
            tip=voice("timeline.tip") if len(branches.all) == 1 else None,
        )

    def _branch(self, branch: Branch) -> Json:
        branches, voice, end = self._branches, self._voice, branch.states[-1]
        current, fork = branch is branches.current, branches.fork(branch)
        centre = branches.at if current else len(branch.moves) if fork is None else fork
        listed = range(max(0, centre - _REACH), min(len(branch.moves), centre + _REACH))

        def button(do: str, label: str, icon: str, **more: object) -> Json:
            send = {"do": do, "branch": branch.number}
            return action(f"{do}:{branch.number}", label, icon, **more) | {"send": send}

        buttons = [] if end.over else [button("finish", voice("timeline.finish"), "bot")]
        if len(branches.all) > 1:
            buttons.append(button("remove", voice("timeline.remove"), "close"))
        parting = None
        if fork is not None:
            turn, move = branch.states[fork].turn, self._label(end, branch.moves[fork])
            who = Seat(turn) if isinstance(turn, int) else phrase("timeline.chance")
            parting = voice("timeline.parts", at=fork + 1, who=who, move=move)
        title = button("switch", voice("timeline.branch", n=branch.number), "", pressed=current)
        return present(
            title=title,
            parting=parting,
            moves=[self._move(branch, at, fork) for at in listed],
            outcome=self._outcome(end),
            scores=self._scores(end),
            buttons=buttons,
        )

    def _move(self, branch: Branch, at: int, fork: int | None) -> Json:
        before, move, voice = branch.states[at], branch.moves[at], self._voice
        game, look = before.game, Look(before, voice, deck=self._table.deck)
        card = None
        if isinstance(game, CardGame) and (played := game.pack.by_name.get(move)):
            deck = look.deck or next(iter(game.decks))
            card = {"deck": deck, "suit": look.drawn_as(played.suit), "rank": look.drawn_as(played.rank)}
        seat = before.turn if isinstance(before.turn, int) else None
        label = voice(self._label(before, move))
        who = phrase("timeline.chance") if seat is None else Seat(seat)
        return present(
            id=f"move:{branch.number}:{at + 1}",
            label=label,
            spoken=voice("timeline.parts", at=at + 1, who=who, move=label),
            avatar=seat,
            card=card,
            fork=at == fork or None,
            here=(branch is self._branches.current and at + 1 == self._branches.at) or None,
            send={"do": "seek", "branch": branch.number, "at": at + 1},
        )

    def _outcome(self, end: State) -> str:
        if end.phase.inner.turn is not None or end.before is None:
            return self._voice("timeline.unfinished")
        told = [each for each in end.last_events() if each.fact("strong")]
        return self._voice(told[-1].phrase if told else "setup.over")

    def _scores(self, end: State) -> list[Json]:
        if not end.over and not any(end.scores):
            return []
        voice, look = self._voice, Look(end, self._voice)
        names = {seat: voice(name) for seat, name in look.layout.columns}
        names = names or {seat: look.name(seat) for seat in range(end.players)}
        sign = "+" if min(end.scores) < 0 else ""
        return [{"name": name, "value": voice.inline(end.scores[seat], sign)} for seat, name in names.items()]
