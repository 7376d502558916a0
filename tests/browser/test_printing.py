import re

from tableside.game import find_game
from tableside.words import languages
from tableside_widgets.printing.card import rule_card
from tableside_widgets.printing.worksheet import worksheet

# Each game with the options that make its card longest.
CARDS = [
    ("tallyup", {"shout": True, "players": 10, "target": 10**6, "dice": "up: +1 +2 +3 +9999 -9999 x9"}),
    ("wallachen", {"deals": 1000, "values": "10 20 30 40 50 60"}),
    ("kqj", {"teams": 3, "decided_by": "total", "target": 100_000}),
    *(("tarokk", {"profile": name, "players": 6, "rounds": 100}) for name in ("kegl", "pagat", "basic")),
]
# The size that the card chose, and its height in mm at the smallest size.
MEASURE = """() => {
    const card = document.querySelector("main"), size = parseFloat(card.style.fontSize);
    card.style.fontSize = "";
    return [size, card.offsetHeight * 25.4 / 96];
}"""


def test_a_card_is_one_page_and_a_worksheets_key_starts_a_page_of_its_own(new_page):
    page = new_page()

    def printed(html):
        page.goto("about:blank")
        page.set_content(html)
        return len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))

    for game, options in CARDS:
        for lang in languages():
            assert printed(rule_card(find_game(game), lang, options)) == 1, (game, options, lang)
            size, height = page.evaluate(MEASURE)
            # A page has 277 mm: the rest is for machines with wider fonts.
            assert size >= 8
            assert height < 255
    page.check_accessibility()
    assert printed(worksheet(find_game("wallachen"), "ja", [], 2, 1)) == 2
    page.check_accessibility()
