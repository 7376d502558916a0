"""Which card the basic bot plays."""

from __future__ import annotations

from tableside.bots import Advice, because
from tableside.cards.counting import may_hold, still_out
from tableside.cards.following import follow_suit, must_trump
from tableside.cards.pack import Card, Cards, suit_name
from tableside.tarokk.pack import HONOURS, ORDER, PACK, PAGAT, POINTS, SKIZ, TAROKKS, XXI, points
from tableside.tarokk.play import Playing
from tableside.tarokk.sides import deduce
from tableside.tarokk.terms import DECLARERS

# The card points on the table that are worth a big tarokk.
_RICH = 5


def choose_card(playing: Playing, legal: Cards) -> Advice:
    seat = _Seat(playing, legal)
    return seat.mind_honours() or (seat.follow() if seat.trick.cards else seat.lead())


def _play(card: Card, key: str) -> Advice:
    return because(card, key, card=card, suit=suit_name(card.suit))


def _lowest(cards: Cards) -> Card:
    return min(cards, key=ORDER.strength)


def _highest(cards: Cards) -> Card:
    return max(cards, key=ORDER.strength)


class _Seat:
    """The player to move, who remembers the cards played and takes anyone not known as a friend for a foe."""

    def __init__(self, playing: Playing, legal: Cards) -> None:
        play, terms, seat = playing.play, playing.terms, playing.turn
        self.hand, self.trick, self.legal, self.called = play.hand, play.trick, legal, terms.called
        known = deduce(terms, play, (seat, play.hand, playing.discards[seat]))
        side = playing.side_of(seat)
        self.declares = side == DECLARERS
        self.is_partner = self.declares and seat != terms.declarer
        self.friends = [each for each in terms.seats if each != seat and known.side(each) == side]
        shown = sum(each.shown for each in terms.discarded)
        out = still_out(play, play.hand | playing.discards[seat] | playing.earlier.gone | shown)
        possible = may_hold((follow_suit, must_trump), play, out)
        if terms.called and len(known.places) == 1:
            possible = [
                cards if each in known.places else cards - terms.called.bit
                for each, cards in enumerate(possible)
            ]
        foes = [each for each in terms.seats if each != seat and each not in self.friends]
        later = self.trick.seats[len(self.trick.cards) + 1 :]
        # What the other side may hold, and what each foe may who has yet to play to this trick.
        self.theirs = PACK.of(card for each in foes for card in possible[each])
        self.to_come = [possible[each] for each in foes if each in later]
        self.friend_wins = bool(self.trick.cards) and self.trick.winner in self.friends
        # The honours have rules of their own.
        self.ordinary = legal - PAGAT.bit or legal
        if SKIZ in self.theirs or SKIZ in self.trick.cards:
            self.ordinary = self.ordinary - XXI.bit or self.ordinary

    def _stands(self, card: Card) -> bool:
        """Whether no foe still to play can beat it."""
        return not any(cards & ORDER.beaters[card] for cards in self.to_come)

    def _wins(self, card: Card) -> bool:
        return (not self.trick.cards or card in self.trick.beaters) and self._stands(card)

    def _is_safe(self, card: Card) -> bool:
        """Whether the card would end in our side's tricks."""
        return self._wins(card) or (self.friend_wins and self._stands(self.trick.best))

    def mind_honours(self) -> Advice | None:
        if SKIZ in self.legal and XXI in self.trick.cards and not self.friend_wins:
            return _play(SKIZ, "catch")
        if XXI in self.legal and SKIZ in self.theirs and self._is_safe(XXI):
            return _play(XXI, "xxi-home")
        if PAGAT not in self.legal or self._hopes_for_ultimo():
            return None
        if self._is_safe(PAGAT):
            return _play(PAGAT, "pagat-home")
        if len(self.hand) == 2 and self.theirs & TAROKKS:
            return _play(PAGAT, "pagat-not-last")
        can_trump = self.trick.cards and PAGAT in self.trick.beaters
        if can_trump and all(len(cards & self.trick.led) >= 2 * len(self.to_come) for cards in self.to_come):
            return _play(PAGAT, "pagat-trumps")
        return None

    def _hopes_for_ultimo(self) -> bool:
        own = len(self.hand & TAROKKS)
        return own >= len(self.hand) - 1 and own > max(len(self.theirs & TAROKKS), 1)

    def _spare(self, cards: Cards) -> Cards:
        """Without the Skiz while it may still catch the XXI."""
        return (cards - SKIZ.bit if XXI in self.theirs else cards) or cards

    def lead(self) -> Advice:
        cards = self._spare(self.ordinary)
        tarokks, plain = cards & TAROKKS, cards - TAROKKS
        if not self.theirs & TAROKKS and (tops := plain.where(self._stands)):
            return _play(_highest(tops), "cash")
        if self.is_partner and self.called and self.called in cards:
            return _play(self.called, "show-partner")
        if tarokks and (not plain or (self.declares and self.theirs & TAROKKS and len(tarokks) > 1)):
            if tops := tarokks.where(self._stands):
                return _play(_lowest(tops), "lead-top")
            return _play(_lowest(tarokks), "draw-tarokks")
        card = min(plain, key=lambda card: (POINTS[card], -len(self.hand & PACK.suits[card.suit])))
        return _play(card, "lead-suit")

    def follow(self) -> Advice:
        cards, trick = self.ordinary, self.trick
        if self.friend_wins and self._stands(trick.best):
            if plain := cards - TAROKKS:
                return _play(max(plain, key=POINTS.__getitem__), "feed")
            return _play(_lowest(cards), "friend-wins")
        winners = cards & trick.beaters
        rich = points(trick.cards) >= _RICH
        if not rich and cards - HONOURS:
            winners &= self._spare(cards)
        if sure := winners.where(self._stands):
            return _play(_lowest(sure), "win") if sure & TAROKKS else _play(_highest(sure), "win-points")
        if winners & TAROKKS and rich:
            return _play(_highest(self._spare(winners)), "fight")
        if winners & TAROKKS and not self.friend_wins:
            return _play(_lowest(winners), "press")
        card = min(cards, key=lambda card: (POINTS[card], ORDER.strength(card)))
        if XXI in self.legal - cards:
            return _play(card, "guard-xxi")
        return _play(card, "keep-pagat" if PAGAT in self.legal - cards else "play-low")
