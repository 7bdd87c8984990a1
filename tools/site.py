"""A stand-in for GitHub Pages in tests and benchmarks: a sub-path, ten minutes of caching, and faults."""

import contextlib
import json
import mimetypes
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

SUB_PATH = "/games/card-table/"
#: Browsers refuse this port without trying it, so it is a relay that is always down.
NO_RELAY = "ws://127.0.0.1:1"


@dataclass(frozen=True)
class Reply:
    body: bytes = b""
    status: int = 200
    #: None means the type that the file's name suggests.
    content_type: str | None = None
    #: If given, the connection drops after this many bytes of the body.
    cut_after: int | None = None


class Site:
    """Serves a folder on 127.0.0.1 until it is stopped. Files are named by their paths in the folder."""

    def __init__(self, folder: Path, cache_control: str = "max-age=600") -> None:
        self.cache_control = cache_control
        #: Point this at another build to deploy it: the old files are gone at once.
        self.folder = folder
        #: The files asked for so far.
        self.requests: list[str] = []
        #: What relays.json lists, in place of the public relays.
        self.relays = [NO_RELAY]
        self._replies: dict[str, Reply] = {}
        self._gates: dict[str, threading.Event] = {}
        self._server = _Server(self)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.restore()
        self._server.shutdown()
        self._server.server_close()

    def find(self, pattern: str) -> str:
        """The one file that matches a glob, such as `runtime/*.wasm`."""
        (path,) = self.folder.glob(pattern)
        return path.relative_to(self.folder).as_posix()

    def read(self, pattern: str) -> bytes:
        return (self.folder / self.find(pattern)).read_bytes()

    def replace(self, pattern: str, reply: Reply) -> None:
        """Answers for a file with something else, until `restore`."""
        self._replies[self.find(pattern)] = reply

    def hold(self, pattern: str) -> None:
        """Keeps requests for a file waiting, until `restore`. Holding the wasm keeps Python from starting."""
        self._gates[self.find(pattern)] = threading.Event()

    def restore(self) -> None:
        self._replies.clear()
        while self._gates:
            self._gates.popitem()[1].set()

    def answer(self, name: str) -> Reply:
        self.requests.append(name)
        if gate := self._gates.get(name):
            gate.wait()
        if reply := self._replies.get(name):
            return reply
        if name == "relays.json":
            return Reply(json.dumps(self.relays).encode())
        path = self.folder / name
        if path.resolve().is_relative_to(self.folder.resolve()) and path.is_file():
            return Reply(path.read_bytes())
        return Reply(b"<!doctype html><title>Not found</title>", 404, "text/html")


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site: Site) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.site = site


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        name = unquote(urlsplit(self.path).path).removeprefix(SUB_PATH) or "index.html"
        reply = self.server.site.answer(name)
        content_type = reply.content_type or mimetypes.guess_type(name)[0] or "application/octet-stream"
        # A browser may leave at any moment.
        with contextlib.suppress(ConnectionError):
            self.send_response(reply.status)
            self.send_header("Content-Type", content_type)
            self.send_header("Content-Length", str(len(reply.body)))
            self.send_header("Cache-Control", self.server.site.cache_control)
            self.end_headers()
            self.wfile.write(reply.body[: reply.cut_after])

    def log_message(self, format: str, *args: Any) -> None:
        """`Site.requests` is the log."""
