"""The start of a module that carries others inside it, and has Python import them from memory.

In wasm, unpacking, finding and reading a file takes longer than running most modules.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec

#: bytecode.py fills it in: for each name, whether it is a package, and its code.
CARRIED: dict[str, tuple[bool, bytes]] = {}


class _Importer:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in CARRIED:
            return None
        return ModuleSpec(name, self, is_package=CARRIED[name][0])  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        names = vars(module)
        exec(marshal.loads(CARRIED[names["__name__"]][1]), names)
        # No module is imported twice, so the memory is better spent.
        del CARRIED[names["__name__"]]


sys.meta_path.insert(0, _Importer())
