"""proofs/digests: for each unit, the files that its last replay read, as `sha256sum` lists them.

Every file in the checked folders has to be on some unit's list, whatever it is called.
The manifest is the exception: a unit's generated wrappers have the hash of its part.
rust/assurance/tests/ledger.rs holds the tree to the same rule without the tools.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from .tree import (
    ASM,
    CACHE,
    CLAIMS,
    DIGESTS,
    EXTRACTION,
    JASMIN,
    LEDGER,
    MANIFEST,
    PROOFS,
    SYS,
    WRAPPERS,
    Failure,
    read,
)

Hashes = Mapping[Path, str]

# The build reads none of these, and a unit that loads one is refused.
_LEFT_OUT = {CACHE, EXTRACTION, CLAIMS, LEDGER, DIGESTS, MANIFEST, SYS / "tests"}


def of_tree() -> Hashes:
    paths = (path for folder in (JASMIN, PROOFS, SYS, WRAPPERS) for path in _files(folder))
    return {path: _sha256(path.read_bytes()) for path in paths}


def of_linking(tree: Hashes) -> list[Path]:
    """The code that assembles, detects and calls, on which every unit rests."""
    return [path for path in tree if path.is_relative_to(SYS) and not path.is_relative_to(ASM)]


def list_path(unit: str) -> Path:
    return DIGESTS / f"{unit}.sha256"


def recorded(unit: str) -> Hashes:
    """The unit's list, which is empty if the unit has never passed."""
    lines = read(list_path(unit)).splitlines() if list_path(unit).exists() else []
    return {Path(path): digest for digest, _, path in (line.partition("  ") for line in lines)}


def is_current(unit: str, tree: Hashes) -> bool:
    files = recorded(unit)
    return bool(files) and files.items() <= tree.items()


def listing(*lists: Hashes) -> str:
    """If two lists disagree on a file it gets two lines, which no tree can match."""
    rows = sorted({(str(path), digest) for each in lists for path, digest in each.items()})
    return "".join(f"{digest}  {path}\n" for path, digest in rows)


def digest(*lists: Hashes) -> str:
    return _sha256(listing(*lists).encode())


def strays(tree: Hashes, lists: Iterable[Hashes]) -> list[Path]:
    return sorted(tree.keys() - {path for each in lists for path in each})


def _files(path: Path) -> Iterator[Path]:
    # EasyCrypt leaves `.eco` files after interactive work. A replay never sees them.
    if path in _LEFT_OUT or (path.suffix == ".eco" and path.is_relative_to(PROOFS)):
        return
    if path.is_symlink() or not (path.is_dir() or path.is_file()):
        raise Failure(f"{path} is a link or a special file, which no digest can vouch for")
    if path.is_file():
        yield path
    else:
        for child in path.iterdir():
            yield from _files(child)


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
