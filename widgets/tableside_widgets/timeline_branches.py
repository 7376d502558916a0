"""Lines of play that part from each other, and a place on one of them."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random

from tableside.bots import bot
from tableside.state import State

# With edited dice a game need never end.
_MOST_MOVES = 3000


@dataclass
class Branch:
    number: int
    # The start, and the state after each move.
    states: list[State] = field(default_factory=list)
    moves: tuple[str, ...] = ()

    def reach(self, end: State) -> None:
        self.moves, self.states = end.moves, [end]
        while (before := self.states[-1].before) is not None:
            self.states.append(before)
        self.states.reverse()

    def shared(self, state: State) -> int:
        """How many moves it has in common with a game; -1 if they start differently."""
        if state.start != self.states[0].start:
            return -1
        pairs = list(zip(self.moves, state.moves, strict=False))
        return next((at for at, (own, other) in enumerate(pairs) if own != other), len(pairs))


class Branches:
    def __init__(self, state: State) -> None:
        self.current = Branch(1)
        self.current.reach(state)
        self.all = [self.current]
        self.at = len(state.moves)

    @property
    def state(self) -> State:
        return self.current.states[self.at]

    def numbered(self, number: object) -> Branch:
        return next((each for each in self.all if each.number == number), self.current)

    def seek(self, branch: Branch, at: int) -> None:
        self.current, self.at = branch, max(0, min(at, len(branch.moves)))

    def follow(self, state: State) -> bool:
        """Go to a state, along a branch that has it or leads to it, or else on a new one: then True."""
        depth, known = len(state.moves), [self.current, *self.all]
        branch = next((each for each in known if each.shared(state) == depth), None)
        forked = False
        if branch is None:
            branch = next((each for each in known if each.shared(state) == len(each.moves)), None)
            if branch is None:
                branch, forked = Branch(self.all[-1].number + 1), True
                self.all.append(branch)
            branch.reach(state)
        self.seek(branch, depth)
        return forked

    def fork(self, branch: Branch) -> int | None:
        """The index of the move with which a branch leaves the older ones; the first leaves the younger."""
        others = self.all[: self.all.index(branch)] or self.all[1:2]
        shared = max((other.shared(branch.states[-1]) for other in others), default=-1)
        return shared if 0 <= shared < len(branch.moves) else None

    def remove(self, branch: Branch) -> None:
        if len(self.all) > 1:
            self.all.remove(branch)
            if branch is self.current:
                nearest = max(self.all, key=lambda each: each.shared(self.state))
                self.seek(nearest, nearest.shared(self.state))


def played_out(state: State, rng: Random) -> State:
    """The game once basic bots, each seeing only its own cards, have finished it; in a match, the deal."""
    player = bot(state.game)
    for _ in range(_MOST_MOVES):
        if state.over:
            break
        turn = state.turn
        state = state.play(player.choose(state.view(turn), rng)) if isinstance(turn, int) else state.draw(rng)
        if state.phase.inner.turn is None:
            break
    return state
