(* gf2x/masks.jinc. *)
require import AllCore IntDiv Gf2x_jazz Gf2xArrays.
from Jasmin require import JModel_x86.

op mask_of (c : bool) : W256.t = if c then W256.onew else W256.zero.

lemma mask_bit c k : 0 <= k < 256 => (mask_of c).[k] = c.
proof. by rewrite /mask_of; case c => _ //= ->. qed.

lemma mask_of_bit_h x0 b0 :
  hoare [M.mask_of_bit : x = x0 /\ b = b0 /\ 0 <= b < 32 ==> res = mask_of x0.[b0]].
proof.
proc; wp; skip => &m /= [#] 2!-> ge0_b lt_b; rewrite /BT_32 W32.to_uint_small 1:/# pmod_small //.
apply W256.wordP => k ?; rewrite mask_bit // W8u32.get_bits32 // broadcast32 1:/#.
by case x0.[b0] => _ //; rewrite (_ : W32.of_int 4294967295 = W32.onew) 1:W32.oneE // W32.onewE /#.
qed.
