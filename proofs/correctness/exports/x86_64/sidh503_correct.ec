(* Written by tools/tables/sidh_proofs.py. Do not edit.

   The exports of sidh503.jazz. `sim` shows that each is the generic code, for this prime. *)
require import AllCore List IntDiv StdBigop FullLimbs Sidh503_jazz.
require import BArray8 BArray64 BArray128 SBArray128_64.
from Jasmin require import JModel_x86.
require import Sidh503Layout.
require Curve.

lemma the_prime : P = 2 ^ 250 * 3 ^ 159 - 1 by done.

clone include Curve with
  op limbs <- 8, op zero_limbs <- 3, op p <- P,
  op p_plus_one <- p_PLUS_ONE, op nothing <- nOTHING,
  theory Single <- BArray64, theory Pair <- BArray128,
  theory Slices <- SBArray128_64, theory Layout <- Sidh503Layout
  proof *.
realize ge2_p by done.
realize sizes by done.
realize prime_shape by done.
realize p_plus_oneE.
proof.
rewrite /value /range /= -!iotaredE /StdBigop.Bigint.BIA.big /predT /= /limb.
by rewrite !(BArray64.get64_of_list64 _ _) //= !W64.of_uintK.
qed.
realize nothingE.
proof. by move=> k; rewrite BArray128.get64_of_list64 //= /#. qed.

abbrev real_nothing = SBArray128_64.get_sub64 nOTHING 0.

hint exact lossless : is_zero_ll swap_ll power_step_ll.

lemma sidh503_add_correct A C :
  phoare [M.sidh503_add :
    holds a A /\ holds b C ==>
    holds res (A + C)] = 1%r.
proof.
proc; proc change 2 : { out <@ FieldCode.add(out, a, b); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (add_h A C); auto => /#.
qed.

lemma sidh503_add_witness : exists A C a b,
  holds a A /\ holds b C.
proof. by exists nought nought nOTHING nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_subtract_correct A C :
  phoare [M.sidh503_subtract :
    holds a A /\ holds b C ==>
    holds res (A - C)] = 1%r.
proof.
proc; proc change 2 : { out <@ FieldCode.subtract(out, a, b); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (subtract_h A C); auto => /#.
qed.

lemma sidh503_subtract_witness : exists A C a b,
  holds a A /\ holds b C.
proof. by exists nought nought nOTHING nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_multiply_correct A C :
  phoare [M.sidh503_multiply :
    holds a A /\ holds b C ==>
    holds res (A * C)] = 1%r.
proof.
proc; proc change 2 : { out <@ FieldCode.product_of(out, a, b); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (multiply_h A C); auto => /#.
qed.

lemma sidh503_multiply_witness : exists A C a b,
  holds a A /\ holds b C.
proof. by exists nought nought nOTHING nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_square_correct A :
  phoare [M.sidh503_square :
    holds a A ==>
    holds res (A * A)] = 1%r.
proof.
proc; proc change 2 : { out <@ FieldCode.square_of(out, a); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (square_h A); auto => /#.
qed.

lemma sidh503_square_witness : exists A a,
  holds a A.
proof. by exists nought nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_canonical_correct A :
  phoare [M.sidh503_canonical :
    holds a A ==>
    holds res A /\ part res 0 < P /\ part res 1 < P] = 1%r.
proof.
proc; proc change 2 : { out <@ FieldCode.reduce(out, a, 1); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (canonical_h A); auto => /#.
qed.

lemma sidh503_canonical_witness : exists A a,
  holds a A.
proof. by exists nought nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_is_zero_correct A :
  phoare [M.sidh503_is_zero :
    holds a A ==>
    BArray8.get64 res 0 = if A = nought then W64.one else W64.zero] = 1%r.
proof.
proc; proc change 2 : { verdict <@ FieldCode.is_zero(verdict, a); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (is_zero_h A); auto => /#.
qed.

lemma sidh503_is_zero_witness : exists A a,
  holds a A.
proof. by exists nought nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_swap_correct a0 b0 c :
  phoare [M.sidh503_swap :
    a = a0 /\ b = b0 /\ choice = c ==>
    res = if BArray8.get64 c 0 = W64.zero then (a0, b0) else (b0, a0)] = 1%r.
proof.
proc; proc change 2 : { (a, b) <@ FieldCode.swap_0(a, b, choice); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (swap_h a0 b0 c); auto => /#.
qed.

lemma sidh503_power_step_correct X Y :
  phoare [M.sidh503_power_step :
    holds_real base X /\ holds_real factor Y ==>
    holds_real res (Fp.ZModpRing.exp X 16 * Y)] = 1%r.
proof.
proc; proc change 2 : { base <@ MontgomeryCode.power_step(base, factor); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (power_step_h X Y); auto => /#.
qed.

lemma sidh503_power_step_witness : exists X Y base factor,
  holds_real base X /\ holds_real factor Y.
proof. by exists Fp.zero Fp.zero real_nothing real_nothing; rewrite holds_real_nothing. qed.

lemma sidh503_double_correct A C X Z :
  phoare [M.sidh503_double :
    holds x X /\ holds z Z /\ holds a (A + 2 ** C) /\ holds c (4 ** C) ==>
    hold res.`1 res.`2 (scaled 4 (double A C X Z))] = 1%r.
proof.
proc; proc change 2 : { (x, z) <@ CurveCode.double(x, z, a, c); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (double_h A C X Z); auto => /#.
qed.

lemma sidh503_double_witness : exists A C X Z x z a c,
  holds x X /\ holds z Z /\ holds a (A + 2 ** C) /\ holds c (4 ** C).
proof. by exists nought nought nought nought nOTHING nOTHING nOTHING nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_triple_correct A C X Z :
  phoare [M.sidh503_triple :
    holds x X /\ holds z Z /\ holds above (A + 2 ** C) /\ holds below (A - 2 ** C) ==>
    hold res.`1 res.`2 (scaled 32 (triple A C X Z))] = 1%r.
proof.
proc; proc change 2 : { (x, z) <@ CurveCode.triple(x, z, above, below); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (triple_h A C X Z); auto => /#.
qed.

lemma sidh503_triple_witness : exists A C X Z x z above below,
  holds x X /\ holds z Z /\ holds above (A + 2 ** C) /\ holds below (A - 2 ** C).
proof. by exists nought nought nought nought nOTHING nOTHING nOTHING nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_add_point_correct X Z QX QZ DX DZ :
  phoare [M.sidh503_add_point :
    holds x X /\ holds z Z /\ holds qx QX /\ holds qz QZ /\ holds dx DX /\ holds dz DZ ==>
    hold res.`1 res.`2 (scaled 4 (add_point X Z QX QZ DX DZ))] = 1%r.
proof.
proc; proc change 2 : { (x, z) <@ CurveCode.add_point(x, z, qx, qz, dx, dz); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (add_point_h X Z QX QZ DX DZ); auto => /#.
qed.

lemma sidh503_add_point_witness : exists X Z QX QZ DX DZ x z qx qz dx dz,
  holds x X /\ holds z Z /\ holds qx QX /\ holds qz QZ /\ holds dx DX /\ holds dz DZ.
proof. by exists nought nought nought nought nought nought nOTHING nOTHING nOTHING nOTHING nOTHING nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_map3_correct KX KZ X Z :
  phoare [M.sidh503_map3 :
    holds x X /\ holds z Z /\ holds ks (KX + KZ) /\ holds kd (KX - KZ) ==>
    hold res.`1 res.`2 (scaled 4 (map3 KX KZ X Z))] = 1%r.
proof.
proc; proc change 2 : { (x, z) <@ CurveCode.map3(x, z, ks, kd); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (map3_h KX KZ X Z); auto => /#.
qed.

lemma sidh503_map3_witness : exists KX KZ X Z x z ks kd,
  holds x X /\ holds z Z /\ holds ks (KX + KZ) /\ holds kd (KX - KZ).
proof. by exists nought nought nought nought nOTHING nOTHING nOTHING nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_map4_correct KX KZ X Z :
  phoare [M.sidh503_map4 :
    holds x X /\ holds z Z /\ holds ks (KX + KZ) /\ holds kd (KX - KZ) /\ holds kz (4 ** KZ ^ 2) ==>
    hold res.`1 res.`2 (scaled 16 (map4 KX KZ X Z))] = 1%r.
proof.
proc; proc change 2 : { (x, z) <@ CurveCode.map4(x, z, ks, kd, kz); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (map4_h KX KZ X Z); auto => /#.
qed.

lemma sidh503_map4_witness : exists KX KZ X Z x z ks kd kz,
  holds x X /\ holds z Z /\ holds ks (KX + KZ) /\ holds kd (KX - KZ) /\ holds kz (4 ** KZ ^ 2).
proof. by exists nought nought nought nought nOTHING nOTHING nOTHING nOTHING nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_quotient3_correct X Z :
  phoare [M.sidh503_quotient3 :
    holds x X /\ holds z Z ==>
    let (A, C) = quotient3 X Z in
    hold res.`1 res.`2 (X + Z, X - Z) /\ hold res.`3 res.`4 (A + 2 ** C, A - 2 ** C)] = 1%r.
proof.
proc; proc change 2 : { (x, z, above, below) <@ CurveCode.quotient3(x, z, above, below); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (quotient3_h X Z); auto => /#.
qed.

lemma sidh503_quotient3_witness : exists X Z x z,
  holds x X /\ holds z Z.
proof. by exists nought nought nOTHING nOTHING; rewrite !holds_nothing //; ring. qed.

lemma sidh503_quotient4_correct X Z :
  phoare [M.sidh503_quotient4 :
    holds x X /\ holds z Z ==>
    let (A, C) = scaled 4 (quotient4 X Z) in
    hold res.`1 res.`2 (X + Z, X - Z) /\ holds res.`3 (4 ** Z ^ 2) /\
    hold res.`4 res.`5 (A + 2 ** C, 4 ** C)] = 1%r.
proof.
proc; proc change 2 : { (x, z, kz, a, c) <@ CurveCode.quotient4(x, z, kz, a, c); }; first by sim.
conseq (: _ ==> true) (: _ ==> _) => //; last islossless.
by call (quotient4_h X Z); auto => /#.
qed.

lemma sidh503_quotient4_witness : exists X Z x z,
  holds x X /\ holds z Z.
proof. by exists nought nought nOTHING nOTHING; rewrite !holds_nothing //; ring. qed.
