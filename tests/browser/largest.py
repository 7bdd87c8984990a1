"""Compares a board at the normal size of cards and text with the same at Largest."""

_NOT_LARGER = """(board) => {
  const hasWords = (each) => [...each.childNodes].some((node) => node instanceof Text && node.data.trim());
  const read = [...board.querySelectorAll(":not(.unseen, .unseen *, .reading *)")].filter(
    (each) => each.checkVisibility() && (each.dataset.card || hasWords(each)),
  );
  const [normal, largest] = ["normal", "largest"].map((cards) => {
    document.documentElement.dataset.cards = cards;
    return read.map((each) => parseFloat(getComputedStyle(each)[each.dataset.card ? "width" : "fontSize"]));
  });
  return read
    .filter((each, at) => !each.checkVisibility() || largest[at] <= normal[at])
    .map((each) => each.dataset.card ?? each.textContent);
}"""


def not_larger_at_largest(page):
    """The cards and words that do not grow. It leaves the page at Largest."""
    page.evaluate("document.documentElement.dataset.cards = 'normal'")
    return page.locator(".board-screen").evaluate(_NOT_LARGER)
