"""Advice on a remembered hand: pick the cards, enter the calls, and see what each move is worth."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import tableside
from tableside.cards.game import CardGame
from tableside.cards.memory import read_memory
from tableside.cards.pack import Card
from tableside.cards.seeing import Impossible, Undrawn
from tableside.errors import InputError
from tableside.game import find_game
from tableside.notation import parts, whole_number
from tableside.view import View
from tableside_widgets.advisor_recall import Recall
from tableside_widgets.advisor_screen import AdvisorScreen
from tableside_widgets.bundle import script, styles
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click, Surface

if TYPE_CHECKING:
    import pandas as pd


class Advisor(Surface):
    """It takes the arguments of a game's `seen`; whatever is left out is asked for."""

    _esm = script("advisor/main.js")
    _css = styles("shell", "cards", "advisor")
    # Cards are picked faster than the screens come back.
    _timeless = frozenset({"hello", "pick"})

    def __init__(
        self,
        game: object,
        hand: object = None,
        seat: object = 0,
        moves: object = None,
        lang: str = "en",
        *,
        drawn: object = None,
        stock: object = None,
        turned: object = None,
        dealer: object = None,
        **options: Any,
    ) -> None:
        found = find_game(game)
        if not isinstance(found, CardGame):
            raise InputError(f"Advisor is for card games; for {found.name} there is ts.advise")
        standing = found.standing(dealer, options)
        recall = Recall(
            found, standing.dealer, whole_number(seat, "seat", 0, found.seats - 1), (), options=options
        )
        if hand is not None:
            cards = {"drawn": drawn, "stock": stock, "turned": turned}
            view = found.seen(hand, seat, moves, **cards, dealer=dealer, **options)
            memory = read_memory(found, view.seat, hand, drawn, stock, turned)
            recall = Recall.of(view, memory)
            recall = recall.after() if recall.dealt else replace(recall, moves=())
        elif moves or drawn or stock or turned:
            raise InputError("hand: give the hand too, or leave out the moves and the other cards")
        self._recall, self._picking = recall, not recall.dealt
        # The cards chosen so far for a discard.
        self._chosen: list[Card] = []
        self._advice: pd.DataFrame | None = None
        self._thinking, self._refusal = False, ""
        super().__init__(lang)

    @property
    def view(self) -> View | None:
        """The view as entered; None while cards are missing."""
        return self._recall.view

    @property
    def advice(self) -> pd.DataFrame | None:
        """The table of `ts.advise`, worked out when first asked for; None unless it is your turn."""
        view = self.view
        if self._advice is None and view and view.legal():
            self._thinking = True
            self._redraw()
            try:
                self._advice = tableside.advise(view)
            finally:
                self._thinking = False
                self._redraw()
        return self._advice

    def _drawn(self) -> Json:
        screen = AdvisorScreen(self._recall, self._lang)
        page = (
            screen.picking() if self._picking else screen.playing(self._chosen, self._advice, self._thinking)
        )
        return screen.around() | page | {"refusal": self._refusal}

    def _clicked(self, click: Click) -> None:
        recall, self._refusal = self._recall, ""
        pack = recall.game.pack
        match click:
            case {"do": "pick", "value": str(name)} if name in pack.by_name:
                self._pick(pack.by_name[name])
            case {"do": "seat", "value": int(seat)} if (
                seat in range(recall.game.seats) and seat != recall.seat
            ):
                self._become(replace(recall, seat=seat, moves=(), drawn=()))
            case {"do": "move", "value": str(move)} if recall.view and not self._picking:
                self._move(move)
            case {"do": "undo"}:
                self._become(recall.undone())
            case {"do": "cards"}:
                self._picking = True
            case {"do": "clear"} if self._picking:
                self._become(replace(recall, hand=(), turned=None, drawn=(), moves=()))
            case {"do": "done"} if recall.dealt:
                self._picking = False
                self._keep_possible_moves()
            case {"do": "advise"}:
                _ = self.advice

    def _become(self, recall: Recall) -> None:
        self._recall, self._advice, self._chosen = recall, None, []

    def _move(self, move: str) -> None:
        try:
            self._become(self._recall.after(move))
        except Impossible as refused:
            self._refusal = AdvisorScreen(self._recall, self._lang).refusal(refused.ruling)
        except InputError:
            self._refusal = AdvisorScreen(self._recall, self._lang).voice("advisor.unknowable")

    def _pick(self, card: Card) -> None:
        recall = self._recall
        if self._picking:
            hand, turned = recall.hand, recall.turned
            if card == turned:
                turned = None
            elif card in hand or len(hand) < recall.game.hand_size:
                hand = _toggled(hand, card)
            elif recall.game.turns_card:
                turned = card
            else:
                self._refusal = AdvisorScreen(recall, self._lang).voice("advisor.full")
                return
            self._become(replace(recall, hand=hand, turned=turned, drawn=()))
        elif isinstance(recall.outcome, Undrawn) and card not in (*recall.hand, recall.turned):
            try:
                self._become(replace(recall, drawn=_toggled(recall.drawn, card)).after())
            except Impossible as refused:
                self._refusal = AdvisorScreen(recall, self._lang).refusal(refused.ruling)
        elif recall.view and (due := recall.discards_due):
            self._chosen = list(_toggled(tuple(self._chosen), card))
            if len(self._chosen) == due:
                move, self._chosen = f"{parts(recall.offered[0])[0]}:{','.join(self._chosen)}", []
                self._move(move)

    def _keep_possible_moves(self) -> None:
        """With other cards, the moves stay as far as they could still have been made."""
        typed, recall = self._recall.moves, replace(self._recall, moves=())
        for move in typed:
            try:
                longer = replace(recall, moves=(*recall.moves, move))
                recall, view = longer, longer.view
            except InputError:
                break
            if view is None:
                break
        self._recall = recall.after()


def _toggled(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    return tuple(each for each in cards if each != card) if card in cards else (*cards, card)
