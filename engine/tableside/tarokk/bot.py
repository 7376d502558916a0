from random import Random

from tableside.bots import Advice, because
from tableside.view import View


def basic(view: View, rng: Random) -> Advice:
    return because(rng.choice(view.legal()), "random")
