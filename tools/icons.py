"""Draws the PNG icons from assets/icons/icon.svg. After changing it: `.venv/bin/python -m tools.icons`."""

from playwright.sync_api import sync_playwright

from tools import chromium
from tools.paths import ROOT

_FOLDER = ROOT / "assets/icons"
# Phones cut these icons to a shape of their own, so the felt fills the square and the cards keep clear.
_FULL_BLEED = "#table { rx: 0 } #cards { scale: 0.82; transform-origin: center }"
_ICONS = {
    "icon-180.png": (180, _FULL_BLEED),
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "icon-maskable-512.png": (512, _FULL_BLEED),
}


def main() -> None:
    drawing = (_FOLDER / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        for name, (size, style) in _ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }} {style}</style>{drawing}")
            page.screenshot(path=_FOLDER / name, omit_background=True)


if __name__ == "__main__":
    main()
