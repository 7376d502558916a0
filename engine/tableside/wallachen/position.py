"""A position: a few cards each, in the middle of the play."""

from __future__ import annotations

from tableside.cards.dealing import read_ending, written
from tableside.cards.tricks import Play, Trick, starting_with
from tableside.errors import InputError
from tableside.notation import named, whole_number
from tableside.options import Options
from tableside.wallachen.play import Playing
from tableside.wallachen.terms import ALL_OR_NOTHING, CONTRACTS, PACK, SEATS, TRICKS, Terms, order_for


def ending(
    options: Options,
    hands: object,
    trump: object,
    leader: object,
    declarer: object,
    contract: object,
    tricks: object,
) -> tuple[dict[str, object], Playing]:
    """The clean keywords of a position, and its phase."""
    rows = read_ending(PACK, hands, len(SEATS), TRICKS)
    lead = whole_number(leader, "leader", 0, SEATS[-1])
    terms = Terms(
        options,
        dealer=SEATS[-1],
        declarer=whole_number(declarer, "declarer", 0, SEATS[-1]),
        contract=named(contract, "contract", CONTRACTS),
    )
    suit = None if trump is None else PACK.suit(trump)
    if terms.has_trumps and suit is None:
        raise InputError(f"trump: {terms.contract} is played with trumps; name the suit, such as trump='H'")
    if suit is not None and not terms.has_trumps:
        raise InputError(f"trump: {terms.contract} has no trumps, unless always_trumps is on")
    gone = TRICKS - len(rows[0])
    usual = 0 if terms.contract == "bettel" else gone
    taken = usual if tricks is None else whole_number(tricks, f"tricks (with {gone} played)", 0, gone)
    if terms.contract in ALL_OR_NOTHING and taken != usual:
        raise InputError(f"tricks: with {taken} of {gone} to the declarer, {terms.contract} would be over")
    play = Play(tuple(map(PACK.of, rows)), Trick(order_for(suit), starting_with(SEATS, lead)))
    keywords = {
        "hands": written(play.hands),
        "trump": suit,
        "leader": lead,
        "declarer": terms.declarer,
        "contract": terms.contract,
        "tricks": taken,
    }
    return dict(keywords), Playing(terms, play, PACK.none, taken)
