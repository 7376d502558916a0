from playwright.sync_api import expect

PLAN = "tarokk/classes/club-evening.toml"


def press(page, *names):
    for name in names:
        page.locator(f"[data-id='{name}']").click()


def test_a_pupil_works_at_their_own_pace_and_then_follows_a_ready_class(hosted, new_page):
    teacher, pupil = new_page(), new_page(width=360, scheme="dark")
    teacher.goto(hosted.teacher_url)
    hosted.join_in(pupil, "<b>Ken</b>")
    press(teacher, "tab:pace", "course:tarokk", "lesson:tarokk/01-twenty-two-trumps", "lessons")
    expect(pupil.get_by_text("grew out of an Austrian game")).to_be_visible()
    press(pupil, "stop:2")
    expect(pupil.get_by_text("One card in this trick has no number")).to_be_visible()
    press(pupil, "Skiz", "confirm")
    pupil.locator("[data-id=onwards]").press("Enter")
    expect(pupil.locator(".class-strip h2")).to_be_focused()
    press(pupil, "hand")
    expect(teacher.locator(".class-stuck")).to_contain_text("<b>Ken</b>1 / 10Hand upExercise 4 of 10")
    pupil.reload()
    expect(pupil.locator("[aria-current=step]")).to_have_text("4")
    expect(pupil.get_by_label("Exercise 3 of 10: done")).to_be_visible()
    assert pupil.evaluate("document.documentElement.scrollWidth") == 360
    pupil.check_accessibility()
    press(teacher, "watch:1")
    expect(teacher.locator(".class-watched")).to_contain_text("You led the Ace of Hearts")
    teacher.check_accessibility()

    press(teacher, "tab:plans", f"plan-read:{PLAN}")
    expect(teacher.get_by_text("Before the class")).to_be_visible()
    teacher.emulate_media(media="print")
    expect(teacher.locator("button:visible")).to_have_count(0)
    teacher.emulate_media(media="screen")
    press(teacher, f"plan-start:{PLAN}", "plan-next")
    expect(pupil.get_by_role("img", name="King of Hearts")).to_be_visible()
    expect(teacher.get_by_text("More than half of the pack is trumps")).to_be_visible()
    teacher.check_accessibility()
    assert not any("More than half of the pack" in frame for frame in pupil.frames_received)
