"""Telling a gain from luck, without NumPy."""

from __future__ import annotations

import math
from collections.abc import Sequence


def assured_gain(gains: Sequence[float], errors: float) -> float:
    """The mean of two or more paired differences, less so many standard errors."""
    n = len(gains)
    mean = math.fsum(gains) / n
    variance = math.fsum((gain - mean) ** 2 for gain in gains) / (n - 1)
    # One lucky sample among equals is exactly one standard error: rounding must not let it through.
    return round(mean - errors * math.sqrt(variance / n), 9)
