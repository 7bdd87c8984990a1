"""`python -m cardtable` is the `cardtable` command."""

import sys

from cardtable.terminal.cli import main

if __name__ == "__main__":
    sys.exit(main())
