"""Which card the basic bot plays."""

from __future__ import annotations

from tableside.bots import Advice, because
from tableside.cards.counting import may_hold, still_out
from tableside.cards.pack import Card, Cards, suit_name
from tableside.kqj.combinations import best_set
from tableside.kqj.following import play_rules, team_mate_is_winning
from tableside.kqj.play import SHOW_TIME, Playing
from tableside.kqj.sampling import first_holder, unswapped
from tableside.kqj.terms import PACK, SEATS, points, ranks_as_trumps

# With six players, a suit of which fewer than this are out is likely to be trumped.
_ROUND_OF_A_SUIT = 7


def choose_card(playing: Playing) -> Advice:
    seat = _Seat(playing)
    if len(seat.cards) == 1:
        return seat.play(max(seat.cards), "only-card")
    return seat.follow() if seat.trick.cards else seat.lead()


def _holdings(playing: Playing, out: Cards) -> list[Cards]:
    """What each seat may hold, going by its play, the combinations shown and this seat's peek."""
    bonuses = playing.bonuses
    possible = may_hold(play_rules(playing.terms.teams), unswapped(playing), out)
    known = [(seat, shown.cards) for seat, shown in bonuses.shown]
    if (peek := bonuses.peek) and peek.seat == playing.turn:
        known.append((peek.at, peek.cards))
        possible[peek.at] &= peek.cards
    for holder, cards in known:
        possible = [each if seat == holder else each - cards for seat, each in enumerate(possible)]
    return [possible[first_holder(playing, seat)] for seat in SEATS]


class _Seat:
    """The player to move, who remembers the cards played and who could not follow or beat."""

    def __init__(self, playing: Playing) -> None:
        play, terms = playing.play, playing.terms
        self.playing, self.mode, self.legal = playing, terms.mode, playing.legal()
        self.hand, self.trick, self.order = play.hand, play.trick, play.trick.order
        self.cards = self.hand.where(self.legal.__contains__)
        shows_later = playing.number < SHOW_TIME and terms.options["combinations"]
        self.to_show = PACK.set(sum(each.cards for each in best_set(self.hand)) if shows_later else 0)
        self.out = still_out(play, self.hand | playing.earlier.gone)
        self.took = terms.team_of(terms.taker or 0) == terms.team_of(play.turn)
        holdings, to_come = _holdings(playing, self.out), self.trick.seats[len(self.trick.cards) :]
        # What each opponent who has yet to play to this trick may hold.
        self.threats = [holdings[seat] for seat in to_come if terms.team_of(seat) != terms.team_of(play.turn)]

    def play(self, card: Card, key: str) -> Advice:
        facts = {"card": card, "suit": suit_name(card.suit)}
        if f"announce:{card}" in self.legal:
            return because(f"announce:{card}", f"announce-{card.rank}", **facts)
        return because(card, key, **facts)

    def _holds(self, card: Card, led: str) -> bool:
        """Whether a card that is winning a trick should still be at the end of it."""
        suit = PACK.suits[led]
        scarce = len(self.out & suit) < _ROUND_OF_A_SUIT - len(self.trick.cards)
        return not any(
            self.order.beaters[card] & (held if scarce or not held & suit else held & suit)
            for held in self.threats
        )

    def _waits(self, card: Card) -> bool:
        """Whether playing a card now would spoil a KQ or a KQJ."""
        if card.rank not in ("Q", "J") or not ranks_as_trumps(self.mode, card.suit):
            return False
        king, queen = (PACK.by_name[card.suit + rank] for rank in "KQ")
        begun = king in self.hand or (self.playing.turn, king) in self.playing.bonuses.announced
        return begun and queen in self.hand and f"announce:{card}" not in self.legal

    def _cost(self, card: Card) -> tuple[object, ...]:
        spoils = self._waits(card) or card in self.to_show
        return spoils, card in self.order.trumps, points(self.mode, [card]), self.order.strength(card)

    def _cheapest(self, cards: Cards) -> Card:
        return min(cards, key=self._cost)

    def _richest(self, cards: Cards) -> Card:
        return max(cards, key=lambda card: points(self.mode, [card]))

    def _spare(self) -> Cards:
        """The cards that no bonus still needs, if there are any."""
        return self.cards.where(lambda card: not self._waits(card)) - self.to_show or self.cards

    def _announcement(self, cards: Cards) -> Card | None:
        return next((card for card in cards if f"announce:{card}" in self.legal), None)

    def lead(self) -> Advice:
        cards, trumps = self._spare(), self.order.trumps
        tops = cards.where(lambda card: self._holds(card, card.suit))
        if any(held & trumps for held in self.threats):
            if tops & trumps:
                return self.play(self._richest(tops & trumps), "draw-trumps")
            if self.took and len(cards & trumps) > 2:
                return self.play(self._cheapest(cards & trumps), "draw-low")
        if tops - trumps:
            return self.play(self._richest(tops - trumps), "cash")
        return self.play(self._announcement(cards) or self._cheapest(cards), "lead-low")

    def follow(self) -> Advice:
        trick, cards, led = self.trick, self._spare(), self.trick.cards[0].suit
        ours = team_mate_is_winning(trick, self.playing.terms.teams)
        if ours and self._holds(trick.best, led):
            # Trumps and the best card of a suit can win tricks of their own.
            gifts = (cards - self.order.trumps).where(self._higher)
            if points(self.mode, gifts):
                return self.play(self._announcement(cards) or self._richest(gifts), "feed")
            return self.play(self._announcement(cards) or self._cheapest(cards), "mate-wins")
        if sure := (self.cards & trick.beaters).where(lambda card: self._holds(card, led)):
            return self.play(self._announcement(sure) or self._cheapest(sure), "win")
        card = self._announcement(cards) or self._cheapest(cards)
        if card in trick.beaters:
            return self.play(card, "beat-cheaply")
        return self.play(card, "unsure" if ours else "save-points")

    def _higher(self, card: Card) -> Cards:
        return self.order.beaters[card] & self.out & PACK.suits[card.suit]
