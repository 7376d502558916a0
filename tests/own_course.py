"""A teacher's small course, with scenarios in a file and in a cell."""

from servers import code, write_notebook

POSITION = 'position = { hands = ["GK E7 E8", "GA G7 H8", "G8 S7 S8"], trump = "H" }'
FILE = f"""\
format = 1
game = "wallachen"

[[scenario]]
id = "beat"
teaches = ["must-beat"]
{POSITION}
moves = "GK"
choose = "legal-cards"
prompt.en = "Pick."
hints.en = ["Look."]

[[scenario]]
id = "win"
{POSITION}
moves = "GK"
do = "win-trick"
open = true
prompt = "Win."
"""
CELL = 'from tableside_widgets import Lesson\nLesson("../scenarios/01-start.toml", "beat", "win", lang="en")'
INLINE = """\
import tableside as ts
def gain(state):
    return state.scores[0] > 0
ending = {"hands": ["HA GA E7", "H7 E9 EA", "G8 G9 E8"], "trump": "H", "tricks": 4}
Lesson(ts.scenario(id="gain", game="wallachen", position=ending, open=True, do=gain, prompt="Gain."))"""


def write_course(folder, file=FILE, cell=CELL, inline=INLINE, course='name = "Mine"'):
    (folder / "scenarios").mkdir(parents=True, exist_ok=True)
    (folder / "scenarios" / "01-start.toml").write_text(file, "utf-8")
    (folder / "course.toml").write_text(course, "utf-8")
    write_notebook(folder / "en" / "01-start.ipynb", code(cell), code(inline))
    return folder
