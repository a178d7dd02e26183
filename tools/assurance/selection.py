"""Which units a run of `make proofs` is about."""

from collections.abc import Sequence

from . import digests, jasmin, wrappers
from .claims import Claims
from .jasmin import Unit
from .ledger import Ledger
from .tree import CLAIMS, Failure, differing, fail_on


def of_scheme(name: str, claims: Claims, ledger: Ledger) -> list[str]:
    """The units whose kernels a scheme calls. A hybrid calls those of its half and its own."""
    kernels = claims.calls
    half, plus, curve = name.partition("+")
    parts = [half, f"NAME+{curve}"] if plus and name not in kernels else [name]
    if not all(part in kernels for part in parts):
        raise Failure(f"no scheme named {name}; there are {', '.join(sorted(kernels))}")
    called = {kernel for part in parts for kernel in kernels[part]}
    rows = [kernel for kernel in ledger.kernels if kernel.name in called]
    fail_on(
        f"{CLAIMS} lists {kernel}, which has no row in the ledger; replay its unit first"
        for kernel in sorted(called - {row.name for row in rows})
    )
    return sorted({row.unit for row in rows})


def changed() -> list[str]:
    """The units with a file or an entry that their last replay did not see as it is now."""
    tree = digests.of_tree()
    return [
        unit.name
        for unit in jasmin.units()
        if not digests.is_current(unit.name, tree) or differing(wrappers.files(unit.declared))
    ]


def others(units: Sequence[Unit]) -> list[str]:
    return [unit.name for unit in jasmin.units() if unit not in units]
