"""Free play's set-up panel, made from a game's options."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tableside.game import Game
from tableside.notation import named, tidy
from tableside.options import Option, Options, flag, one_of
from tableside.stages import WHOLE_GAME
from tableside.words import Voice
from tableside_widgets.scenes.look import Json, action, present
from tableside_widgets.wording import animal

_LONGEST_NAME = 20
_OPPONENTS = ("basic", "strong")


class Chair(NamedTuple):
    name: str
    person: bool


class Manner(NamedTuple):
    """The panel's choices that are no rules of the game."""

    stage: str = WHOLE_GAME
    opponents: str = "basic"
    real_table: bool = False


def manner_from(values: Mapping[str, Any]) -> Manner:
    opponents = named(values.get("opponents", "basic"), "opponents", _OPPONENTS)
    return Manner(str(values.get("stage", WHOLE_GAME)), opponents, values.get("real_table") is True)


def chairs_from(sent: Sequence[Mapping[str, Any]]) -> list[Chair]:
    return [Chair(" ".join(str(each["name"]).split())[:_LONGEST_NAME], bool(each["person"])) for each in sent]


def chair_names(chairs: Sequence[Chair], voice: Voice) -> list[str]:
    """A lone person who gave no name is "you"; other empty names are the seats' animals."""
    alone = sum(chair.person for chair in chairs) == 1
    usual = [animal(seat, voice.lang) for seat in range(len(chairs))]
    return [
        voice.texts["table.you"]
        if alone and chair.person and chair.name in ("", name)
        else chair.name or name
        for chair, name in zip(chairs, usual, strict=True)
    ]


def typed_options(values: Mapping[str, Any]) -> dict[str, Any]:
    """The panel's values as options; a line left empty means the default."""
    return {
        name: value
        for name, value in values.items()
        if name not in Manner._fields and (not isinstance(value, str) or tidy(value))
    }


def panel(
    game: Game, voice: Voice, values: Mapping[str, Any], chairs: Sequence[Chair], *, cancel: bool
) -> Json:
    stage = [one_of("stage", *game.stages, WHOLE_GAME)] if game.stages else []
    counted = next((option for option in game.options if option.name == "players"), None)
    most = max(counted.menu) if counted else game.start("match").players
    seated = [*chairs, *(Chair("", not chairs and not seat) for seat in range(len(chairs), most))]
    presets = [
        {"label": voice(f"preset.{name}"), "values": {key: _typed(value) for key, value in preset.items()}}
        for name, preset in game.presets.items()
    ]
    return present(
        title=voice("setup.title", game=voice("name")),
        seats=[
            {"avatar": seat, "name": chair.name or animal(seat, voice.lang), "person": chair.person}
            for seat, chair in enumerate(seated)
        ],
        countField=counted and counted.name,
        fields=[
            _field(option, voice, values.get(option.name, option.default))
            for option in (*stage, one_of("opponents", *_OPPONENTS), flag("real_table"), *game.options)
        ],
        presets=presets,
        start=action("start", voice("setup.start"), "play", primary=True),
        cancel=action("cancel", voice("setup.cancel")) if cancel else None,
    )


def shown_values(options: Options) -> dict[str, str | bool]:
    return {name: _typed(value) for name, value in options.items()}


def _typed(value: object) -> str | bool:
    if isinstance(value, tuple):
        return ("; " if any(" " in str(each) for each in value) else " ").join(map(str, value))
    return value if isinstance(value, bool) else str(value)


def _field(option: Option, voice: Voice, value: object) -> Json:
    key, typed = f"option.{option.name}", _typed(value)
    menu = list(dict.fromkeys([*map(str, option.menu), str(typed)])) if option.menu else []
    return present(
        id=option.name,
        label=voice(f"{key}.label"),
        help=voice.texts.get(f"{key}.help"),
        choices=[{"value": each, "label": voice.texts.get(f"{key}.{each}", each)} for each in menu] or None,
        advanced=option.advanced,
    ) | {"value": typed}
