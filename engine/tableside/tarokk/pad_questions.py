"""What the score pad asks about a table and about a deal, and which answers it takes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tableside.tarokk.pack import ALL_POINTS, TRICKS
from tableside.tarokk.profiles import PROFILES
from tableside.tarokk.terms import BONUSES, CONTRACTS, HIGHEST_KONTRA, SIDES, Terms, name_of
from tableside.words import Phrase, Seat, phrase

Answers = Mapping[str, Any]
Choice = tuple[int | str, object]

ALONE = "alone"
NEEDED = ("declarer", "partner", "contract", "points", "tricks")
_OUTCOMES = ("played", "void", "penalty", "annulled")
_PAGAT_FATES = tuple(f"{side}-{fate}" for fate in ("won", "lost") for side in SIDES)
_COUNTS = ("8", "9", "8-undeclared", "9-undeclared")
_LEVELS = range(HIGHEST_KONTRA + 1)


class Question(NamedTuple):
    """Each choice is an answer and what to call it. With none, a number is typed."""

    id: str
    label: Phrase
    choices: Sequence[Choice] = ()
    # The heading that it is folded away under; such a question may be left unanswered.
    fold: Phrase | None = None
    note: Phrase | None = None
    # Whether it shows only its first choice until that is taken.
    ladder: bool = False


def table_answers(players: int) -> dict[str, Sequence[object]]:
    return {"profile": tuple(PROFILES), "dealer": range(players)}


def deal_answers(players: int) -> dict[str, Sequence[object]]:
    seats = range(players)
    return {
        **dict.fromkeys(("dealer", "declarer", "caught"), seats),
        **dict.fromkeys(("trull", "four_kings"), SIDES),
        **{f"{side}.{bonus}": _LEVELS for side in SIDES for bonus in BONUSES},
        **{f"tarokks.{seat}": _COUNTS for seat in seats},
        "outcome": _OUTCOMES,
        "partner": (*seats, ALONE),
        "contract": CONTRACTS,
        "points": range(ALL_POINTS + 1),
        "tricks": range(TRICKS + 1),
        "pagat_last": _PAGAT_FATES,
        "game_kontra": _LEVELS,
    }


def _people(seats: Iterable[int]) -> list[Choice]:
    return [(seat, Seat(seat)) for seat in sorted(seats)]


def _named(kind: str, names: Iterable[int | str]) -> list[Choice]:
    return [(name, name_of(kind, name)) for name in names]


def _ask(key: str, choices: Sequence[Choice], fold: str = "") -> Question:
    return Question(key, phrase(f"pad.{key}"), choices, phrase(f"pad.fold.{fold}") if fold else None)


def table_questions(players: int) -> list[Question]:
    return [
        Question("dealer", phrase("pad.first-dealer"), _people(range(players))),
        Question("profile", phrase("option.profile.label"), _named("option.profile", PROFILES)),
    ]


def deal_questions(terms: Terms, answers: Answers) -> Iterator[Question]:
    by_discards = terms.profile.annulling is None or answers["outcome"] == "annulled"
    yield _ask("outcome", _named("pad.outcomes", _OUTCOMES if by_discards else _OUTCOMES[:-1]))
    if answers["outcome"] == "played":
        yield from _game(terms, answers)
        yield from _made(terms)
        yield from _said(terms, answers)
    yield _ask("dealer", _people(range(terms.players)), "dealer")


def _game(terms: Terms, answers: Answers) -> Iterator[Question]:
    yield _ask("declarer", _people(terms.seats))
    others = (seat for seat in terms.seats if seat != answers.get("declarer"))
    yield _ask("partner", [*_people(others), (ALONE, phrase("pad.alone"))])
    yield _ask("contract", _named("contract", CONTRACTS))
    rest = phrase("pad.rest", n=ALL_POINTS - answers["points"]) if "points" in answers else None
    yield _ask("points", ())._replace(note=rest or phrase("pad.with-discards"))
    yield _ask("tricks", [(n, n) for n in range(TRICKS + 1)])


def _made(terms: Terms) -> Iterator[Question]:
    yield _ask("trull", _named("team", SIDES), "made")
    yield _ask("four_kings", _named("team", SIDES), "made")
    yield _ask("pagat_last", _named("pad.pagat", _PAGAT_FATES), "made")
    yield _ask("caught", _people(terms.seats), "made")


def _said(terms: Terms, answers: Answers) -> Iterator[Question]:
    """What the profile lacks is still asked if it was answered under another, so that it can be undone."""
    conventions = terms.profile.conventions
    raises = _named("kontra", _LEVELS[1:])
    for side in SIDES:
        for bonus in BONUSES:
            key = f"{side}.{bonus}"
            levels = [(0, phrase("pad.announced")), *(raises if conventions or answers.get(key) else ())]
            yield Question(key, name_of("bonus", bonus), levels, phrase(f"pad.fold.{side}"), ladder=True)
    if conventions or "game_kontra" in answers:
        yield _ask("game_kontra", raises, "kontra")
    for seat in range(terms.players):
        key = f"tarokks.{seat}"
        if (conventions and seat in terms.seats) or key in answers:
            undeclared = terms.profile.partner_pays_undeclared or answers.get(key) in _COUNTS[2:]
            counts = _named("pad.count", _COUNTS if undeclared else _COUNTS[:2])
            yield Question(key, phrase("pad.holder", seat=Seat(seat)), counts, phrase("pad.fold.tarokks"))
