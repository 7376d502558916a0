"""Which card the basic bot plays."""

from __future__ import annotations

from tableside.bots import Advice, because
from tableside.cards.counting import may_hold, still_out
from tableside.cards.following import playable
from tableside.cards.pack import Card, Cards, suit_name
from tableside.wallachen.appraisal import bettel_lead, height, higher, lower, trump_suit
from tableside.wallachen.play import PLAY_RULES, Playing
from tableside.wallachen.terms import PACK, SEATS


def choose_card(playing: Playing) -> Advice:
    seat = _Seat(playing)
    if len(seat.cards) == 1:
        return _play(max(seat.cards), "only-card")
    if playing.terms.contract == "bettel":
        return seat.duck() if seat.declares else seat.keep_under()
    if seat.trick.cards:
        return seat.follow()
    if playing.at_first_lead and playing.terms.has_trumps:
        return _play(max(seat.cards & PACK.suits[trump_suit(seat.cards)], key=height), "set-trumps")
    return seat.lead_as_declarer() if seat.declares else seat.lead_as_defender()


def _play(card: Card, key: str) -> Advice:
    return because(card, key, card=card, suit=suit_name(card.suit))


class _Seat:
    """The player to move, who remembers the cards played and who could not follow or beat."""

    def __init__(self, playing: Playing) -> None:
        play, self.declarer = playing.play, playing.terms.declaring
        self.hand, self.trick, self.trumps = play.hand, play.trick, play.trick.order.trumps
        self.declares = play.turn == self.declarer
        self.cards = play.hand & playable(PLAY_RULES, play.hand, play.trick)
        self.out = still_out(play, play.hand | playing.discards)
        self.opponents = [seat for seat in SEATS if (seat == self.declarer) != self.declares]
        possible = may_hold(PLAY_RULES, play, self.out)
        # What the other side may still hold.
        self.theirs = possible[self.opponents[0]] | possible[self.opponents[-1]]
        self.opponent_to_come = any(
            seat in self.opponents for seat in self.trick.seats[len(self.trick.cards) :]
        )

    def _tops(self, cards: Cards) -> Cards:
        return cards.where(lambda card: not higher(card, self.theirs))

    def _length(self, card: Card) -> int:
        return len(self.hand & PACK.suits[card.suit])

    def _from_longest(self, cards: Cards) -> Card:
        return max(cards, key=lambda card: (self._length(card), height(card)))

    def lead_as_declarer(self) -> Advice:
        own, theirs = self.cards & self.trumps, self.theirs & self.trumps
        if own and theirs and (self._tops(own) or len(own) > len(theirs)):
            return _play(max(own, key=height), "draw-trumps")
        side = self.cards - self.trumps or self.cards
        if tops := self._tops(side):
            return _play(self._from_longest(tops), "cash")
        return _play(self._from_longest(side), "drive-out")

    def lead_as_defender(self) -> Advice:
        side = self.cards - self.trumps or self.cards
        missing = side.where(lambda card: not self.theirs & PACK.suits[card.suit])
        can_trump = self.theirs & self.trumps
        if tops := self._tops(side - missing if can_trump else side):
            return _play(self._from_longest(tops), "cash")
        if missing:
            return _play(min(missing, key=height), "force-trump")
        return _play(max(side, key=lambda card: (self._length(card), -height(card))), "lead-low")

    def follow(self) -> Advice:
        cheapest = min(self.cards, key=height)
        if cheapest not in self.trick.beaters:
            spare = self.cards - self._tops(self.cards) or self.cards
            return _play(min(spare, key=height), "lose-cheaply")
        tops = self._tops(self.cards & self.trick.led)
        if self.opponent_to_come and tops and cheapest not in tops:
            return _play(min(tops, key=height), "win-high")
        return _play(cheapest, "beat-cheaply")

    def duck(self) -> Advice:
        if not self.trick.cards:
            return _play(bettel_lead(self.cards, self.out), "bettel-lead")
        if self.cards & self.trick.beaters:
            return _play(min(self.cards, key=height), "bettel-forced")
        return _play(
            max(self.cards, key=lambda card: (len(lower(card, self.out)), height(card))), "bettel-shed"
        )

    def keep_under(self) -> Advice:
        if not self.trick.cards:
            under = self.cards.where(lambda card: higher(card, self.theirs)) or self.cards
            return _play(min(under, key=height), "lead-under")
        may_win = self.opponent_to_come or self.trick.winner == self.declarer
        if may_win and self.cards & self.trick.led:
            return _play(min(self.cards, key=height), "stay-under")
        return _play(max(self.cards, key=height), "keep-low-cards")
