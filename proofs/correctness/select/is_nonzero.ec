(* select/is_nonzero.jinc. Each unit's model has a copy, and shows by `sim` that it is this one. *)
require import AllCore ZeroTest.
from Jasmin require import JModel_x86.

module Nonzero = {
  proc is_nonzero(x : W256.t) : W64.t = {
    var answer, one, overflow, carry, sign, parity, zero;
    answer <- W64.of_int 0;
    one <- W64.of_int 1;
    (overflow, carry, sign, parity, zero) <- VPTEST_256 x x;
    answer <- (!zero) ? one : answer;
    return answer;
  }
}.

lemma nonzero_h x0 :
  hoare [Nonzero.is_nonzero : x = x0 ==> res = if x0 = W256.zero then W64.zero else W64.one].
proof. by proc; wp; skip => &m -> /=; rewrite vptest_zero; case (x0 = W256.zero). qed.
