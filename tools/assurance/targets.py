"""The architectures that kernels are compiled for, and all that the tools know of each."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from .tree import Failure


@dataclass(frozen=True)
class Target:
    # Its folder in jasmin/exports, proofs/ct and rust/sys/asm.
    name: str
    # Jasmin's name for it.
    arch: str
    # Ends the names of its units, since EasyCrypt's theories and the ledger have one namespace.
    suffix: str
    # The CPU features that rust/sys can detect.
    features: tuple[str, ...]
    # From the assembly and an export's name: the most bytes that it uses below its return address.
    frame: Callable[[str, str], int]


def _x86_64_frame(assembly: str, export: str) -> int:
    """Jasmin states it in the last lines, which align the stack pointer and subtract it to wipe."""
    body = re.search(rf"^{export}:$(.*?)^\tret$", assembly, re.MULTILINE | re.DOTALL)
    if not body:
        raise Failure(f"{export} is not in the assembly")
    wipes = re.findall(r"\tandq\t\$-(\d+), %rsp\n\tsubq\t\$(\d+), %rsp\n", body[1])
    if not wipes:
        if re.search(r"%rsp|\tcall", body[1]):
            raise Failure(f"{export} wipes no stack")
        return 0
    alignment, size = map(int, wipes[-1])
    # At worst the return address is the last word of an aligned block.
    return size + max(alignment - 8, 0)


_X86_64_FEATURES = ("avx2", "bmi1", "bmi2", "pclmulqdq", "popcnt", "adx")

TARGETS = {
    target.name: target
    for target in (Target("x86_64", "x86-64", "", _X86_64_FEATURES, _x86_64_frame),)
}
