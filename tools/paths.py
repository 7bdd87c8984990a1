"""Where the checkout and the built site are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = Path(os.environ.get("CARDTABLE_DIST") or ROOT / "dist").resolve()
