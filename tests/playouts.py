"""Seeded games of every kind and option, for the suite that runs over every game."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import tableside as ts
from tableside.cards.game import CardGame
from tableside.game import find_game

# A match to a target score need never end under random play.
MOST_MOVES = 400
MOST_MOMENTS = 120


def option_sets(game):
    """The defaults, each preset, each option away from its default, and a few mixtures."""
    menus = {
        option.name: option.menu or ((False, True) if isinstance(option.default, bool) else (option.default,))
        for option in game.options
    }
    yield {}
    yield from game.presets.values()
    for option in game.options:
        others = [value for value in menus[option.name] if value != option.default]
        ends = others if all(isinstance(value, str) for value in others) else [others[0], others[-1]]
        yield from ({option.name: value} for value in dict.fromkeys(ends))
    rng = Random(0)
    for _ in range(3):
        yield {name: rng.choice(menu) for name, menu in menus.items()}


def keyword_guesses(game, kind, rng):
    """Keywords that may start a game of this kind; the game itself says which do."""
    if kind == "deal":
        yield {"seed": rng.randrange(10**6)}
    elif kind == "position" and isinstance(game, CardGame):
        for _ in range(20):
            size = rng.randint(2, 5)
            cards = rng.sample(list(game.pack.all), game.seats * size)
            hands = [cards[seat :: game.seats] for seat in range(game.seats)]
            yield {"hands": hands, "leader": rng.randrange(game.seats), "trump": cards[0].suit}
            yield {"hands": hands, "leader": rng.randrange(game.seats)}
    else:
        yield {}


def start(game, kind, options, rng):
    for keywords in keyword_guesses(game, kind, rng):
        # Some options exclude each other, and some positions are impossible.
        with suppress(ts.InputError):
            return game.start(kind, **keywords, **options)
    return None


def played_out(state, bot, rng):
    """Every state from this one on."""
    line = [state]
    while not state.over and len(line) <= MOST_MOVES:
        if state.turn == ts.CHANCE:
            state = state.draw(rng)
        else:
            state = state.play(bot.choose(state.view(state.turn), rng) if bot else rng.choice(state.legal()))
        line.append(state)
    return line


@cache
def lines(name):
    """A game for each kind of start and set of options, at random or by bots; the defaults get both."""
    game, rng, found = find_game(name), Random(name), []
    players = (None, ts.bot(name, "basic"))
    for turn, kind in enumerate(game.kinds):
        for count, options in enumerate([{}, *option_sets(game)]):
            if state := start(game, kind, options, rng):
                found.append(played_out(state, players[(turn + count) % 2], rng))
    samples = sorted(Path(__file__).with_name("samples").glob(f"{name}-*.toml"))
    return found + [played_out(ts.loads(path).start.again(), None, rng) for path in samples]


@cache
def moments(name):
    """A few states of each game: its ends, a late one, some at random, and a few of each rare stage."""
    rng, picked, by_stage = Random(name), [], {}
    for line in lines(name):
        picked += [line[0], line[max(len(line) - 4, 0)], line[-1], *rng.choices(line, k=3)]
        for state in line:
            by_stage.setdefault((state.phase.stage, type(state.phase.inner)), []).append(state)
    picked = rng.sample(picked, min(len(picked), MOST_MOMENTS))
    return picked + [state for states in by_stage.values() for state in rng.choices(states, k=4)]
