(* Single bits of vectors and of byte strings, and counting them two at a time in a lane. *)
require import AllCore List IntDiv BitEncoding Bytes Lanes16.
from Jasmin require import JModel_x86.
import BS2Int.

lemma short_bit w l d (bits : int -> bool) t : 0 <= t < d => d <= 16 =>
  short w l = bs2int (mkseq bits d) => w.[16 * l + t] = bits t.
proof.
rewrite /short => t_range d_le wE; rewrite mulzC -W16u16.bits16iE 1:/# get_to_uint wE.
have := congr1 (fun s => nth false s t) _ _ (bs2intK (mkseq bits d)).
by rewrite /= size_mkseq /int2bs !nth_mkseq 1,2:/# /= => <- /#.
qed.

lemma short_bounded w l d (bits : int -> bool) : 0 <= d =>
  short w l = bs2int (mkseq bits d) => short w l < 2 ^ d.
proof. by move=> ? ->; have := bs2int_le2Xs (mkseq bits d); rewrite size_mkseq lez_maxr. qed.

lemma shifted_bit w l n t : 0 <= l < 16 => 0 <= n => 0 <= t => n + t < 16 =>
  (VPSRL_16u16 w (W128.of_int n)).[16 * l + t] = w.[16 * l + (n + t)].
proof.
move=> l_range n_ge0 t_ge0 in_lane;
  rewrite mulzC -!W16u16.bits16iE 1,2:/# /VPSRL_16u16 W16u16.mapbE //; beta.
by rewrite W128.to_uint_small 1:/# W64.to_uint_small 1:/# shrwE /#.
qed.

lemma two_bits (w mask : W256.t) e l : e = 2 \/ e = 3 => short mask l = 1 + 2 ^ e =>
  short (w `&` mask) l = b2i w.[16 * l] + 2 ^ e * b2i w.[16 * l + e].
proof.
rewrite /short W16u16.andb16E => e_cases maskE.
rewrite -(W16.to_uintK (mask \bits16 l)) maskE mulzC -{1}(addz0 (l * 16)).
rewrite -!W16u16.bits16iE 1,2:/#; move: (w \bits16 l) => x; clear maskE.
rewrite W16.to_uintE /w2bits /mkseq -iotaredE /= !bs2int_cons bs2int_nil.
by case e_cases => ->; rewrite !W16.andwE !W16.of_intwE /int_bit /= /#.
qed.

lemma nibble_mask (mask : W256.t) l t : 0 <= t < 4 => short mask l = 15 => mask.[16 * l + t].
proof.
move=> ? maskE; rewrite (short_bit _ _ 4 predT) // maskE.
by rewrite /mkseq -iotaredE /= !bs2int_cons bs2int_nil.
qed.

(* Spreading a byte over a cell puts its two nibbles at the bottom of the cell's lanes. *)
lemma nibble_bit (x : W64.t) l t : 0 <= l < 16 => 0 <= t < 4 =>
  let cells = VPMOVZX_8u8_8u32 x in
  (cells `|` VPSLL_8u32 cells (W128.of_int 12)).[16 * l + t] = x.[4 * l + t].
proof.
move=> l_range t_range cells;
  have cellE : forall c, 0 <= c < 8 => cells \bits32 c = zeroextu32 (x \bits8 c).
+ move=> c ?; have : c \in iotared 0 8 by rewrite /= /#.
  by rewrite /cells /VPMOVZX_8u8_8u32 /=; do 7! (case=> [-> //|]); move=> ->.
move: cells cellE => cells cellE.
rewrite (_ : 16 * l + t = l %/ 2 * 32 + (16 * (l %% 2) + t)) 1:/# -W8u32.bits32iE 1:/#.
rewrite W8u32.orb32E /VPSLL_8u32 W8u32.mapbE 1:/#; beta; rewrite cellE 1:/#.
rewrite W128.to_uint_small // W64.to_uint_small // W32.orwE W32.shlwE !W4u8.zeroextu32_bit.
by have := W8u8.bits8iE x (l %/ 2) t; have := W8u8.bits8iE x (l %/ 2) (4 + t); smt().
qed.
