from playwright.sync_api import expect


def test_two_phones_play_at_one_table_while_the_teacher_watches(hosted, new_page):
    aki = hosted.join_in(new_page(360, 740, touch=True), "Aki")
    ben = hosted.join_in(new_page(360, 740, scheme="dark", touch=True), "<b>Ben</b>", "ja")
    teacher = new_page()
    teacher.goto(hosted.teacher_url)
    teacher.locator("[data-id='tab:tables']").click()
    teacher.locator("[data-id=game]").select_option("wallachen")
    teacher.locator("[data-id='wallachen.length']").wait_for()
    teacher.locator("[data-id='swap:0:0']").click()
    expect(teacher.locator("[data-id='swap:0:0']")).to_have_attribute("aria-pressed", "true")
    teacher.locator("[data-id='swap:0:1']").press("Enter")
    expect(teacher.locator("[data-id='swap:0:0']")).to_have_text("<b>Ben</b>")
    teacher.check_accessibility()
    teacher.locator("[data-id=start]").click()

    expect(aki.locator("[data-id='seat:0']")).to_contain_text("<b>Ben</b>")
    ben.locator("[data-id=keep]").dblclick()
    aki.locator("[data-id=keep]").tap()
    # The bot has had its turn when the auction comes round.
    ben.locator("[data-id=pass]").wait_for()
    ben.reload()
    ben.locator("[data-id=pass]").wait_for()
    ben.check_accessibility()
    assert aki.evaluate("document.documentElement.scrollWidth") <= 360

    teacher.locator("[data-id='stand-in:2']").click()
    ben.locator("[data-id=back]").tap()
    expect(ben.locator("[data-id=back]")).to_have_count(0)
    teacher.locator("[data-id='watch:1']").click()
    teacher.locator("[data-id='wall:public']").click()
    expect(teacher.locator("[data-id='wall:public']")).to_have_attribute("aria-pressed", "true")
    teacher.check_accessibility()
    teacher.set_viewport_size({"width": 1280, "height": 720})
    teacher.goto(f"{hosted.origin}/projector")
    expect(teacher.locator("[data-id='seat:1']")).to_contain_text("Aki")
    teacher.wait_for_function("() => document.documentElement.scrollHeight <= innerHeight")
