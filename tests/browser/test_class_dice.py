from playwright.sync_api import expect

PLAN = "tallyup/classes/probability.toml"


def test_a_pupil_goes_through_the_probability_class_on_a_phone(hosted, new_page):
    teacher, wall = hosted.teacher(tab="plans"), new_page(height=720)
    wall.goto(hosted.teacher_url)
    wall.goto(f"{hosted.origin}/projector")
    phone = hosted.join_in(new_page(width=360, height=740, scheme="dark", touch=True), "Mia")

    def go(step):
        teacher.settle().send(do="plan-go", file=PLAN, to=step)

    def shown(on_phone, on_wall):
        expect(phone.locator("main")).to_contain_text(on_phone)
        expect(wall.locator("main")).to_contain_text(on_wall)
        phone.check_accessibility()
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360
        assert wall.evaluate("document.documentElement.scrollHeight") <= 720

    go(1)
    phone.locator("[data-id=bust]").fill("30")
    phone.locator("[data-id=tally-up]").fill("90")
    expect(phone.locator("[data-id=tally-up]")).to_have_value("70")
    phone.keyboard.press("Enter")
    shown("30 busts and 70 Tally Ups", "1 of 1")

    go(2)
    phone.locator("[data-id='roll:10']").tap()
    expect(phone.locator(".class-dice-many li")).to_have_count(10)
    teacher.settle().press("odds")
    shown("Your prediction 30%", "Exact odds 22.2%")

    go(3)
    phone.locator("[data-id='block:3']").tap()
    phone.locator("[data-id='square:108']").tap()
    shown("in all: 1", "0 of 1")
    teacher.settle().press("results")
    expect(wall.locator("td[data-result=bust]")).to_have_count(48)
    expect(phone.locator("td[data-marked]")).to_have_attribute("data-result", "bust")
    wall.check_accessibility()

    go(4)
    teacher.press("ask:even").press("reveal")
    shown("about 307", "about 307")

    go(5)
    teacher.press("roll")
    while "Close the choices" not in teacher.text:
        teacher.press("more" if "One more round" in teacher.text else "roll")
    phone.locator("[data-id=out]").tap()
    shown("Received in secret: OUT", "Chosen: 1 of 1")
    teacher.settle().press("roll")
    expect(wall.locator(".ts-banner")).to_have_text("All OUT")
