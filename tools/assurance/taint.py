"""`make ct`: looks for what secrets decide in the compiled Rust code, which no theorem covers.

The program in rust/assurance marks secrets as undefined and runs one scheme on one backend.
Memcheck then reports each branch and address that depends on them. It says nothing of divisions, so
a second run under Callgrind lists the instructions that were executed, and none of them may divide.
"""

import re
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from . import claims
from .tree import CLAIMS, Failure, fail_on, files_under, in_parallel, read, run

OPT_LEVELS = ("3", "1", "s", "z")
BACKENDS = ("jasmin", "portable")

# Each planted leak, with what must be said of it.
_PLANTS = {
    "branch": "Conditional jump or move depends on uninitialised",
    "index": "Use of uninitialised value of size 8",
    "division": "divides in .*plant",
}
# A wide division is a call, which for some operands gets by without the instruction.
_DIVISION = re.compile(r"\t(i?div[bwlq]?|v?div[sp][sd]) ")
_DIVISION_ROUTINE = re.compile(r"__u?(div|mod|divmod)[dt]i[34]")
# The functions that may divide, because no secret ever reaches them.
_PUBLIC_DIVIDERS = {
    "std::rt::lang_start_internal",  # finds the stack's guard page, before `main`
}
_DECLASSIFICATION = re.compile(r'\bdeclassify\([^;"]*"([^"]+)"')


@dataclass(frozen=True)
class Program:
    path: Path
    # The function around each instruction that divides, by address.
    divisions: dict[int, str]
    # The name of each kernel, by the address of its first instruction.
    kernels: dict[int, str]

    def check(self, *arguments: str) -> set[str]:
        """Fails on a leak, and returns the kernels that were called."""
        memcheck = ("--tool=memcheck", "--leak-check=no", "--error-exitcode=1")
        run("valgrind", "--quiet", *memcheck, self.path, *arguments)
        executed = self._executed(arguments)
        dividers = {self.divisions[address] for address in executed & self.divisions.keys()}
        dividers -= _PUBLIC_DIVIDERS
        fail_on(f"`{self.path} {' '.join(arguments)}` divides in {name}" for name in dividers)
        return {self.kernels[address] for address in executed & self.kernels.keys()}

    def _executed(self, arguments: Sequence[str]) -> set[int]:
        """Addresses in the program itself, as opposed to the C library."""
        with TemporaryDirectory() as scratch:
            output = Path(scratch, "profile")
            options = ("--dump-instr=yes", "--compress-pos=no", "--compress-strings=no")
            callgrind = ("--tool=callgrind", f"--callgrind-out-file={output}", *options)
            run("valgrind", "--quiet", *callgrind, self.path, *arguments)
            sections = re.split("^ob=", read(output), flags=re.MULTILINE)
        ours = "".join(each for each in sections if each.startswith(f"{self.path.resolve()}\n"))
        return {int(address, 16) for address in re.findall(r"^0x\w+", ours, re.MULTILINE)}


def main(opt_levels: Sequence[str], jobs: int) -> None:
    fail_on(
        f"need {tool}, from the package {package}"
        for tool, package in (("valgrind", "valgrind"), ("objdump", "binutils"))
        if not shutil.which(tool)
    )
    for level in opt_levels or OPT_LEVELS:
        print(f"opt-level {level}", flush=True)
        _check_program(_build(level), jobs)
    print("Made public on purpose:", *_declassifications(), sep="\n  ")


def _check_program(program: Program, jobs: int) -> None:
    for plant, message in _PLANTS.items():
        _require_caught(program, plant, message)
    print(f"  caught the planted {', '.join(_PLANTS)}", flush=True)
    listed = {scheme.name: set(scheme.kernels) for scheme in claims.load().schemes}

    def check(case: tuple[str, str]) -> None:
        scheme, backend = case
        called = program.check("run", scheme, backend)
        expected = listed.get(scheme, set()) if backend == "jasmin" else set()
        if called != expected:
            names = ", ".join(sorted(called ^ expected))
            raise Failure(f"{scheme} on {backend} and {CLAIMS} disagree on calls to {names}")
        print(f"  {scheme} on {backend}: nothing found", flush=True)

    schemes = run(program.path, "list").split()
    in_parallel(check, [(scheme, backend) for scheme in schemes for backend in BACKENDS], jobs)


def _require_caught(program: Program, plant: str, message: str) -> None:
    try:
        program.check("plant", plant)
    except Failure as failure:
        if not re.search(message, str(failure)):
            raise
    else:
        raise Failure(f"the planted {plant} was not caught")


def _build(opt_level: str) -> Program:
    target = Path("target/ct", opt_level)
    settings = {
        "CARGO_PROFILE_RELEASE_OPT_LEVEL": opt_level,
        "CARGO_PROFILE_RELEASE_DEBUG": "line-tables-only",
    }
    selection = ("--package", "pqkex-assurance", "--example", "taint")
    run("cargo", "build", "--release", *selection, "--target-dir", target, env=settings)
    path = target / "release/examples/taint"

    divisions, kernels = {}, {}
    listing = run("objdump", "--disassemble", "--demangle", "--no-show-raw-insn", path)
    for start, name, body in re.findall(r"^(\w+) <(.*)>:\n((?: .*\n)*)", listing, re.MULTILINE):
        if export := re.fullmatch(r"pqkex_\d+_\d+_\d+_(\w+)", name):
            kernels[int(start, 16)] = export[1]
        if _DIVISION_ROUTINE.fullmatch(name):
            divisions[int(start, 16)] = name
        for line in filter(_DIVISION.search, body.splitlines()):
            divisions[int(line.partition(":")[0], 16)] = name
    return Program(path, divisions, kernels)


def _declassifications() -> Iterator[str]:
    for path in files_under(Path("rust/src"), ".rs"):
        if "tests" in (path.stem, path.parent.name):
            continue
        text = read(path)
        for call in _DECLASSIFICATION.finditer(text):
            line = text.count("\n", 0, call.start()) + 1
            yield f"{path}:{line}: {call[1]}"
