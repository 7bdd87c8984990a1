"""The start of a module that carries others inside it, and has Python import them from memory.

In wasm, unpacking, finding and reading a file takes longer than running most modules.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec

#: bytecode.py gives its value: for each name, whether it is a package, and its code.
CARRIED: bytes


class _Importer:
    def __init__(self, packed: bytes) -> None:
        self._modules: dict[str, tuple[bool, bytes]] = marshal.loads(packed)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        return ModuleSpec(name, self, is_package=self._modules[name][0])  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        names = vars(module)
        exec(marshal.loads(self._modules[names["__name__"]][1]), names)


sys.meta_path.insert(0, _Importer(CARRIED))  # noqa: F821
