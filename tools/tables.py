"""Write the Jasmin constant tables, or with --check fail if a committed one is stale."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

JASMIN = Path(__file__).resolve().parent.parent / "jasmin"
HEADER = "// Written by tools/tables.py. Lanes are listed from the highest to the lowest.\n"

Q = 2**214 - 255
ZETA = 201672252035340054691925067809869273728229400462693823634312002
LIMBS = 8
LIMB_BITS = 27
DEPTH = 7
LANES = 4


def limbs(value: int) -> list[int]:
    return [(value >> (LIMB_BITS * k)) % 2**LIMB_BITS for k in range(LIMBS)]


def table(comment: str, name: str, elements: Sequence[list[int]]) -> str:
    """Declare elements in groups of four, with one vector for each limb of a group."""
    rows = [
        ", ".join(f"0x{element[k]:07x}" for element in reversed(elements[i : i + LANES]))
        for i in range(0, len(elements), LANES)
        for k in range(LIMBS)
    ]
    body = ",\n".join(f"  (4u64)[{row}]" for row in rows)
    return f"\n// {comment}\nu256[{len(rows)}] {name} = {{\n{body}\n}};\n"


def constant(comment: str, name: str, element: list[int]) -> str:
    return table(comment, name, [element] * LANES)


def complement(threshold: int) -> list[int]:
    return limbs(2 ** (LIMBS * LIMB_BITS) - threshold)


def field_constants() -> str:
    eight_q = [2 * limb for limb in limbs(4 * Q)]
    return (
        HEADER
        + constant("q − 1", "Q_MINUS_ONE", limbs(Q - 1))
        + constant("8q, with every limb near twice the radix", "EIGHT_Q", eight_q)
        + constant("2^216 − q", "MINUS_Q", complement(Q))
        + constant("2^216 − ⌈q/4⌉", "MINUS_QUARTER", complement(Q // 4 + 1))
        + constant("2^216 − ⌈3q/4⌉", "MINUS_THREE_QUARTERS", complement(3 * Q // 4 + 1))
    )


def bit_reverse(index: int) -> int:
    return int(f"{index:0{DEPTH}b}"[::-1], 2)


def twiddles() -> str:
    exponents = [
        bit_reverse(2**layer + i % 2**layer)
        for layer in range(DEPTH)
        for i in range(max(2**layer, LANES))
    ]
    forward = [limbs(pow(ZETA, e, Q)) for e in exponents]
    inverse = [limbs(pow(ZETA, -e, Q)) for e in exponents]
    gammas = [limbs(pow(ZETA, 2 * bit_reverse(i) + 1, Q)) for i in range(2**DEPTH)]
    layout = "Layer by layer, ζ^br(2^layer + i) for i < 2^layer, repeated to fill a group of four"
    return (
        HEADER
        + f"\nparam int TWIDDLE_GROUPS = {len(exponents) // LANES};\n"
        + table(layout, "FORWARD_TWIDDLES", forward)
        + table("Their inverses", "INVERSE_TWIDDLES", inverse)
        + table("γ_i = ζ^(2 br(i) + 1)", "GAMMAS", gammas)
        + constant("1 / 2^DEPTH", "INVERSE_SCALE", limbs(pow(2, -DEPTH, Q)))
    )


def fp24_twiddles() -> str:
    p = 253 * 2**16 + 1
    zeta = pow(3, (p - 1) // 2 ** (DEPTH + 1), p)
    words = [f"{pow(zeta, bit_reverse(k), p):8}" for k in range(2**DEPTH)]
    comment = f"ζ^br(k) mod {p}, for ζ = {zeta}"
    return "// Written by tools/tables.py.\n" + array(comment, 32, "TWIDDLES", words, 8)


def array(comment: str, bits: int, name: str, words: Sequence[str], per_line: int) -> str:
    lines = (", ".join(words[i : i + per_line]) for i in range(0, len(words), per_line))
    body = ",\n".join(f"  {line}" for line in lines)
    return f"\n// {comment}\nu{bits}[{len(words)}] {name} = {{\n{body}\n}};\n"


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
                [sign * bit_reverse(2**layer + i % 2**layer) for i in range(2**DEPTH)]
            )
        ]

    gammas = with_ratios([e for i in range(2**DEPTH) for e in (0, 2 * bit_reverse(i) + 1)])
    layout = "Layer by layer, ζ^br(2^layer + i mod 2^layer) for i < 128, then their ratios"
    return (
        f"// Written by tools/tables.py. ζ = {zeta}, and the ratio of w is ⌊2^16 w / {q}⌋.\n"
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
    return "// Written by tools/tables.py.\n" + array(comment, 128, "KEEP_LANES", shuffles, 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check = parser.parse_args().check
    files = {
        "fp/q214_constants.jinc": field_constants(),
        "ntt/q214_twiddles.jinc": twiddles(),
        "ntt/fp24_twiddles.jinc": fp24_twiddles(),
        "ntt/q3329_twiddles.jinc": q3329_twiddles(),
        "codec/rejection_shuffles.jinc": rejection_shuffles(),
    }
    for name, text in files.items():
        path = JASMIN / name
        if not check:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"jasmin/{name} is stale: run tools/tables.py")


if __name__ == "__main__":
    main()
