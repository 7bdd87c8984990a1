"""What the measurements share."""

import math
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from playwright.sync_api import Page, Playwright

from tools import chromium
from tools.probes import wait_for_engine
from tools.site import Site


class Row(NamedTuple):
    measure: str
    result: str
    target: str = ""
    #: Whether the target is met; None if there is none.
    met: bool | None = None


@dataclass
class Bench:
    playwright: Playwright
    site: Site

    @contextmanager
    def page(self, *, motion: bool = False) -> Iterator[Page]:
        """A blank phone-sized page in a new profile on disk, so that it caches as a player's browser does."""
        with (
            tempfile.TemporaryDirectory() as profile,
            self.playwright.chromium.launch_persistent_context(
                profile,
                executable_path=chromium.find(self.playwright),
                args=chromium.ARGUMENTS,
                viewport={"width": 360, "height": 640},
                reduced_motion="no-preference" if motion else "reduce",
            ) as context,
        ):
            context.set_default_timeout(120_000)
            yield context.pages[0]

    @contextmanager
    def lobby(self, *, motion: bool = False) -> Iterator[Page]:
        """The lobby, with the engine ready."""
        with self.page(motion=motion) as page:
            page.goto(self.site.url)
            wait_for_engine(page)
            yield page


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]
