"""Remembers checks that passed, under a hash of everything that went into them.

An entry is never updated or invalidated: other inputs simply have another name.
"""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .tree import CACHE, read, write


@dataclass(frozen=True)
class Cache:
    toolchain: str

    def get(self, inputs: Sequence[str]) -> str | None:
        entry = self._entry(inputs)
        return read(entry) if entry.exists() else None

    def put(self, inputs: Sequence[str], result: str) -> None:
        write({self._entry(inputs): result})

    def _entry(self, inputs: Sequence[str]) -> Path:
        return CACHE / hashlib.sha256(json.dumps([self.toolchain, *inputs]).encode()).hexdigest()
