import ast
import subprocess
import sys

import pytest

from tableside.game import game_names
from tableside.words import ENGINE

HEAVY = {"numpy", "pandas", "numba"}
JUPYTER = {"IPython", "anywidget", "ipykernel", "ipywidgets", "jupyterlab", "nbformat", "traitlets", "voila"}


def loaded_by(code):
    script = f"{code}\nimport sys\nprint(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def imports_in(folder):
    """Every module named in an import, those inside functions too."""
    for path in folder.rglob("*.py"):
        package = path.relative_to(ENGINE.parent).parts[:-1]
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = package[: len(package) + 1 - node.level] if node.level else ()
                yield from (".".join(filter(None, [*base, node.module, each.name])) for each in node.names)


def test_the_engine_loads_nothing_heavy_and_nothing_of_jupyter():
    games = ", ".join(f"tableside.{name}" for name in game_names())
    assert not loaded_by(f"import tableside, {games}") & (HEAVY | JUPYTER)


def test_the_widgets_load_nothing_heavy():
    assert not loaded_by("from tableside_widgets import *") & HEAVY


def test_the_engine_never_imports_jupyter_or_the_widgets():
    packages = {name.split(".")[0] for name in imports_in(ENGINE)}
    assert "tableside" in packages
    assert not packages & {*JUPYTER, "tableside_widgets"}
    assert not [name for name in packages if name.startswith("jupyter")]


@pytest.mark.parametrize("game", game_names())
def test_no_game_imports_another(game):
    others = {f"tableside.{name}" for name in game_names() if name != game}
    assert not {".".join(name.split(".")[:2]) for name in imports_in(ENGINE / game)} & others
    assert not loaded_by(f"import tableside.{game}") & others
