"""Serves the built site on this machine, with a relay for shared tables, for `./build.sh serve`."""

import argparse
import contextlib
import json
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, ClassVar

from tools.paths import DIST

# Saved games belong to an address, so the same port is used each time if it is free.
_USUAL_PORTS = range(8000, 8020)


class _Handler(SimpleHTTPRequestHandler):
    relays: ClassVar[list[str]] = []

    def do_GET(self) -> None:
        if self.path != "/relays.json":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(self.relays).encode())
        return None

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


def _start_relay(stack: contextlib.ExitStack) -> str:
    """Says what came of it."""
    try:
        from tools.relay import Relay
    except ImportError:
        return "Shared tables are off, because the relay (nostr-sdk) could not be installed. All else works."
    _Handler.relays = [stack.enter_context(Relay()).url]
    return "Shared tables use a relay on this machine. Try one in a normal and a private window."


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh serve", description=__doc__)
    parser.add_argument("port", nargs="?", type=int, help="default: the first free one from 8000")
    with contextlib.ExitStack() as stack, contextlib.suppress(KeyboardInterrupt):
        server = stack.enter_context(_listen(parser.parse_args().port))
        about_relay = _start_relay(stack)
        print(f"Card Table is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)")
        print(about_relay, flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
