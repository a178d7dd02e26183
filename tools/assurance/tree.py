"""Where things are in the repository, and how the checks run programs and fail."""

import os
import subprocess
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

# Every other path is relative to the root, which is the working directory.
ROOT = Path(__file__).resolve().parents[2]
JASMIN = Path("jasmin")
EXPORTS = JASMIN / "exports"
MANIFEST = JASMIN / "kernels.toml"
SYS = Path("rust/sys")
ASM = SYS / "asm"
WRAPPERS = Path("rust/src/kernel/generated")
PROOFS = Path("proofs")
EXTRACTION = PROOFS / "extraction"
CORRECTNESS = PROOFS / "correctness"
LEAKAGE = PROOFS / "ct"
PROJECT = PROOFS / "easycrypt.project"
CACHE = PROOFS / ".cache"
CLAIMS = PROOFS / "claims"
LEDGER = PROOFS / "ledger.toml"
DIGESTS = PROOFS / "digests"
SPEC = PROOFS / "spec"
LOCKS = PROOFS / "locks"
AXIOMS = PROOFS / "axioms.toml"

Files = Mapping[Path, str]
Item = TypeVar("Item")
Result = TypeVar("Result")


class Failure(Exception):
    """A check did not pass. The message is for the user."""


def fail_on(problems: Iterable[str]) -> None:
    """Fails with all the problems at once, if there are any."""
    if message := "\n".join(problems):
        raise Failure(message)


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] = {}) -> str:
    """Returns all that a program prints, and fails with it unless the program succeeds."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **env},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode != 0:
        raise Failure(f"`{' '.join(map(str, command))}` failed:\n{done.stdout.rstrip()}")
    return done.stdout


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item], jobs: int) -> list[Result]:
    """Starts the items in order, finishes them all, and reports every failure."""
    with ThreadPoolExecutor(jobs) as pool:
        futures = [pool.submit(work, item) for item in items]
        try:
            errors = [future.exception() for future in futures]
        finally:
            pool.shutdown(cancel_futures=True)  # Ctrl-C must not wait for the queue.
    fail_on(str(error) for error in errors if isinstance(error, Failure))
    return [future.result() for future in futures]


def files_under(folder: Path, *suffixes: str) -> list[Path]:
    """The files with these suffixes, in order, but for hidden ones, which digests.py refuses."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix in suffixes
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def read(path: Path) -> str:
    """The text of a file, with its line endings as they are."""
    return path.read_bytes().decode()


def differing(files: Files) -> list[Path]:
    """The paths that do not hold the given text."""
    return [path for path, text in files.items() if not path.exists() or read(path) != text]


def write(files: Files) -> list[Path]:
    """Replaces the files that differ, each in one step, and returns their paths."""
    changed = differing(files)
    for path in changed:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{os.getpid()}")
        draft.write_bytes(files[path].encode())
        draft.replace(path)
    return changed
