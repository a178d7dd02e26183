"""Memory safety of an export, which every other theorem about it assumes.

If `jasmin-ct` accepts an export with all its inputs secret, every run takes the same branches and
touches the same indices. Unless some instruction can fail because of the values it is given, one
run in Jasmin's reference interpreter then stands for all. Other exports get `-checksafety`.
"""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from . import timing
from .cache import Cache
from .jasmin import Export, Value, sources
from .manifest import CHECKSAFETY, SINGLE_TRACE
from .tree import MANIFEST, Failure, read, run

# As jasminc prints them once parameters are expanded. Division of `int`s cannot fail.
_OBSTACLES_IN_SOURCE = {
    "a declassification": r"\bdeclassify",
    "random bytes": r"#randombytes",
    "an assertion": r"\bassert\b",
    "a ui or si type": r"\b[us]i\d+\b|\d[us]i\b",
    "a division": r"[/%]\d+[us]|#I?DIV",
}
# Counts are known once loops are unrolled. The count decides which flags a scalar shift leaves
# undefined; vector shifts set no flags and accept any count.
_SCALAR_SHIFT = r"#(?:SH[LR][DX]?|SA[LR]X?|RO[LR]|RC[LR])(?:_\d+)?\([^;]*;"
_CONSTANT_COUNT = r",\s*\(\d+u\)\s*\d+\s*(,[^,]*)?\);"


def check(export: Export, cache: Cache) -> str:
    """Returns the method that shows the export safe. `timing.check_types` must pass too."""
    inputs = ["safety", export.unit.target.arch, export.name, read(Path(__file__))]
    inputs += map(read, sources(export.unit))
    if (method := cache.get(inputs)) is None:
        method = _check(export)
        cache.put(inputs, method)
    if method != export.declared.safety:
        raise Failure(f"{export.name} is shown safe by {method}, which is not what {MANIFEST} has")
    return method


def _check(export: Export) -> str:
    obstacles = ", ".join(_obstacles(export))
    try:
        if obstacles:
            run(*export.unit.compiler, "-checksafety", "-slice", export.name, export.unit.source)
            return CHECKSAFETY
        _interpret(export)
        return SINGLE_TRACE
    except Failure as failure:
        method = f"-checksafety, since it has {obstacles}" if obstacles else "a single trace"
        raise Failure(f"{export.name} is not shown safe by {method}:\n{failure}") from None


def _obstacles(export: Export) -> list[str]:
    """Why one run would not stand for all."""
    source = _program_after("cstexp", export)
    found = [name for name, pattern in _OBSTACLES_IN_SOURCE.items() if re.search(pattern, source)]
    shifts = re.findall(_SCALAR_SHIFT, _program_after("propagate", export))
    if not all(re.search(_CONSTANT_COUNT, shift) for shift in shifts):
        found.append("a shift by a variable count")
    if timing.public_inputs(export):
        found.append("a public input")
    return found


def _program_after(stage: str, export: Export) -> str:
    options = ("-nowarning", "-slice", export.name, f"-p{stage}", f"-until_{stage}")
    program = run(*export.unit.compiler, *options, export.unit.source)
    return re.sub(r"/\*.*?\*/", "", program, flags=re.DOTALL)


def _interpret(export: Export) -> None:
    """Runs the export on zeros. The interpreter stops at a bad index or an unset cell."""
    with TemporaryDirectory() as scratch:
        harness = Path(scratch, "harness.jazz")
        harness.write_text(_harness(export))
        output = run(*export.unit.compiler, "-nowarning", "-until_rmassert", harness)
    if "Evaluation of single_trace" not in output or "undef" in output:
        raise Failure("a result is not fully set")


def _harness(export: Export) -> str:
    def storage(value: Value) -> str:
        return f"{'reg' if value.length is None else 'stack'} {value.type}"

    def zeroed(name: str, value: Value) -> str:
        if value.length is None:
            return f"{name} = 0;"
        return f"for i = 0 to {value.length} {{ {name}[i] = 0; }}"

    arguments = {f"argument{i}": value for i, value in enumerate(export.arguments)}
    results = {f"result{i}": value for i, value in enumerate(export.results)}
    return "\n".join(
        [
            f'require "{export.unit.source.resolve()}"',
            f"inline fn single_trace() -> {', '.join(map(storage, results.values()))} {{",
            "inline int i;",
            *(f"{storage(value)} {name};" for name, value in (arguments | results).items()),
            *(zeroed(name, value) for name, value in arguments.items()),
            f"{', '.join(results)} = {export.name}({', '.join(arguments)});",
            f"return {', '.join(results)};",
            "}",
            "exec single_trace()",
        ]
    )
