"""Takes pads in from a backup. No tap is lost, and a file that is imported twice adds nothing."""

from collections.abc import Mapping

from cardtable.core.errors import BadRecord
from cardtable.core.shuffle import fresh_seed
from cardtable.pad.record import PadRecord, read_pad
from cardtable.saves.device import PAD, Device
from cardtable.sessions.meta import is_id


def take_in_file(device: Device, texts: Mapping[str, object]) -> None:
    """A pad that this version cannot read is stored as it came, and one that is here is left as it is."""
    known = {device.texts[PAD + id] for id in device.ids(PAD)}
    here = {id: record for id in device.ids(PAD) if (record := _record_in(device.texts[PAD + id]))}
    for id, text in texts.items():
        if not isinstance(text, str) or text in known:
            continue
        known.add(text)
        given, fate = _record_in(text), "pads"
        home = id if is_id(id) and PAD + id not in device.texts else fresh_seed()
        if given:
            copies = {key: each for key, each in here.items() if each["id"] == given["id"]}
            if any(_goes_on_from(each, given) for each in copies.values()):
                continue
            if earlier := [key for key, each in copies.items() if _goes_on_from(given, each)]:
                home = earlier[0]
            elif copies:
                fate = "copied_pads"
            here[home] = given
        device.write_text(PAD + home, text, **{fate if given else "unreadable": 1})


def _record_in(text: str) -> PadRecord | None:
    try:
        pad = read_pad(text)
    except BadRecord:
        return None
    return {**pad.record, "rules": pad.config.rules}


def _goes_on_from(later: PadRecord, earlier: PadRecord) -> bool:
    """Whether it holds all that the other does."""
    return {**later, "taps": later["taps"][: len(earlier["taps"])], "updated": earlier["updated"]} == earlier
