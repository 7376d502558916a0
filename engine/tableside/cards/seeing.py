"""A view from one remembered hand and the moves so far."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random
from typing import TYPE_CHECKING

from tableside.cards.memory import Memory
from tableside.cards.pack import Card
from tableside.cards.witness import Witness, received
from tableside.errors import IllegalMove, InputError, quoted
from tableside.events import HIDDEN_MOVE
from tableside.notation import Word, parts, readings, split_line
from tableside.state import State
from tableside.view import View

if TYPE_CHECKING:
    from tableside.cards.game import CardGame

_DISCARD = "discard"
_MOST_WORDS = 400


class Impossible(IllegalMove):
    """A move of a remembered deal that cannot have been made."""

    def __init__(self, refused: IllegalMove, place: str) -> None:
        super().__init__(refused.move, refused.ruling)
        self.args, self.place = (refused, place), place

    def __str__(self) -> str:
        return f"{self.place}: {super().__str__()}"


class Undrawn(InputError):
    """The seat draws `count` cards that have not been named."""

    def __init__(self, message: str, count: int = 0) -> None:
        super().__init__(message)
        self.count = count


def seen(game: CardGame, memory: Memory, moves: object, like: State) -> View:
    """`like` is any deal with the right dealer and options."""
    if moves is not None and not isinstance(moves, Iterable):
        raise InputError(f"moves are text, such as 'pass', not {quoted(moves)}")
    line = split_line(moves if isinstance(moves, str) else " ".join(map(str, moves or ())))
    if len(line) > _MOST_WORDS:
        raise InputError("moves: there are more than one deal can have")
    rng, given = Random(0), len(memory.hand)
    first = sum(len(each.fact("cards")) for each in like.view(memory.seat).events if each.kind == "dealt")
    if given not in (game.hand_size, first):
        raise InputError(f"hand: expected {game.hand_size} cards, found {given}")
    # A first packet alone will do while the rest is still to come.
    unused = game.pack.all - game.pack.of([*memory.hand, *memory.drawn, *memory.stock])
    dealt = memory._replace(hand=(*memory.hand, *unused)[: game.hand_size]).some_deal(game, rng)
    witness = Witness(game, memory, like.start.again(**dealt.keywords), rng)
    while not line and given > first and (unsaid := game.unsaid(witness.state.phase)):
        witness.play(unsaid)
    at = count = 0
    while at < len(line):
        count += 1
        try:
            at = _next_move(witness, line, at)
        except IllegalMove as error:
            state = witness.state
            place = f"move {count}" + ("" if state.over else f", by seat {state.turn}")
            raise Impossible(error, place) from None
    return witness.state.view(memory.seat)


def as_told(view: View) -> Iterator[str]:
    """The moves from which `seen` makes this view again."""
    told = {each.seat: each for each in view.events if each.rule == "discards-shown"}
    for each in view.events:
        if each.move == HIDDEN_MOVE and (news := told.get(each.seat)):
            cards = [*news.fact("cards"), *["T"] * news.fact("n")][: news.fact("n")]
            yield f"{_DISCARD}:" + ",".join([*cards, *HIDDEN_MOVE * (each.fact("n") - len(cards))])
        elif each.move:
            yield each.move


def _next_move(witness: Witness, line: list[Word], at: int) -> int:
    """Make the move at this word, after any that were left out, and give the index of the next word."""
    game, seat = witness.game, witness.memory.seat
    typed, end = next(readings(line, at))
    verb = line[at].text.lower()
    while True:
        state = witness.state
        legal = state.legal()
        due = len(parts(legal[0])[1]) if legal and parts(legal[0])[0] == _DISCARD else 0
        if due and state.turn != seat:
            named, told, stop = _discarded(game, line, at, due)
            mine = set(named) & set(received(state, witness.memory.seat))
            if verb in (HIDDEN_MOVE, _DISCARD) and not mine:
                witness.discard(named, told)
                return stop
            if verb == _DISCARD or state.why(typed).rule in ("wrong-phase", _DISCARD):
                witness.discard([], 0)
                continue
        elif (unsaid := game.unsaid(state.phase)) and not _is_offered(state, typed):
            _play(witness, unsaid)
            continue
        break
    if due and state.turn == seat and verb in (HIDDEN_MOVE, _DISCARD) and ":" not in typed:
        raise InputError("moves: name your own discards, as in " + quoted(legal[0]))
    try:
        move, end = state.next_move(line, at)
    except IllegalMove as error:
        if state.turn == seat or error.rule in ("unknown-move", "game-over"):
            raise
        move = game.read_move(*parts(typed))
    _play(witness, move)
    return end


def _is_offered(state: State, typed: str) -> bool:
    """Whether a move belongs to this moment, be it allowed or not."""
    try:
        verb = parts(state.game.read_move(*parts(typed)))[0]
    except InputError:
        return typed.lower() not in (HIDDEN_MOVE, _DISCARD) and not typed.lower().startswith(_DISCARD + ":")
    return verb in state.phase.moves()


def _discarded(game: CardGame, line: list[Word], at: int, due: int) -> tuple[list[Card], int, int]:
    """The cards named in a discard, how many are of the kind that is told, and the index after it."""
    named, told, stop = list[Card](), 0, at + 1
    for word in line[stop : stop + due] if ":" in line[at].gap else ():
        name = word.text.upper()
        if name in game.pack.typed:
            named.append(game.pack.typed[name])
            told += bool(named[-1].bit & game.told_discards)
        elif game.pack.suits.get(name) == game.told_discards:
            told += 1
        elif name != HIDDEN_MOVE:
            break
        stop += 1
    return named, told, stop


def _play(witness: Witness, move: str) -> None:
    """Make a move, unless the seat would then be shown cards that nobody has named."""
    witness.play(move)
    memory, state = witness.memory, witness.state
    known, got = {*memory.hand, *memory.drawn, *memory.stock}, received(state, witness.memory.seat)
    if len(memory.hand) < witness.game.hand_size <= len(got):
        raise InputError(f"hand: expected {witness.game.hand_size} cards, found {len(memory.hand)}")
    if not known.issuperset(got):
        count = len(set(got[witness.game.hand_size :]) - set(memory.stock))
        raise Undrawn(
            f"drawn: after {quoted(move)} seat {memory.seat} draws {count}; name them with drawn=", count
        )
    if len(got) > witness.game.hand_size and (extra := [card for card in memory.drawn if card not in got]):
        raise InputError(f"drawn: seat {memory.seat} drew fewer cards than that; {extra[0]} is one too many")
    for each in state.last_events():
        shown = each.seen_by(memory.seat)
        if shown.kind in witness.game.shows_hands and not known.issuperset(shown.fact("cards")):
            raise InputError(f"moves: {quoted(move)} shows you another hand; give the whole deal to deal()")
