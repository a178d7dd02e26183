"""The two instances of jasmin/sidh_fp2: each prime's constants and exports."""

import textwrap
from dataclasses import dataclass
from functools import partial

from .common import HEADER, array


@dataclass(frozen=True)
class Prime:
    """2^twos · 3^threes − 1."""

    twos: int
    threes: int

    @property
    def value(self) -> int:
        return int(2**self.twos * 3**self.threes - 1)

    @property
    def bits(self) -> int:
        return self.value.bit_length()

    @property
    def limbs(self) -> int:
        return -(-self.bits // 64)

    def words(self, value: int) -> list[str]:
        return [f"0x{value >> 64 * k & (2**64 - 1):016x}" for k in range(self.limbs)]


PRIMES = (Prime(250, 159), Prime(372, 239))


@dataclass(frozen=True)
class Export:
    name: str
    written: str
    read: str
    call: str
    comment: str


EXPORTS = (
    Export("add", "out", "a b", "add(out, a, b)", "a + b."),
    Export("subtract", "out", "a b", "subtract(out, a, b)", "a − b."),
    Export("multiply", "out", "a b", "product_of(out, a, b)", "a b."),
    Export("square", "out", "a", "square_of(out, a)", "a²."),
    Export("canonical", "out", "a", "reduce(out, a, 1)", "a, with both parts below P."),
    Export("is_zero", "verdict", "a", "is_zero(verdict, a)", "1 if a is zero, and else 0."),
    Export("swap", "a b", "choice", "swap(a, b, choice)", "Swaps unless the choice is zero."),
    Export("power_step", "base", "factor", "power_step(base, factor)", "base^16 factor, in Fp."),
    Export("double", "x z", "a c", "double(x, z, a, c)", "Doubles a point."),
    Export("triple", "x z", "above below", "triple(x, z, above, below)", "Triples a point."),
    Export("add_point", "x z", "qx qz dx dz", "add_point(x, z, qx, qz, dx, dz)", "Adds a point."),
    Export("map3", "x z", "ks kd", "map3(x, z, ks, kd)", "Evaluates an isogeny of degree 3."),
    Export("map4", "x z", "ks kd kz", "map4(x, z, ks, kd, kz)", "Evaluates one of degree 4."),
    Export("quotient3", "x z above below", "", "quotient3(x, z, above, below)", "Prepares map3."),
    Export("quotient4", "x z kz a c", "", "quotient4(x, z, kz, a, c)", "Prepares map4."),
)

# Every other argument is an element of Fp².
LENGTHS = {"verdict": "1", "choice": "1", "base": "LIMBS", "factor": "LIMBS"}


def pointer(names: list[str]) -> str:
    return f"ptr u64[{LENGTHS.get(names[0], 'PAIR')}]"


def definition(unit: str, export: Export) -> str:
    written, read = export.written.split(), export.read.split()
    inputs, outputs = len(written + read), len(written)

    def levels(kind: str, count: int) -> str:
        each = [f"{{ ptr: {kind}, val: secret }}"] * count
        return "\n         * ".join(" * ".join(each[k : k + 2]) for k in range(0, count, 2))

    arguments = f"reg mut {pointer(written)} {export.written}"
    if read:
        arguments += f", reg const {pointer(read)} {export.read}"
    return f"""
// {export.comment} Theorem: {unit}_{export.name}_correct.
#[ct = "{" * ".join(["secret"] * inputs)} -> {" * ".join(["secret"] * outputs)}",
  sct = "{levels("transient", inputs)}
         -> {levels("public", outputs)}"]
export fn {unit}_{export.name}(
  {arguments}
) -> {", ".join([f"reg {pointer(written)}"] * outputs)}
{{
  _ = #init_msf();
  {", ".join(written)} = {export.call};
  return {", ".join(written)};
}}
"""


def unit(prime: Prime) -> str:
    summary = f"""
        // The field and curves of SIDH for P = 2^{prime.twos} 3^{prime.threes} − 1.
        // Every argument is secret, and each integer is below 2P. None that is written overlaps
        // another. Needs BMI2 and ADX.

        param int LIMBS = {prime.limbs};
        param int ZERO_LIMBS = {prime.twos // 64};
        param int P = {prime.value:#x};
    """
    sources = ("fp/carry_chains", "fp/montgomery", "sidh_fp2/extension_field", "sidh_fp2/curve")
    return (
        HEADER
        + textwrap.dedent(summary)
        + array("P + 1.", 64, "P_PLUS_ONE", prime.words(prime.value + 1), 4)
        + array("A pair of zeros.", 64, "NOTHING", ["0"] * 2 * prime.limbs, 24)
        + "".join(f'\nrequire "../../{source}.jinc"' for source in sources)
        + "\n"
        + "".join(definition(f"sidh{prime.bits}", export) for export in EXPORTS)
    )


FILES = {f"jasmin/exports/x86_64/sidh{prime.bits}.jazz": partial(unit, prime) for prime in PRIMES}
