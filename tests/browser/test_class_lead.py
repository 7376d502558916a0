from playwright.sync_api import expect


def at(page, name):
    return page.locator(f"[data-id='{name}']")


def test_a_teacher_asks_reveals_plays_out_and_polls(hosted, new_page):
    teacher, phone = new_page(), hosted.join_in(new_page(width=360, height=740, scheme="dark"), "Mia")
    teacher.goto(hosted.teacher_url)
    wall = new_page(width=1920, height=1080)
    wall.context.add_cookies(teacher.context.cookies())
    wall.goto(f"{hosted.origin}/projector")

    at(teacher, "tab:lead").click()
    at(teacher, "course").select_option("wallachen")
    at(teacher, "lesson").select_option("wallachen/02-playing-a-trick")
    expect(at(teacher, "scenario:follow-suit")).to_have_attribute("aria-pressed", "true")
    at(teacher, "ask").click()

    card = phone.locator("button.ts-card").first
    wrong = card.get_attribute("data-id")
    card.press("Enter")
    at(phone, "confirm").click()
    expect(phone.locator(".ts-notice")).to_contain_text("Received")
    expect(at(wall, wrong).locator(".class-tag")).to_have_text("1")
    at(teacher, "chart").uncheck()
    expect(wall.locator(".class-tag")).to_have_count(0)
    expect(at(teacher, wrong).locator(".class-tag")).to_have_text("1")
    teacher.check_accessibility()

    at(teacher, "reveal").click()
    expect(phone.locator(".ts-notice")).to_contain_text("Not quite")
    expect(wall.locator(".ts-card[data-mark=right]")).to_have_count(2)
    assert wall.evaluate("document.documentElement.scrollHeight <= innerHeight")
    at(teacher, "play-wrong").click()
    at(teacher, "forward").click()
    expect(at(wall, wrong)).to_have_attribute("data-mark", "wrong")

    at(teacher, "tab:lead").click()
    at(teacher, "source:position").click()
    at(teacher, "position").fill('format = 1\ngame = "tallyup"\nplayers = 3')
    at(teacher, "read").click()
    at(teacher, "ask").click()
    for colour in ("green", "blue", "purple", "confirm"):
        at(phone, colour).click()
    expect(wall.locator(".class-tag")).to_have_count(3)
    phone.check_accessibility()
    at(teacher, "favourite").click()
    expect(phone.locator(".ts-prompt")).to_contain_text("Follow the game")
