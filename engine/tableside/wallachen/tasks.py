"""What a Wallachen scenario may ask, besides what every card game may."""

from __future__ import annotations

from tableside.cards import tasks
from tableside.cards.match import NEW_DEAL
from tableside.errors import InputError
from tableside.events import Event
from tableside.notation import named
from tableside.state import State
from tableside.tasks import Answer, Goal, Question, seat_ids
from tableside.wallachen.exchange import Exchange, Switch
from tableside.wallachen.terms import CONTRACTS, PACK, DealPhase, Terms


def _terms(state: State) -> Terms:
    phase = state.phase.inner
    if not isinstance(phase, DealPhase):
        raise InputError("no cards have been dealt in this position")
    return phase.terms


def _latest(state: State, *kinds: str) -> Event:
    found = [each for each in state.events if each.kind in (*kinds, NEW_DEAL)]
    if not found or found[-1].kind == NEW_DEAL:
        raise InputError("that has not been decided yet in this position")
    return found[-1]


def declarer(state: State, seat: int) -> Answer:
    decided = _latest(state, "declares", "all-passed")
    duels = [each for each in state.events if each.rule == "hold"]
    return Answer(
        options=seat_ids(range(state.players)),
        right=frozenset(seat_ids([_terms(state).declaring])),
        working=[*duels, decided],
        hides=frozenset({"turn", "declarer", "contract"}),
    )


def trumps(state: State, seat: int) -> Answer:
    decided = _latest(state, "trumps-set", "no-trumps")
    return Answer(
        options=tuple(f"suit:{suit}" for suit in (*PACK.suits, "none")),
        right=frozenset([f"suit:{tasks.table_of(state).order.trump or 'none'}"]),
        working=[decided],
        hides=frozenset({"trumps", "winner"}),
    )


def winning_card(state: State, seat: int) -> Answer:
    return tasks.winning_card_by_rank(state, seat, "ranks")


def declare(first: State, now: State, seat: int, contract: str | None = None) -> bool | None:
    """Win the auction, at this contract if one is named."""
    terms = _terms(now)
    wanted = contract and named(contract, "contract", CONTRACTS)
    return None if terms.declarer is None else terms.declarer == seat and wanted in (None, terms.contract)


def play_contract(first: State, now: State, seat: int, contract: str) -> bool | None:
    """Begin the play as declarer of this contract."""
    return None if isinstance(now.phase.inner, Exchange | Switch) else declare(first, now, seat, contract)


def make_trumps(first: State, now: State, seat: int, suit: str) -> bool | None:
    wanted, play = PACK.suit(suit), tasks.card_play(now)
    return play.trick.order.trump == wanted if play and (play.trick.cards or play.done) else None


def make_void(first: State, now: State, seat: int, suit: str) -> bool | None:
    """Come out of the exchange with no card of this suit."""
    unwanted, phase = PACK.suits[PACK.suit(suit)], now.phase.inner
    if not isinstance(phase, Switch):
        return None
    return phase.turn == seat and not phase.hands[seat] & unwanted


QUESTIONS = tasks.QUESTIONS | {
    "declarer": Question("choose", declarer),
    "trumps": Question("choose", trumps),
    "winning-card": Question("choose", winning_card),
}
GOALS: dict[str, Goal] = tasks.GOALS | {
    "declare": declare,
    "contract": play_contract,
    "trumps": make_trumps,
    "void": make_void,
}
