(* In spec/calls/Ring214Calls.ec each kernel meets the precondition of the next, and
   together they compute the arithmetic of spec/Swoosh.ec. *)
require import AllCore List IntDiv Bytes Ring214 Swoosh Ring214Theory Q214 Q214Facts.
require import BArray32 Q214_jazz Ring214Termination FpPolynomial WideNtt InnerProduct Rounding.
require import Ring214Calls.
from Jasmin require import JModel_x86.

(* Any vector in range is the transform of something, so the theorems below are not vacuous. *)
lemma transformed_inverse v :
  vector_below radix v => transformed (fun j => inverse_ntt (vector_of v j)) v.
proof. by rewrite /transformed => -> /= j _; rewrite ntt_inverse_ntt // size_poly_of. qed.

lemma element_set v i j f : 0 <= i < 32 =>
  element (set_element v j f) i = if i = j then f else element v i.
proof.
move=> ?; apply BArray8192.ext_eq => k ?.
rewrite BArray8192.initiE //= BArray262144.filliE 1:/# /=.
by case (i = j) => ?; [rewrite ifT /# | rewrite ifF 1:/# BArray8192.initiE].
qed.

lemma vector_ntt_h v0 :
  hoare [Rust.vector_ntt : v = v0 /\ vector_below radix v ==> transformed (vector_of v0) res].
proof.
proc => /=; while (0 <= j <= 32 /\ vector_below radix v /\ forall i, 0 <= i < 32 =>
  vector_of v i = if i < j then ntt (vector_of v0 i) else vector_of v0 i).
+ wp; ecall (q214_ntt_h (vector_of v j)); skip => &m [#] ?? hv inv ?.
  split=> [|_ f [/canonical_below hf fE]]; first by split=> //; apply hv.
  split=> [/#|]; split=> i hi; first by rewrite element_set //; case (i = j{m}) => // _; apply hv.
  by rewrite {1}/vector_of element_set //; have := inv i hi; rewrite {1}/vector_of /#.
wp; skip => &m [-> ->] /=; split=> [i ?|j v ? [#] ?? hv inv]; first by rewrite ifF 1:/#.
by rewrite /transformed hv /= => i ?; rewrite inv // ifT 1:/#.
qed.

lemma vector_ntt_ll : islossless Rust.vector_ntt.
proof. by proc; while true (32 - j); [move=> z; wp; call q214_ntt_ll | ]; auto => /#. qed.

lemma inner_product_h f g :
  hoare [M.q214_inner_product : transformed f a /\ transformed g b ==>
    entries_below radix res /\ poly_of res = ntt (dot 32 f g)].
proof.
exlim a, b => a0 b0; conseq (q214_inner_product_h a0 b0); rewrite /transformed.
+ by move=> &m [#] 2!<- -> _ ->.
move=> &m [#] 2!<- _ aE _ bE h [/canonical_below -> ->] /=.
by apply ntt_dot_ntt => j hj; rewrite aE // bE.
qed.

(* The sum of the products a_j b_j in Z_q[X]/(X^256 + 1). *)
lemma sum_of_products_correct a0 b0 :
  phoare [Rust.sum_of_products :
    a = a0 /\ b = b0 /\ vector_below radix a /\ vector_below radix b ==>
    canonical_poly res /\ poly_of res = dot 32 (vector_of a0) (vector_of b0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==>
  canonical_poly res /\ poly_of res = dot 32 (vector_of a0) (vector_of b0)) => //; proc => /=.
+ call (q214_inverse_ntt_h _ (size_dot 32 (vector_of a0) (vector_of b0))).
  call (inner_product_h (vector_of a0) (vector_of b0)).
  by call (vector_ntt_h b0); call (vector_ntt_h a0); skip => |>.
by call q214_inverse_ntt_ll; call q214_inner_product_ll; do 2! call vector_ntt_ll.
qed.

lemma add_h f0 g0 :
  hoare [M.q214_add : entries_below radix f /\ entries_below radix g /\
                         poly_of f = f0 /\ poly_of g = g0 ==>
    canonical_poly res /\ poly_of res = add f0 g0].
proof. by exlim f, g => f1 g1; conseq (q214_add_correct f1 g1) => |>. qed.

(* The right-hand side is the transform of an element of `left_key` or `right_key`. *)
lemma add_dot_correct (row0 s0 : vector) (e0 : poly) : size e0 = 256 =>
  phoare [Rust.add_dot : transformed row0 row /\ transformed s0 s /\
                         entries_below radix e /\ poly_of e = ntt e0 ==>
    canonical_poly res /\ poly_of res = ntt (add (dot 32 row0 s0) e0)] = 1%r.
proof.
move=> size_e; have sumE : add (ntt e0) (ntt (dot 32 row0 s0)) = ntt (add (dot 32 row0 s0) e0).
+ by rewrite ntt_add ?size_dot // /add; apply eq_mkseq => k /=; apply ZModpRing.addrC.
conseq (: true ==> true) (: _ ==>
  canonical_poly res /\ poly_of res = ntt (add (dot 32 row0 s0) e0)) => //; proc => /=.
+ call (add_h (ntt e0) (ntt (dot 32 row0 s0))); call (inner_product_h row0 s0).
  by skip; rewrite sumE => |>.
by call q214_add_ll; call q214_inner_product_ll.
qed.

lemma round_h f0 :
  hoare [M.q214_round : canonical_poly f /\ poly_of f = f0 ==>
    le_bits (BArray32.to_list res) = round f0].
proof. by exlim f => f1; conseq (q214_round_correct f1) => |>. qed.

lemma inverse_ntt_of_dot_h s peer :
  hoare [M.q214_inverse_ntt : poly_of f = ntt (dot 32 s peer) /\ entries_below radix f ==>
    entries_below radix res /\ poly_of res = dot 32 s peer].
proof.
by conseq (q214_inverse_ntt_h _ (size_dot 32 s peer)) => // &m _ f [/canonical_below].
qed.

(* These are the bits of which theory/SwooshAgreement.ec speaks. *)
lemma raw_key_correct (s0 peer0 : vector) (r0 : poly) :
  phoare [Rust.raw_key : transformed s0 s /\ transformed peer0 peer /\
                         entries_below radix r /\ poly_of r = r0 ==>
    le_bits (BArray32.to_list res) = round (shared_value s0 peer0 r0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==>
  le_bits (BArray32.to_list res) = round (shared_value s0 peer0 r0)) => //; proc => /=.
+ call (round_h (add (dot 32 s0 peer0) r0)); call (add_h (dot 32 s0 peer0) r0).
  by call (inverse_ntt_of_dot_h s0 peer0); call (inner_product_h s0 peer0); skip => |>.
call q214_round_ll; call q214_add_ll.
by call q214_inverse_ntt_ll; call q214_inner_product_ll.
qed.
