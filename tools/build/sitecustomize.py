"""Shipped in the page's standard library, where Python runs it before Pyodide imports anything."""

import gc
import marshal
import sys
import zipimport
from _frozen_importlib import ModuleSpec

# Imports make many objects and almost no garbage. js/engine/install.js turns collection back on.
gc.disable()


class _Library:
    """Imports from memory. In wasm, finding and reading a file takes longer than running most modules."""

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


# tools/build/bytecode.py packs the modules into the archive that this file is in.
sys.meta_path.insert(0, _Library(zipimport.zipimporter(__file__.rpartition("/")[0]).get_data("modules")))
