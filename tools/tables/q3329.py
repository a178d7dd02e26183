"""Twiddles modulo 3329, and the shuffles that sample by rejection."""

from collections.abc import Sequence

from .common import HEADER, array, bit_reverse

DEPTH = 7


def q3329_twiddles() -> str:
    q, zeta = 3329, 17

    def with_ratios(exponents: Sequence[int]) -> list[str]:
        factors = [pow(zeta, e, q) for e in exponents]
        return [f"{word:5}" for word in factors + [(w << 16) // q for w in factors]]

    def layers(sign: int) -> list[str]:
        return [
            word
            for layer in range(DEPTH)
            for word in with_ratios(
                [sign * bit_reverse(2**layer + i % 2**layer, DEPTH) for i in range(2**DEPTH)]
            )
        ]

    gammas = with_ratios([e for i in range(2**DEPTH) for e in (0, 2 * bit_reverse(i, DEPTH) + 1)])
    layout = "Layer by layer, ζ^br(2^layer + i mod 2^layer) for i < 128, then their ratios"
    return (
        f"// Written by tools/tables. ζ = {zeta}, and the ratio of w is ⌊2^16 w / {q}⌋.\n"
        + array(layout, 16, "FORWARD_TWIDDLES", layers(1), 8)
        + array("The same for their inverses", 16, "INVERSE_TWIDDLES", layers(-1), 8)
        + array("1 and γ_i = ζ^(2 br(i) + 1) for i < 128, then ratios", 16, "GAMMAS", gammas, 8)
    )


def rejection_shuffles() -> str:
    def shuffle(choice: int) -> str:
        kept = [lane for lane in range(8) if choice >> lane & 1]
        return f"0x{sum((0x0202 * lane + 0x0100) << 16 * k for k, lane in enumerate(kept)):032x}"

    comment = "Shuffle m moves to the front each 16-bit lane whose bit is set in m"
    shuffles = [shuffle(choice) for choice in range(256)]
    return HEADER + array(comment, 128, "KEEP_LANES", shuffles, 2)


FILES = {
    "jasmin/ntt/q3329_twiddles.jinc": q3329_twiddles,
    "jasmin/codec/q3329_shuffles.jinc": rejection_shuffles,
}
