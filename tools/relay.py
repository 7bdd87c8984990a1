"""A real Nostr relay on loopback, for `./build.sh serve`, the tests and the benchmarks."""

import asyncio
import socket
import threading
import time
from collections.abc import Coroutine
from typing import Any, Self, TypeVar

from nostr_sdk import (
    Event,
    LocalRelayBuilder,
    RateLimit,
    WritePolicy,
    WritePolicyResult,
    uniffi_set_event_loop,
)

T = TypeVar("T")
_UNLIMITED = 1_000_000

# The library calls back on one loop for the whole process.
_loop = asyncio.new_event_loop()
threading.Thread(target=_loop.run_forever, daemon=True).start()
uniffi_set_event_loop(_loop)


def _run(work: Coroutine[Any, Any, T]) -> T:
    return asyncio.run_coroutine_threadsafe(work, _loop).result()


class _Recorder(WritePolicy):  # type: ignore[misc]
    def __init__(self, events: list[str]) -> None:
        self._events = events

    async def admit_event(self, event: Event, socket_addr: str) -> WritePolicyResult:
        self._events.append(event.as_json())
        return WritePolicyResult.ACCEPT()


class Relay:
    """It keeps events in memory only, so stopping and starting it makes it forget them."""

    def __init__(self, events_a_minute: int = _UNLIMITED, *, records: bool = False) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self._port}"
        #: Every event that it has accepted, as JSON, if it `records`.
        self.events: list[str] = []
        self._records = records
        self._running = False
        self._limit = RateLimit(max_reqs=500, notes_per_minute=events_a_minute)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        builder = LocalRelayBuilder().addr("127.0.0.1").port(self._port).rate_limit(self._limit)
        self._relay = (builder.write_policy(_Recorder(self.events)) if self._records else builder).build()
        _run(self._relay.run())
        self._running = True

    def stop(self) -> None:
        # A relay that has only just started can miss the signal.
        while self._running:
            self._relay.shutdown()
            time.sleep(0.005)
            self._running = self._is_listening()

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0
