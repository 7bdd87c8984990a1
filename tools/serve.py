"""Serves the built site on this machine, for `./build.sh serve`."""

import argparse
import contextlib
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from tools.paths import DIST

# Saved games belong to an address, so the same port is used each time if it is free.
_USUAL_PORTS = range(8000, 8020)


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keeps the address in sight."""


def _listen(port: int | None) -> ThreadingHTTPServer:
    for candidate in _USUAL_PORTS if port is None else [port]:
        try:
            return ThreadingHTTPServer(("127.0.0.1", candidate), partial(_Handler, directory=str(DIST)))
        except (OSError, OverflowError) as error:
            problem = f"Port {candidate} cannot be used ({error})."
    sys.exit(f"{problem} Choose another: ./build.sh serve PORT")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh serve", description=__doc__)
    parser.add_argument("port", nargs="?", type=int, help="default: the first free one from 8000")
    with _listen(parser.parse_args().port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Card Table is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
