"""A course that `tableside new` made, in one language, for a reader whose browser has the other."""

from playwright.sync_api import expect

from tableside_widgets.cli import main


def test_a_japanese_course_keeps_to_japanese_and_counts_progress_in_an_english_browser(
    tmp_path, serve, new_page
):
    folder = tmp_path / "カード 部"
    assert main(["new", str(folder), "--lang", "ja"]) == 0
    page = new_page(width=360, touch=True, locale="en-GB")
    page.goto(serve(folder).url)
    start = page.get_by_role("link", name="はじめる")
    expect(start).to_contain_text("最初の一歩")
    expect(page.get_by_role("button", name="English")).to_have_count(0)
    expect(page.locator(".ts-home-tile footer a")).to_have_count(3)
    page.check_accessibility()

    start.click()
    expect(page).to_have_title("最初の一歩")
    expect(page.get_by_text("作る人へ")).to_have_count(0)
    for name in ("G9", "G7", "confirm"):
        page.locator(f".ts [data-id={name}]").click()
    expect(page.get_by_text("同じスートがあるうちは出せません").first).to_be_visible()
    page.get_by_role("link", name="コース一覧").click()
    expect(page.locator(".ts-home-tile li")).to_contain_text("1/3")
