"""Twiddles for the transforms of length 1024, and thresholds for discrete Gaussians."""

from decimal import Decimal, localcontext

from .common import HEADER, array, bit_reverse

DEPTH = 10
LANES = 8
# Each prime, and a root of X^1024 + 1 modulo it.
FIELDS = {"SMALL": (12289, 7), "LARGE": (536856577, 127625803)}

THRESHOLDS = 52
THRESHOLD_BITS = 192


def twiddle_table(name: str, p: int, root: int) -> str:
    """Layer l has 2^l twiddles. The first three layers repeat theirs, to fill a vector."""
    exponents = [
        bit_reverse(2**layer + i % 2**layer, DEPTH)
        for layer in range(DEPTH)
        for i in range(max(LANES, 2**layer))
    ]
    words = [f"{pow(root, e, p):{len(str(p))}}" for e in exponents]
    return array(f"Powers of {root} mod {p}", 32, name, words, LANES)


def twiddles() -> str:
    return HEADER + "".join(
        twiddle_table(f"{name}_TWIDDLES", p, zeta)
        + twiddle_table(f"{name}_INVERSE_TWIDDLES", p, pow(zeta, -1, p))
        for name, (p, zeta) in FIELDS.items()
    )


def arccotangent(n: int) -> Decimal:
    return sum(
        ((-1) ** k / ((2 * k + 1) * Decimal(n) ** (2 * k + 1)) for k in range(99)), Decimal()
    )


def gaussian_table(name: str, deviation: str, variance: Decimal) -> str:
    weights = [(-k * k / (2 * variance)).exp() for k in range(2 * THRESHOLDS)]
    masses = [2 * sum(weights[: k + 1], Decimal()) - 1 for k in range(len(weights))]
    scale = 2**THRESHOLD_BITS
    floors = (min(int(mass / masses[-1] * scale), scale - 1) for mass in masses[:THRESHOLDS])
    rows = "".join(f'    "{floor:048x}",\n' for floor in floors)
    return (
        f"\n/// σ = {deviation}.\n"
        f"pub(crate) static {name}: Gaussian = Gaussian::from_hex([\n{rows}]);\n"
    )


def gaussians() -> str:
    with localcontext(prec=120):
        pi = 16 * arccotangent(5) - 4 * arccotangent(239)
        return (
            HEADER
            + "//! Threshold k is ⌊2^192·Pr(|x| ≤ k)⌋, where x has weight exp(−x²/2σ²).\n"
            + "\nuse crate::algebra::lanes32::Gaussian;\n"
            + gaussian_table("SIGMA_3_192", "8/√(2π)", 32 / pi)
            + gaussian_table("SIGMA_2_6", "2.6", Decimal("2.6") ** 2)
        )


FILES = {
    "jasmin/ntt/lanes32_twiddles.jinc": twiddles,
    "rust/src/schemes/ring_lwe/gaussians.rs": gaussians,
}
