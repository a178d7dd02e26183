"""proofs/ledger.toml: what the last passing `make proofs` established, and about which files."""

import hashlib
import json
import tomllib
from dataclasses import asdict, dataclass
from typing import Any

from .tree import ASM, EXTRACTION, JASMIN, LEDGER, PROOFS, files_under, read

NOT_PROVED = "not proved"


@dataclass(frozen=True)
class Kernel:
    name: str
    unit: str
    public_inputs: list[str]
    correctness: str
    witness: str
    constant_time: str
    jasmin_ct: list[str]
    safety: str
    stack_zero: str


@dataclass(frozen=True)
class Ledger:
    digest: str
    tools: dict[str, str]
    kernels: list[Kernel]
    # The file of every lemma that the ledger vouches for, by qualified name.
    lemmas: dict[str, str]

    def text(self) -> str:
        tables = [
            "# Written by `make proofs` when every check passes. docs/auditing.md explains it.\n"
            + _table({"digest": self.digest}),
            "[tools]\n" + _table(self.tools),
            *("[[kernel]]\n" + _table(asdict(kernel)) for kernel in self.kernels),
            "[lemmas]\n" + _table(self.lemmas),
        ]
        return "\n".join(tables)


def load() -> Ledger:
    table = tomllib.loads(read(LEDGER))
    kernels = [Kernel(**row) for row in table["kernel"]]
    return Ledger(table["digest"], table["tools"], kernels, table["lemmas"])


def digest() -> str:
    """SHA-256 of what `sha256sum` prints for the checked files. `make test` recomputes it."""
    paths = [
        *files_under(JASMIN, ".jazz", ".jinc"),
        *files_under(PROOFS, ".ec", ".eca", ".project"),
        *files_under(ASM, ".s", ".rs"),
    ]
    listing = "".join(
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path}\n"
        for path in sorted(paths, key=str)
        if not path.is_relative_to(EXTRACTION)
    )
    return hashlib.sha256(listing.encode()).hexdigest()


def _table(row: dict[str, Any]) -> str:
    """Strings, and lists of them, are written alike in JSON and TOML."""
    keys = (key if key.isidentifier() else json.dumps(key) for key in row)
    return "".join(f"{k} = {json.dumps(v)}\n" for k, v in zip(keys, row.values(), strict=True))
