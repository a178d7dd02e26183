"""Compiles a unit, one `.jazz` file, to assembly, Rust declarations and EasyCrypt models."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .tree import ASM, EXPORTS, EXTRACTION, Failure, Files, read, run

# An unrolled wipe has no loop for the processor to leave early by speculation.
STACK_ZERO = "unrolled"
COMPILE = ("jasminc", "-arch", "x86-64", "-call-conv", "linux", "-stack-zero", STACK_ZERO)
SYSTEMS = {"linux": "linux", "macos": "macosx"}


@dataclass(frozen=True)
class Unit:
    name: str

    @property
    def source(self) -> Path:
        return EXPORTS / f"{self.name}.jazz"

    @property
    def theory(self) -> str:
        """The name as EasyCrypt spells theories."""
        return self.name.capitalize()

    @property
    def model(self) -> str:
        return f"{self.theory}_jazz"

    @property
    def leakage_model(self) -> str:
        return f"{self.theory}_jazz_ct"


@dataclass(frozen=True)
class Value:
    """An argument or a result: a word, or a pointer to an array of `length` words."""

    name: str
    bits: int
    length: int | None
    mutable: bool
    alignment: int

    @property
    def type(self) -> str:
        return f"u{self.bits}" if self.length is None else f"u{self.bits}[{self.length}]"


@dataclass(frozen=True)
class Export:
    unit: Unit
    name: str
    arguments: Sequence[Value]
    results: Sequence[Value]
    annotations: dict[str, str]


@dataclass(frozen=True)
class Compiled:
    exports: Sequence[Export]
    files: Files


def units(names: Sequence[str] = ()) -> list[Unit]:
    """The named units, or all of them."""
    known = sorted(path.stem for path in EXPORTS.glob("*.jazz"))
    if unknown := sorted(set(names) - set(known)):
        raise Failure(f"no unit named {', '.join(unknown)}; there are {', '.join(known)}")
    return [Unit(name) for name in sorted(set(names)) or known]


def compile_unit(unit: Unit) -> Compiled:
    """The unit's exports, and what its files under rust/asm must hold."""
    files = {}
    with TemporaryDirectory() as scratch:
        output = Path(scratch, "unit.s")
        for folder, system in SYSTEMS.items():
            options = ("-system", system, "-nowarning", "-print-export-info-json")
            info = run(*COMPILE, *options, "-o", output, unit.source)
            files[ASM / folder / f"{unit.name}.s"] = read(output)
    exports = [_export(unit, function) for function in _functions(info)]
    header = f"// Generated from {unit.source} by `make asm`. Arrays are [bytes; alignment].\n"
    files[ASM / f"{unit.name}.rs"] = header + "".join(map(_rust_declaration, exports))
    return Compiled(exports, files)


def sources(unit: Unit) -> list[Path]:
    """The unit's file and every file that it requires."""
    listing = run(*COMPILE, "-nowarning", "-print-dependencies", unit.source)
    return [unit.source, *(Path(os.path.relpath(path)) for path in _paths(listing))]


def _paths(listing: str) -> list[str]:
    """Spaces separate the paths, but the path of the root may have some too."""
    return listing.replace(f"{Path.cwd()}/", "").split()


def extract(unit: Unit) -> Files:
    """The unit's two EasyCrypt models, and the theories of the arrays that they use."""
    with TemporaryDirectory() as scratch:
        for model, theory in (("normal", unit.model), ("CT", unit.leakage_model)):
            run("jasmin2ec", "--model", model, "-o", Path(scratch, f"{theory}.ec"), unit.source)
        return {EXTRACTION / path.name: read(path) for path in Path(scratch).iterdir()}


def _functions(info: str) -> list[dict[str, Any]]:
    """jasminc's JSON, once annotations that it prints without quotes or values are mended."""

    def mended(annotations: re.Match[str]) -> str:
        notes = re.findall(r'"name": "(\w+)", "attribute": ("[^"]*"|\w+)', annotations[1])
        values = {name: json.loads(text) if text[0] == '"' else text for name, text in notes}
        return f'"annotations": {json.dumps(values)}'

    text = re.sub(r'"annotations" : \[(.*?)\](?=\s*\})', mended, info, flags=re.DOTALL)
    return list(json.loads(text)["functions"])


def _export(unit: Unit, function: dict[str, Any]) -> Export:
    return Export(
        unit,
        function["name"],
        [_value(argument) for argument in function["args"]],
        [_value(result) for result in function["rets"]],
        function["annotations"],
    )


def _value(info: dict[str, Any]) -> Value:
    shape = re.fullmatch(r"u(\d+)(?:\[(\d+)\])?", info["type"])
    if not shape:
        raise Failure(f"an export cannot take or return {info['name']}, of type {info['type']}")
    length = int(shape[2]) if shape[2] else None
    mutable = "mut" in info["kind"].split()
    return Value(info["name"], int(shape[1]), length, mutable, info.get("align", 8) // 8)


def _rust_declaration(export: Export) -> str:
    def rust_type(value: Value) -> str:
        if value.length is None:
            return value.type
        access = "mut" if value.mutable else "const"
        return f"{access} [{value.length * value.bits // 8}; {value.alignment}]"

    arguments = ", ".join(f"{value.name}: {rust_type(value)}" for value in export.arguments)
    # Mutable arrays are results in Jasmin, but the machine code updates them in place.
    result = "".join(f" -> {value.type}" for value in export.results if value.length is None)
    return f"export!({export.name}({arguments}){result});\n"
