"""House rules in a few words."""

from __future__ import annotations

from tableside.scenarios.scenario import Scenario
from tableside.words import Voice, phrase


def worded(voice: Voice, name: str, value: object) -> str:
    """Such as "Target: 500", by a voice that has the game's texts and the widgets'."""
    label = voice(f"option.{name}.label")
    if isinstance(value, bool):
        return label if value else voice("lesson.rule-off", name=label)
    typed = ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return voice("lesson.rule-set", name=label, value=voice.texts.get(f"option.{name}.{typed}", typed))


def with_house_rules(prompt: str, scenario: Scenario, voice: Voice) -> str:
    if "house-rules" in scenario.hide:
        return prompt
    # How many play is plain from the table.
    changed = scenario.state.options.changed.items()
    rules = [worded(voice, name, value) for name, value in changed if name != "players"]
    joined = voice.texts["list.comma"].join(rules)
    return (
        voice.inline(phrase("lesson.house-rules", prompt=prompt, rules=joined)).strip() if rules else prompt
    )
