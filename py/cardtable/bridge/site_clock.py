"""The site's clock, which is likelier to be right than this device's."""

import time


class SiteClock:
    ahead_ms = 0.0

    def __call__(self) -> float:
        return time.time() - self.ahead_ms / 1000


site_time = SiteClock()
