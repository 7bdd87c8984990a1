"""Compares what is really painted, since a browser may override the colours that the styles ask for."""

import base64

# Room for a ring drawn outside the element.
_MARGIN = 6

_SHARE_CHANGED = """async pictures => {
  const [before, after] = await Promise.all(pictures.map(async text => {
    const bytes = Uint8Array.from(atob(text), letter => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return canvas.getImageData(0, 0, picture.width, picture.height).data;
  }));
  let changed = 0;
  for (let at = 0; at < before.length; at += 4) {
    changed += [0, 1, 2].some(colour => Math.abs(before[at + colour] - after[at + colour]) > 96);
  }
  return changed / (before.length / 4);
}"""


def share_changed(target, change):
    """The share of the pixels in and around an element that plainly change when a script is run on it."""
    page, element = target.page, target.first.element_handle()
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    clip = {
        "x": box["x"] - _MARGIN,
        "y": box["y"] - _MARGIN,
        "width": box["width"] + 2 * _MARGIN,
        "height": box["height"] + 2 * _MARGIN,
    }
    before = page.screenshot(clip=clip)
    element.evaluate(change)
    after = page.screenshot(clip=clip)
    return page.evaluate(_SHARE_CHANGED, [base64.b64encode(each).decode() for each in (before, after)])
