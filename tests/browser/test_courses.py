import json
import re
from pathlib import Path

import pytest
from clicking import solving_clicks
from courses import COURSES, lessons_of, tables_of
from hands import Keyboard, Mouse
from playwright.sync_api import expect

SOLVED = "JSON.parse(localStorage['tableside.progress'] ?? '{}').attempts?.filter((each) => each.right) ?? []"


def complete(page, notebook, hand):
    for at, (_, scenarios) in enumerate(tables_of(notebook)):
        table = hand(page.locator(".ts").nth(at))
        for scenario in scenarios:
            table.table.scroll_into_view_if_needed()
            for turn in solving_clicks(scenario):
                if scenario.task == "count":
                    table.type(str(turn.pop(0)))
                table.press(*turn)
            page.wait_for_function(
                f"(key) => ({SOLVED}).some((each) => each.scenario === key)", arg=scenario.key
            )
            if scenario is not scenarios[-1]:
                table.press("onwards")


@pytest.mark.parametrize("course", COURSES)
def test_a_lesson_is_completed_by_mouse_and_remembered_after_a_reload(site, new_page, course):
    page, notebook = new_page(), lessons_of(course, "en")[0]
    page.goto(site.page(notebook))
    complete(page, notebook, Mouse)
    page.check_accessibility()
    page.reload()
    expect(
        page.locator(".ts")
        .first.get_by_role("button", name="Solved")
        .or_(page.get_by_text("Solved before"))
        .first
    ).to_be_attached()


@pytest.mark.parametrize("course", COURSES)
def test_a_japanese_lesson_is_completed_by_keyboard_alone_on_a_narrow_dark_screen(site, new_page, course):
    page, notebook = new_page(width=360, height=740, scheme="dark"), lessons_of(course, "ja")[:3][-1]
    page.goto(site.page(notebook))
    complete(page, notebook, Keyboard)
    page.check_accessibility()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_progress_stored_by_the_first_release_still_counts(site, new_page):
    stored = (Path(__file__).parent.parent / "samples" / "progress-1.json").read_text()
    page = new_page()
    page.add_init_script(f"if (location.host) localStorage['tableside.progress'] = {json.dumps(stored)}")
    page.goto(site.page(lessons_of("wallachen", "en")[1]))
    expect(page.locator(".ts [data-id='step:0']").first).to_have_accessible_name(re.compile("Solved"))
