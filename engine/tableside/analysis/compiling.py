"""How the kernel is compiled and cached."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any, TypeVar
from zlib import crc32

import numba

F = TypeVar("F", bound=Callable[..., Any])

_SOURCES = ("compiling.py", "kernel.py", "bounds.py", "search.py")
_VERSION = crc32(b"".join((files(__package__) / name).read_bytes() for name in _SOURCES))
_jit: Any = numba.njit
# Nothing here allocates, so numba need not count references.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def inlined(function: F) -> F:
    """For compiled callers only."""
    made: F = _jit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
    return made


def compiled(function: F) -> F:
    # numba files its cache under this name, and would not notice a change in another file by itself.
    function.__qualname__ += f"_{_VERSION:08x}"
    made = _jit(nogil=True, **_OPTIONS)(function)
    # With no folder to write to, each process compiles for itself.
    with suppress(RuntimeError):
        made.enable_caching()
    entry: F = made
    return entry
