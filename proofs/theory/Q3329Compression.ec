(* Compress of spec/Q3329.ec undoes Decompress, as FIPS 203 says in section 4.2.1. *)
require import AllCore IntDiv StdOrder Q3329.

lemma compress_decompress d y : 2 ^ d < q => 0 <= y < 2 ^ d => compress d (decompress d y) = y.
proof.
rewrite /compress /decompress inzmodK /nearest; move: (2 ^ d) => w w_lt y_range.
have := divz_eq (2 * (q * y) + w) (2 * w); have := edivzP (2 * (q * y) + w) (2 * w).
move: (_ %/ (2 * w)) (_ %% (2 * w)) => x rest [_ ?] xE.
have {xE} near : - w < 2 * (w * x) - 2 * (q * y) <= w by smt().
have ? : 0 <= x < q.
+ have := IntOrder.ler_wpmul2l w _ x (-1); first smt().
  by have := IntOrder.ler_wpmul2l w _ q x; [smt() | move: (w * x) near => /#].
rewrite (pmod_small x) // (_ : (2 * (w * x) + q) %/ (2 * q) = y) ?pmod_small //.
by move: (w * x) near => /#.
qed.
