"""A real Nostr relay on loopback, for `./build.sh serve`, the tests and the benchmarks.

It has a process of its own, because the library's shutdown can miss a busy socket and go on serving it.
"""

import asyncio
import socket
import subprocess
import sys
import tempfile
from typing import Self

from nostr_sdk import (
    Event,
    LocalRelayBuilder,
    RateLimit,
    WritePolicy,
    WritePolicyResult,
    uniffi_set_event_loop,
)

from tools.paths import ROOT

_UNLIMITED = RateLimit(max_reqs=500, notes_per_minute=1_000_000)


def free_address() -> str:
    """A relay's address at which nothing answers."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"ws://127.0.0.1:{probe.getsockname()[1]}"


class Relay:
    """It keeps events in memory only, so stopping and starting it makes it forget them."""

    def __init__(self) -> None:
        self.url = free_address()

    def __enter__(self) -> Self:
        self._log = tempfile.NamedTemporaryFile("r", encoding="utf-8")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._log.close()

    @property
    def events(self) -> list[str]:
        """Every event that it has accepted, as JSON."""
        self._log.seek(0)
        return self._log.read().splitlines()

    def start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__, self.url.rpartition(":")[2], self._log.name],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # So that Ctrl+C reaches only its owner.
            start_new_session=True,
        )
        if not (self._process.stdout and self._process.stdout.readline()):
            raise OSError(f"The relay at {self.url} did not start.")

    def stop(self) -> None:
        with self._process:
            self._process.kill()


class _Recorder(WritePolicy):  # type: ignore[misc]
    def __init__(self, log: str) -> None:
        self._log = log

    async def admit_event(self, event: Event, socket_addr: str) -> WritePolicyResult:
        with open(self._log, "a", encoding="utf-8") as log:
            print(event.as_json(), file=log)
        return WritePolicyResult.ACCEPT()


async def _serve(port: int, log: str) -> None:
    uniffi_set_event_loop(asyncio.get_running_loop())
    builder = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(_UNLIMITED)
    relay = builder.write_policy(_Recorder(log)).build()
    await relay.run()
    print("listening", flush=True)
    # Its input closes when its owner ends, however that happens.
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(_serve(int(sys.argv[1]), sys.argv[2]))
