(* lanes16/popcount.jinc. Each unit that includes it has its own copy in its extraction, which `sim`
   shows to be the one here. *)
require import AllCore Lanes16 Lanes16Blocks ShortWeights.
from Jasmin require import JModel_x86.

module PopcountCode = {
  proc short_weights(x : W256.t) : W256.t = {
    var weights, part : W256.t; var k : int;
    weights <- x;
    k <- 1;
    while (k < 16) {
      part <- VPSRL_16u16 x (W128.of_int k);
      weights <- VPSUB_16u16 weights part;
      k <- k + 1;
    }
    return weights;
  }
}.

lemma popcount_h x0 :
  hoare [PopcountCode.short_weights : x = x0 ==>
    forall l, 0 <= l < 16 => short res l = weight 16 (short x0 l)].
proof.
proc; while (x = x0 /\ 1 <= k <= 16 /\ subtracted x0 k weights); auto; first smt(subtracted_next).
smt(subtracted_none subtracted_all).
qed.
