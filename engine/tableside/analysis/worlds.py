"""Deals that fit a view, favouring those that fit the bidding too."""

from __future__ import annotations

import math
from contextlib import suppress
from random import Random

from tableside.analysis.analyst import analyst_of
from tableside.cards.game import CardGame, moves_of
from tableside.cards.match import NEW_DEAL, Match
from tableside.cards.sampling import Guess
from tableside.errors import InputError
from tableside.game import Start
from tableside.state import State
from tableside.view import View

_MOST_TRIES = 200


class Worlds:
    """Of a card game's match it gives only the deal under way."""

    def __init__(self, view: View) -> None:
        self.view = view
        starts = [at for at, each in enumerate(view.events) if each.kind == NEW_DEAL]
        self._events = view.events[starts[-1] + 1 :] if starts else view.events
        analyst = analyst_of(view.game)
        others_bid = any(
            each.move and each.stage in analyst.bidding and each.seat != view.seat for each in self._events
        )
        self._rivals = analyst.rivals if others_bid else 1
        if isinstance(view.phase, Match) and not view.phase.running:
            raise InputError("no deal is under way in this view")

    def __call__(self, rng: Random) -> State:
        view, game = self.view, self.view.game
        if not isinstance(game, CardGame):
            return view.sample(rng)
        analyst, deal = analyst_of(game), view.phase.inner
        for _ in range(_MOST_TRIES):
            guesses = []
            for _ in range(self._rivals):
                with suppress(InputError):
                    guesses.append(game.guess(deal, view.seat, self._events, rng))
            if len(guesses) > 1:
                fits = [analyst.fit(guess.dealt, deal, self._events, view.seat) for guess in guesses]
                guesses = rng.choices(guesses, [math.exp(fit - max(fits)) for fit in fits])
            if guesses and (state := self._replayed(game, guesses[0])):
                return state
        raise InputError("no deal was found that fits this view")

    def _replayed(self, game: CardGame, guess: Guess) -> State | None:
        view = self.view
        if view.start.kind == "position":
            state = view.start.again(hands=guess.dealt.hands)
        else:
            dealer = dict(view.start.keywords)["dealer"]
            standing = (
                view.phase.standing if isinstance(view.phase, Match) else game.standing(dealer, view.options)
            )
            start = Start(
                game, "deal", view.options, (*guess.dealt.keywords.items(), ("dealer", standing.dealer))
            )
            state = game.state(start, game.begin(standing, guess.dealt))
        for move in moves_of(self._events, guess.unseen_moves):
            # A guess always fits the cards played, but may miss a rare clue in the calls.
            if state.over or (move not in game.pack.by_name and not state.phase.judge(move).allowed):
                return None
            state = state.advance(move)
        return state if state.phase.masked(view.seat) == view.phase.inner else None
