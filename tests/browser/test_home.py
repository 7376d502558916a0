"""The home page and the rule sheet, on a course made for the purpose."""

import json
import shutil
import sys

import pytest
from playwright.sync_api import expect
from servers import ROOT, Server, code, free_port, tableside_command, wait_until, write_notebook


def write_course(folder):
    course = folder / "my game"
    course.mkdir(parents=True)
    (course / "course.toml").write_text('tonight = 1\nname.en = "<b>Mine</b>"\nname.ja = "自作"', "utf-8")
    for index in (ROOT / "lessons").glob("index*.ipynb"):
        shutil.copy(index, folder)
    for lang in ("en", "ja"):
        for name, ids in (("01-first", '"a"'), ("02-second", '"b", "c"')):
            cell = code(f'if False: Lesson("../scenarios/s.toml", {ids})')
            write_notebook(
                course / lang / f"{name}.ipynb", f"# Page {name} {lang}", cell, title=name[3:].title()
            )
        sheet = code(f'from tableside_widgets import RuleSheet\nRuleSheet("wallachen", lang="{lang}")')
        write_notebook(course / lang / "rules.ipynb", "# Rules", sheet, tableside={"lang": lang})
    return folder


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    folder = write_course(tmp_path_factory.mktemp("home") / "lessons")
    (folder / "broken").mkdir()
    (folder / "broken/course.toml").write_text("order = soon")
    with Server(tableside_command("serve", folder)) as server:
        yield server


def solve(page, *ids):
    attempts = [{"id": each, "scenario": f"my game/s/{each}", "right": True} for each in ids]
    progress = json.dumps({"format": 1, "attempts": attempts})
    page.evaluate("text => localStorage.setItem('tableside.progress', text)", progress)


def test_start_leads_to_the_first_lesson_and_going_back_shows_the_progress(mine, new_page):
    page = new_page()
    page.goto(mine.url)
    expect(page.get_by_role("heading", name="<b>Mine</b>")).to_be_visible()
    expect(page.get_by_text("broken/course.toml: line 1")).to_be_visible()
    page.get_by_role("link", name="Start learning").press("Enter")
    expect(page.get_by_role("heading", name="Page 01-first en")).to_be_visible()
    page.wait_for_load_state()
    solve(page, "a", "b")
    page.go_back()
    expect(page.get_by_role("link", name="Continue")).to_contain_text("Second")
    expect(page.get_by_role("link", name="First (finished)")).to_be_visible()
    expect(page.get_by_role("link", name="Second (1 of 2 solved)")).to_be_visible()
    page.check_accessibility()


def test_the_language_follows_the_browser_until_the_reader_picks_one(mine, new_page):
    page = new_page(width=360, locale="ja-JP", scheme="dark", touch=True)
    page.goto(mine.page("index.ipynb"))
    expect(page.get_by_role("link", name="はじめる")).to_have_attribute("href", "my%20game/ja/01-first.ipynb")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.check_accessibility()
    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("button", name="English")).to_be_focused()
    page.goto(mine.url)
    expect(page.get_by_role("link", name="Start learning")).to_be_visible()


@pytest.mark.parametrize(("lang", "scheme", "part"), [("en", "light", "Scoring"), ("ja", "dark", "得点")])
def test_the_rule_sheet_fits_a_phone_and_its_links_jump(mine, new_page, lang, scheme, part):
    page = new_page(width=360, height=740, scheme=scheme, touch=True)
    page.goto(mine.page(f"my%20game/{lang}/rules.ipynb"))
    page.get_by_role("link", name=part).click()
    expect(page.get_by_role("heading", name=part)).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.check_accessibility()


def test_links_work_under_a_base_url(tmp_path, new_page):
    write_course(tmp_path / "lessons")
    port = free_port()
    command = [sys.executable, "-m", "jupyterlab", f"--config={ROOT / 'binder/jupyter_server_config.py'}"]
    flags = ["--ip=127.0.0.1", f"--port={port}", "--ServerApp.base_url=/u/", "--no-browser", "--allow-root"]
    with Server([*command, *flags], cwd=tmp_path, env={"JUPYTER_TOKEN": "secret"}) as server:
        wait_until(lambda: "Control-C" in server.output(), "the server to listen")
        page = new_page()
        page.goto(f"http://127.0.0.1:{port}/u/voila/render/lessons/index.ipynb?token=secret")
        page.get_by_role("link", name="Rule sheet").click()
        expect(page.get_by_role("heading", name="Follow suit")).to_be_visible()
        page.goto("about:blank")


def test_in_jupyterlab_a_lesson_opens_in_a_tab_and_its_progress_shows_on_return(lab, new_page):
    write_course(lab.folder / "own")
    page = new_page()
    lab.open(page, "own/index.ipynb")
    page.get_by_role("link", name="Start learning").click()
    expect(page.get_by_role("heading", name="Page 01-first en")).to_be_visible()
    solve(page, "a")
    page.get_by_role("tab", name="index.ipynb").click()
    expect(page.get_by_role("link", name="Continue")).to_contain_text("Second")
