"""What the class is doing now: a question, lessons, tables, dice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click

from .store import Begun, Pupil

if TYPE_CHECKING:
    from .room import Room


class Activity:
    """Built from the store alone, when the teacher starts it and again after a restart.

    `__init__` raises InputError for a spec that it cannot use, and the room then keeps nothing of it.
    Whatever a page shows as received is written to the store first. After a click the room redraws the
    clicker, the teacher and the projector; the activity names any others with `room.touch`.
    """

    def __init__(self, room: Room, begun: Begun) -> None:
        self.room, self.store = room, room.store
        self.id, self.spec, self.state = begun.id, begun.spec, dict(begun.state)

    def remember(self, **changes: Any) -> None:
        """Change `state`, for good, and redraw everyone."""
        self.store.save_state(self.id, self.state | changes)
        self.state |= changes
        self.room.touch_all()

    def title(self, lang: str) -> str:
        raise NotImplementedError

    def pupil_page(self, pupil: Pupil) -> list[Json]:
        """All of it reaches the pupil's browser, so it holds only what they may know."""
        raise NotImplementedError

    def moment(self, pupil: Pupil) -> object:
        """Changes when somebody else's doing makes this pupil's page out of date for clicking."""
        return ""

    def pupil_clicked(self, pupil: Pupil, click: Click) -> None:
        """`click` is any JSON object that a pupil cared to send."""

    def teacher_page(self, lang: str) -> list[Json]:
        raise NotImplementedError

    def teacher_clicked(self, click: Click) -> None:
        """Raise `Refused` to say why not."""

    def projector_page(self, lang: str) -> list[Json]:
        """The whole room sees this."""
        raise NotImplementedError

    def tick(self) -> None:
        """Four times a second, unless the class is paused. It must return at once."""
