(* Legendre's formula for the number of ones, term by term, in each 16-bit lane. *)
require import AllCore List IntDiv Lanes16Blocks Weights Lanes16.
from Jasmin require import JModel_x86.

(* The terms of Legendre's formula before x / 2^k have been taken. *)
op [opaque smt_opaque] subtracted (x : W256.t) (k : int) (weights : W256.t) =
  forall l, 0 <= l < 16 =>
    short weights l = (weight (k - 1) (short x l) + short x l %/ 2 ^ (k - 1)) %% 65536.

lemma subtracted_none x : subtracted x 1 x.
proof. by rewrite /subtracted => l _ /=; rewrite weight_none /= pmod_small // short_range. qed.

lemma subtracted_next x k weights : 1 <= k < 16 => subtracted x k weights =>
  subtracted x (k + 1) (VPSUB_16u16 weights (VPSRL_16u16 x (W128.of_int k))).
proof.
rewrite /subtracted => ? before l ? /=; rewrite short_sub // short_shr // 1:/# before // modzDml.
have /= -> := weight_next (k - 1) (short x l) _; first smt().
by congr; congr; ring.
qed.

lemma weight_range n x : 0 <= n => 0 <= weight n x <= n.
proof. by rewrite /weight; smt(count_ge0 count_size size_iota). qed.

lemma subtracted_all x weights : subtracted x 16 weights =>
  forall l, 0 <= l < 16 => short weights l = weight 16 (short x l).
proof.
rewrite /subtracted => + l ? => -> //=; have /= := weight_next 15 (short x l).
by have := weight_range 16 (short x l); have := short_range x l; move: (weight 15 _) (weight 16 _) => /#.
qed.
