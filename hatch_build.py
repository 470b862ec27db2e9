"""Puts the compiled translations into the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class TranslationsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        compile_stale = runpy.run_path(str(root / "config/bootstrap/catalogues.py"))[
            "compile_stale"
        ]
        for compiled in compile_stale(root / "locale"):
            build_data["force_include"][str(compiled)] = (
                f"config/{compiled.relative_to(root).as_posix()}"
            )
