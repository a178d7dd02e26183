"""The theorems of both SIDH units. Each carries a lemma on the generic code over to an export."""

from dataclasses import dataclass
from functools import partial

from .sidh_kernels import EXPORTS, PRIMES, Export, Prime


@dataclass(frozen=True)
class Theorem:
    """For all these variables, the kernel leads from `before` to `after`."""

    # The module that has the generic code of the function which the export calls.
    module: str
    variables: str
    before: tuple[str, ...]
    after: str


MONTGOMERY, FIELD, CURVE = "MontgomeryCode", "FieldCode", "CurveCode"
AND = r" /\ "
POINT = ("holds x X", "holds z Z")
KERNEL = (*POINT, "holds ks (KX + KZ)", "holds kd (KX - KZ)")
BINARY = ("holds a A", "holds b C")

THEOREMS = {
    "add": Theorem(FIELD, "A C", BINARY, "holds res (A + C)"),
    "subtract": Theorem(FIELD, "A C", BINARY, "holds res (A - C)"),
    "multiply": Theorem(FIELD, "A C", BINARY, "holds res (A * C)"),
    "square": Theorem(FIELD, "A", ("holds a A",), "holds res (A * A)"),
    "canonical": Theorem(
        FIELD, "A", ("holds a A",), r"holds res A /\ part res 0 < P /\ part res 1 < P"
    ),
    "is_zero": Theorem(
        FIELD, "A", ("holds a A",), "BArray8.get64 res 0 = if A = nought then W64.one else W64.zero"
    ),
    "swap": Theorem(
        FIELD,
        "a0 b0 c",
        ("a = a0", "b = b0", "choice = c"),
        "res = if BArray8.get64 c 0 = W64.zero then (a0, b0) else (b0, a0)",
    ),
    "power_step": Theorem(
        MONTGOMERY,
        "X Y",
        ("holds_real base X", "holds_real factor Y"),
        "holds_real res (Fp.ZModpRing.exp X 16 * Y)",
    ),
    "double": Theorem(
        CURVE,
        "A C X Z",
        (*POINT, "holds a (A + 2 ** C)", "holds c (4 ** C)"),
        "hold res.`1 res.`2 (scaled 4 (double A C X Z))",
    ),
    "triple": Theorem(
        CURVE,
        "A C X Z",
        (*POINT, "holds above (A + 2 ** C)", "holds below (A - 2 ** C)"),
        "hold res.`1 res.`2 (scaled 32 (triple A C X Z))",
    ),
    "add_point": Theorem(
        CURVE,
        "X Z QX QZ DX DZ",
        (*POINT, "holds qx QX", "holds qz QZ", "holds dx DX", "holds dz DZ"),
        "hold res.`1 res.`2 (scaled 4 (add_point X Z QX QZ DX DZ))",
    ),
    "map3": Theorem(CURVE, "KX KZ X Z", KERNEL, "hold res.`1 res.`2 (scaled 4 (map3 KX KZ X Z))"),
    "map4": Theorem(
        CURVE,
        "KX KZ X Z",
        (*KERNEL, "holds kz (4 ** KZ ^ 2)"),
        "hold res.`1 res.`2 (scaled 16 (map4 KX KZ X Z))",
    ),
    "quotient3": Theorem(
        CURVE,
        "X Z",
        POINT,
        "let (A, C) = quotient3 X Z in\n"
        r"    hold res.`1 res.`2 (X + Z, X - Z) /\ hold res.`3 res.`4 (A + 2 ** C, A - 2 ** C)",
    ),
    "quotient4": Theorem(
        CURVE,
        "X Z",
        POINT,
        "let (A, C) = scaled 4 (quotient4 X Z) in\n"
        "    hold res.`1 res.`2 (X + Z, X - Z) /\\ holds res.`3 (4 ** Z ^ 2) /\\\n"
        "    hold res.`4 res.`5 (A + 2 ** C, 4 ** C)",
    ),
}

ZEROS = {
    "holds": ("nought", "nOTHING", "rewrite !holds_nothing //; ring"),
    "holds_real": ("Fp.zero", "real_nothing", "rewrite holds_real_nothing"),
}

LAYOUT = """\
(* Written by tools/tables/sidh_proofs.py. Do not edit.

   What the arrays of the unit sidh{bits} stand for. *)
require import AllCore BArray{single} BArray{pair}.
require SidhLayout.

abbrev P = {value}.

clone include SidhLayout with
  op p <- P, op limbs <- {limbs}, theory Narrow <- BArray{single}, theory Wide <- BArray{pair}
  proof * by done.
"""

PREAMBLE = """\
(* Written by tools/tables/sidh_proofs.py. Do not edit.

   The exports of sidh{bits}.jazz. `sim` shows that each is the generic code, for this prime. *)
require import AllCore List IntDiv StdBigop FullLimbs Sidh{bits}_jazz.
require import BArray8 BArray{single} BArray{pair} SBArray{pair}_{single}.
from Jasmin require import JModel_x86.
require import Sidh{bits}Layout.
require Curve.

lemma the_prime : P = 2 ^ {twos} * 3 ^ {threes} - 1 by done.

clone include Curve with
  op limbs <- {limbs}, op zero_limbs <- {zero_limbs}, op p <- P,
  op p_plus_one <- p_PLUS_ONE, op nothing <- nOTHING,
  theory Single <- BArray{single}, theory Pair <- BArray{pair},
  theory Slices <- SBArray{pair}_{single}, theory Layout <- Sidh{bits}Layout
  proof *.
realize ge2_p by done.
realize sizes by done.
realize prime_shape by done.
realize p_plus_oneE.
proof.
rewrite /value /range /= -!iotaredE /StdBigop.Bigint.BIA.big /predT /= /limb.
by rewrite !(BArray{single}.get64_of_list64 _ _) //= !W64.of_uintK.
qed.
realize nothingE.
proof. by move=> k; rewrite BArray{pair}.get64_of_list64 //= /#. qed.

abbrev real_nothing = SBArray{pair}_{single}.get_sub64 nOTHING 0.

hint exact lossless : is_zero_ll swap_ll power_step_ll.
"""


def correctness(name: str, export: Export) -> str:
    theorem = THEOREMS[export.name]
    # EasyCrypt has a tactic of that name, so the extraction renames the function.
    call = export.call.replace("swap(", "swap_0(")
    written = export.written.split()
    results = written[0] if len(written) == 1 else f"({', '.join(written)})"
    return f"""
lemma {name}_correct {theorem.variables} :
  phoare [M.{name} :
    {AND.join(theorem.before)} ==>
    {theorem.after}] = 1%r.
proof.
proc; proc change 2 : {{ {results} <@ {theorem.module}.{call}; }}; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call ({export.name}_h {theorem.variables}); auto => /#.
qed.
"""


def witness(name: str, theorem: Theorem) -> str:
    """Zero meets every precondition that says more than what an argument is called."""
    kind = theorem.before[0].split()[0]
    if kind not in ZEROS:
        return ""
    arguments = [condition.split()[1] for condition in theorem.before]
    zero, array, proof = ZEROS[kind]
    values = [zero] * len(theorem.variables.split()) + [array] * len(arguments)
    return f"""
lemma {name}_witness : exists {theorem.variables} {" ".join(arguments)},
  {AND.join(theorem.before)}.
proof. by exists {" ".join(values)}; {proof}. qed.
"""


def lemmas(unit: str, export: Export) -> str:
    name = f"{unit}_{export.name}"
    return correctness(name, export) + witness(name, THEOREMS[export.name])


def filled(template: str, prime: Prime) -> str:
    return template.format(
        bits=prime.bits,
        value=prime.value,
        twos=prime.twos,
        threes=prime.threes,
        limbs=prime.limbs,
        zero_limbs=prime.twos // 64,
        single=8 * prime.limbs,
        pair=16 * prime.limbs,
    )


def instance(prime: Prime) -> str:
    theorems = (lemmas(f"sidh{prime.bits}", export) for export in EXPORTS)
    return filled(PREAMBLE, prime) + "".join(theorems)


FILES = {
    f"proofs/correctness/exports/x86_64/sidh{prime.bits}_correct.ec": partial(instance, prime)
    for prime in PRIMES
} | {
    f"proofs/spec/layout/Sidh{prime.bits}Layout.ec": partial(filled, LAYOUT, prime)
    for prime in PRIMES
}
