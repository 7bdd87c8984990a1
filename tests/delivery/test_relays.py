"""The page's transport, under Node, against real relays. tests/view/ has relays that misbehave."""

import json
import subprocess
from pathlib import Path

from tools.relay import Relay


def test_devices_take_turns_through_two_relays_for_one_event_each() -> None:
    with Relay() as first, Relay() as second:
        script = Path(__file__).with_name("two_devices.js")
        command = ["node", "--experimental-websocket", str(script), first.url, second.url]
        found = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=60).stdout)
        stored = first.events, second.events
    assert (found["turn"], found["verdicts"]) == (20, ["works", "works"])
    for events in stored:
        assert sum(["d", "game"] in json.loads(event)["tags"] for event in events) == 20
