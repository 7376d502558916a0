from playwright.sync_api import expect


def test_a_deal_is_scored_on_a_phone_and_survives_a_reload(site, new_page):
    page = new_page(width=360, height=740, touch=True)
    page.goto(site.page("tarokk/en/pad.ipynb"))
    page.locator('[data-id="name:0"]').fill("<b>Ann</b>")
    for choice in ("dealer:3", "start", "declarer:0", "partner:2", "contract:two", "tricks:4"):
        page.locator(f'[data-id="{choice}"]').tap()
    page.locator("[data-id=points]").press_sequentially("47")
    page.get_by_text("Kontra on the game").tap()
    page.locator('[data-id="game_kontra:1"]').tap()
    page.locator("[data-rule=kontra]").tap()
    expect(page.locator("dialog[open] h2")).to_have_text("Kontra")
    page.locator("[data-id=close-rule]").tap()
    page.check_accessibility()
    page.locator("[data-id=write]").tap()
    totals = page.locator(".ts-pad-sheet tfoot td")
    expect(totals).to_have_text(["−4", "+4", "−4", "+4"])
    page.reload()
    expect(totals).to_have_text(["−4", "+4", "−4", "+4"])
    expect(page.locator(".ts-pad-sheet thead th").first).to_have_text("<b>Ann</b>")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
