(* How code finds, without a branch, that many pairs of vectors are all equal. *)
require import AllCore.
from Jasmin require import JModel_x86.

lemma vptest_zero x : (VPTEST_256 x x).`5 = (x = W256.zero).
proof. by rewrite /VPTEST_256 /= /ZF_of. qed.

lemma or_zero (a b : W256.t) : (a `|` b = W256.zero) = (a = W256.zero /\ b = W256.zero).
proof. by rewrite !W256.wordP eq_iff; smt(W256.orwE W256.zerowE). qed.

lemma xor_zero (a b : W256.t) : (a `^` b = W256.zero) = (a = b).
proof. by rewrite !W256.wordP eq_iff; smt(W256.xorwE W256.zerowE). qed.
