"""What the class is doing; before it does anything, the way in."""

from __future__ import annotations

import time

from tableside_widgets.classroom import panels
from tableside_widgets.classroom.addresses import typed_address
from tableside_widgets.classroom.invite import invitation, roll_call
from tableside_widgets.classroom.speech import voice
from tableside_widgets.classroom.teacher_page import Tab
from tableside_widgets.scenes.look import Json
from tableside_widgets.surface import Click

_PATIENCE = 60
_WAYS = {"plans": "star", "lead": "pick", "pace": "book", "tables": "cards"}


class NowTab(Tab):
    icon = "play"

    def page(self, lang: str) -> list[Json]:
        room, say = self.room, voice(lang)
        plan = self.desk.tabs["plans"].strip(lang)
        if activity := room.activity:
            stop = panels.button("stop", say("desk.stop"), "close")
            head = panels.buttons(stop, title=activity.title(lang), id="doing")
            paused = [panels.text(say("desk.is-paused"), "bad", id="paused")] if room.paused else []
            return [*plan, head, *paused, panels.group("stack", *activity.teacher_page(lang), id="activity")]
        ways = [
            panels.button(
                "tab", say(f"tab.{name}"), icon, {"tab": name}, id=f"way:{name}", detail=say(f"way.{name}")
            )
            for name, icon in _WAYS.items()
        ]
        last = room.store.activities()[-1:]
        back = [panels.button("resume", say("desk.resume"), "undo", {"id": each.id}) for each in last]
        return [
            *plan,
            *([panels.text(say("desk.trouble", cause=room.trouble), "bad")] if room.trouble else []),
            invitation(self.desk.host, lang),
            roll_call(room, lang),
            self._help(lang),
            panels.group(
                "stack", panels.buttons(*ways, big=True), panels.buttons(*back), title=say("desk.begin")
            ),
        ]

    def _help(self, lang: str) -> Json:
        host, say = self.desk.host, voice(lang)
        lonely = not self.room.present and time.monotonic() - host.started > _PATIENCE
        alone = all(each.loopback for each in host.addresses) and not self.room.store.setting("address")
        causes = ["loopback" if host.addresses[0].card == "" else "no-network"] if alone else []
        causes += ["reached"] if host.reached else ["unreached"]
        causes += ["same-network", "firewall", "isolated", "card"]
        cards = [
            panels.button(
                "card",
                each.origin,
                send={"card": each.card},
                detail=each.card,
                pressed=each.origin == host.pupils_origin,
            )
            for each in host.addresses
            if not each.loopback
        ]
        typed = panels.field(
            "address",
            say("help.address"),
            self.room.store.setting("address", ""),
            help=say("help.address-help"),
        )
        return panels.group(
            "folded",
            *(panels.text(say(f"help.{cause}", port=str(host.port))) for cause in causes),
            panels.buttons(*cards),
            panels.form("address", [typed], panels.button("address", say("help.use"))),
            title=say("help.title"),
            open=lonely or (alone and not self.room.present),
            id="help",
        )

    def clicked(self, click: Click) -> None:
        room, do = self.room, click.get("do")
        if str(do).startswith("plan-"):
            self.desk.tabs["plans"].clicked(click)
        elif room.activity and do != "stop":
            room.activity.teacher_clicked(click)
        elif do in ("stop", "resume"):
            room.resume(click.get("id"))
            room.pause(False)
        elif do == "card":
            room.store.set("card", click["card"])
            room.store.set("address", "")
        elif do == "address":
            typed = click["values"]["address"].strip()
            room.store.set("address", typed and typed_address(typed))
