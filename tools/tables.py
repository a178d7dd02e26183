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
    body = ",\n".join("  " + ", ".join(words[i : i + 8]) for i in range(0, len(words), 8))
    return (
        "// Written by tools/tables.py.\n"
        f"\n// ζ^br(k) mod {p}, for ζ = {zeta}\nu32[{len(words)}] TWIDDLES = {{\n{body}\n}};\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check = parser.parse_args().check
    files = {
        "fp/q214_constants.jinc": field_constants(),
        "ntt/q214_twiddles.jinc": twiddles(),
        "ntt/fp24_twiddles.jinc": fp24_twiddles(),
    }
    for name, text in files.items():
        path = JASMIN / name
        if not check:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"jasmin/{name} is stale: run tools/tables.py")


if __name__ == "__main__":
    main()
