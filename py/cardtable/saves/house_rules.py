"""How the rules that another device has kept join those kept here."""

from cardtable.core.parsing import as_list
from cardtable.core.spec import GameSpec
from cardtable.saves.device import Device
from cardtable.setup.kept import free_name, read_kept

_MOST_SETS = 200


def merge_house_rules(device: Device, spec: GameSpec, given: object) -> None:
    key = f"rules.{spec.name}"
    stored = as_list(device.read(key))
    kept, added = read_kept(spec, stored), []
    for name, rules in read_kept(spec, as_list(given)[:_MOST_SETS]).items():
        spelling = free_name(kept, name, rules)
        if spelling not in kept:
            kept[spelling] = rules
            added.append({"name": spelling, "rules": rules})
    if added:
        device.write(key, [*stored, *added], house_rules=len(added))
