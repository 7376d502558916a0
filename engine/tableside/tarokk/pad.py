"""The score pad for real cards: an evening worked out from the answers given for each deal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tableside.events import Event, event
from tableside.options import Options
from tableside.tarokk import pad_questions as asked
from tableside.tarokk.facts import impossibilities
from tableside.tarokk.game import GAME
from tableside.tarokk.pad_questions import ALONE, NEEDED, Answers, Question
from tableside.tarokk.settlement import Count, Facts, PagatLast, settled
from tableside.tarokk.terms import (
    BONUSES,
    DECLARERS,
    DEFENDERS,
    SIDES,
    Announcement,
    Carry,
    Terms,
    name_of,
)
from tableside.tarokk.unplayed import Penalty, Void
from tableside.words import Phrase, Seat, phrase


class Row(NamedTuple):
    """One deal. It has no `scores` while an answer is `missing` or there are `problems`."""

    # With what the deal leaves unsaid filled in, so that it stands when its neighbours change.
    answers: Answers
    questions: list[Question]
    # By seat: an icon and what it means.
    badges: list[tuple[int, str, Phrase]]
    out: list[int]
    notes: list[Event]
    times: int
    missing: Sequence[Phrase] = ()
    problems: Sequence[Phrase] = ()
    label: Phrase | None = None
    leaders: Sequence[int] = ()
    lines: Sequence[Event] = ()
    scores: Sequence[int] = ()


PLAYERS = range(4, 7)
TABLE = {"profile": "kegl", "dealer": 0}
table_questions = asked.table_questions
table_answers = asked.table_answers
deal_answers = asked.deal_answers


def reckon(players: int, table: Answers, deals: Sequence[Answers]) -> Iterator[Row]:
    options = Options(GAME.options, {"profile": table["profile"], "players": players})
    dealer, carry = table["dealer"], Carry()
    for given in deals:
        answers = {"dealer": dealer, "outcome": "played", **given}
        terms = Terms(options, answers["dealer"], carry)
        row = _scored(terms, _blank(terms, answers))
        yield row
        mayor, spells = carry
        if answers["outcome"] == "void":
            dealer, spells = terms.dealer, spells + (players,) * terms.profile.void_deals_double
        else:
            dealer, spells = (terms.dealer + 1) % players, tuple(left - 1 for left in spells if left > 1)
        if answers["outcome"] == "played" and row.scores:
            mayor = answers.get("caught", mayor)
        carry = Carry(mayor, spells)


def _blank(terms: Terms, answers: Answers) -> Row:
    out = [seat for seat in range(terms.players) if seat not in terms.seats]
    notes = [event("forehand", "seated", dealer=Seat(terms.dealer), forehand=Seat(terms.seats[0]))]
    badges = [(terms.dealer, "dealer", phrase("pad.dealer"))]
    if out:
        rule = "six-players" if len(out) > 1 else "forehand"
        notes.append(event(rule, "sitting-out", seats=tuple(map(Seat, out))))
    if terms.multiplier > 1:
        notes.append(event("doubled-deals", "doubled-deal", n=terms.multiplier))
    if terms.carry.mayor is not None:
        badges.append((terms.carry.mayor, "hat", phrase("badge.hat")))
    return Row(answers, list(asked.deal_questions(terms, answers)), badges, out, notes, terms.multiplier)


def _scored(terms: Terms, row: Row) -> Row:
    answers, outcome = row.answers, row.answers["outcome"]
    if outcome == "penalty":
        penalty = Penalty(terms._replace(declarer=terms.seats[-1]), ())
        lines = list(penalty.settlement())
        return row._replace(label=phrase("pad.penalty"), lines=lines, scores=penalty.scores)
    if outcome != "played":
        void = Void(terms, (), counts=outcome == "annulled")
        return row._replace(label=phrase("pad.void"), lines=[void.verdict()], scores=void.scores, times=1)
    if missing := [phrase(f"pad.{key}") for key in NEEDED if key not in answers]:
        return row._replace(missing=missing)
    facts = _facts(terms, answers)
    row = row._replace(label=name_of("contract", facts.contract), leaders=facts.declarers)
    named = [*facts.declarers, *(each.seat for each in facts.tarokks), answers.get("caught")]
    causes = [phrase("pad.sits-out", seat=Seat(seat)) for seat in row.out if seat in named]
    if answers["partner"] == answers["declarer"]:
        causes.append(phrase("pad.own-partner", seat=Seat(answers["partner"])))
    if causes := causes or [cause for _, cause in impossibilities(facts)]:
        return row._replace(problems=[phrase("pad.impossible", cause=cause) for cause in causes])
    settlement = settled(facts)
    lines = [line for line in settlement.lines if line.fact("row") is None]
    if "caught" in answers:
        lines.append(event("mayors-hat", "hat", answers["caught"]))
    return row._replace(lines=lines, scores=settlement.scores)


def _facts(terms: Terms, answers: Answers) -> Facts:
    declarers: tuple[Any, ...] = tuple(answers[key] for key in NEEDED[:2] if answers[key] != ALONE)
    caught = answers.get("caught")
    side, _, fate = answers.get("pagat_last", "").partition("-")
    counts = {seat: answers.get(f"tarokks.{seat}") for seat in range(terms.players)}
    return Facts(
        profile=terms.profile,
        seats=terms.seats,
        players=terms.players,
        contract=answers["contract"],
        declarers=declarers,
        points=answers["points"],
        tricks=answers["tricks"],
        game_kontra=answers.get("game_kontra", 0),
        announced=tuple(
            Announcement(each, bonus, answers[f"{each}.{bonus}"])
            for each in SIDES
            for bonus in BONUSES
            if f"{each}.{bonus}" in answers
        ),
        trull=answers.get("trull"),
        four_kings=answers.get("four_kings"),
        xxi_catch=None if caught is None else DEFENDERS if caught in declarers else DECLARERS,
        pagat_last=PagatLast(side, fate == "won") if side else None,
        tarokks=tuple(Count(seat, int(said[0]), said.isdigit()) for seat, said in counts.items() if said),
        multiplier=terms.multiplier,
    )
