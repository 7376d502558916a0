// Fonts differ between machines, so the card finds the largest type that still leaves it on one page.

const SMALLEST_PT = 8;
const LARGEST_PT = 12;
// Of 277 mm between the margins; a printer may break a line where the screen does not.
const ROOM_PX = (268 / 25.4) * 96;

const card = document.querySelector("main");
if (card) {
  for (let size = LARGEST_PT; size >= SMALLEST_PT; size -= 0.25) {
    card.style.fontSize = `${size}pt`;
    const parts = [...card.querySelectorAll("section")];
    if (card.offsetHeight <= ROOM_PX && parts.every((each) => each.scrollWidth <= each.clientWidth + 1))
      break;
  }
}

export default card;
