from playwright.sync_api import expect


def test_a_lab_fits_a_phone_and_a_long_run_can_be_stopped(site, new_page):
    page = new_page(width=360, height=740, scheme="dark")
    page.goto(site.page("tarokk/ja/lab.ipynb"))
    panel = page.locator(".ts-asking").nth(1)
    panel.get_by_label("棒1本のディール数").select_option("5000")
    panel.get_by_role("button", name="計算する").click()
    expect(panel.locator("progress[value]")).to_be_visible()
    panel.get_by_role("button", name="止める").click()
    expect(panel.get_by_role("status")).to_have_text("止めました。")
    expect(page.locator(".ts-chart-bars")).to_contain_text("ウルティモの成功率")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.check_accessibility(".ts-chart, .ts-asking")
