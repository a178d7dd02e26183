(* AVX2 instructions as integer arithmetic on one unsigned 16-bit lane, a `short`. *)
require import AllCore List IntDiv PowerMod.
from Jasmin require import JModel_x86 JByte_array.

op [opaque smt_opaque] short (w : W256.t) (l : int) : int = W16.to_uint (w \bits16 l).

lemma short_range w l : 0 <= short w l < 65536.
proof. by rewrite /short; have := W16.to_uint_cmp (w \bits16 l). qed.

lemma short_cases (P : int -> bool) : all P (iotared 0 16) => forall l, 0 <= l < 16 => P l.
proof. by rewrite /= /#. qed.

lemma short_zero l : short W256.zero l = 0.
proof. by rewrite /short W16u16.get_zero. qed.

lemma short_constant v l : 0 <= l < 16 => short (W256.of_int v) l = v %/ 2 ^ (16 * l) %% 65536.
proof. by move=> ?; rewrite /short W16u16.of_int_bits16_div // of_uintK. qed.

lemma short_broadcast w l : 0 <= l < 16 => short (VPBROADCAST_16u16 w) l = W16.to_uint w.
proof. by move: l; apply short_cases; rewrite /short /VPBROADCAST_16u16 -iotaredE. qed.

lemma short_add a b l : 0 <= l < 16 =>
  short (VPADD_16u16 a b) l = (short a l + short b l) %% 65536.
proof. by move=> ?; rewrite /short /VPADD_16u16 W16u16.map2bE // to_uintD. qed.

lemma short_sub a b l : 0 <= l < 16 =>
  short (VPSUB_16u16 a b) l = (short a l - short b l) %% 65536.
proof.
move=> ?; rewrite /short /VPSUB_16u16 W16u16.map2bE //; beta.
by rewrite to_uintD to_uintN modzDmr.
qed.

lemma short_mul a b l : 0 <= l < 16 => short (VPMULL_16u16 a b) l = short a l * short b l %% 65536.
proof. by move=> ?; rewrite /short /VPMULL_16u16 W16u16.map2bE // to_uintM. qed.

lemma short_mul_high a b l : 0 <= l < 16 =>
  short (VPMULHU_16u16 a b) l = short a l * short b l %/ 65536.
proof.
move=> ?; have := short_range a l; have := short_range b l.
rewrite /short /VPMULHU_16u16 W16u16.map2bE //; beta; rewrite /mulhi of_uintK.
move: (to_uint (a \bits16 l)) (to_uint (b \bits16 l)) => x y range_y range_x /=.
have : 0 <= x * y <= 65535 * 65535.
+ by split=> [|_]; [apply StdOrder.IntOrder.mulr_ge0 | apply StdOrder.IntOrder.ler_pmul]; smt().
by move: (x * y) => /#.
qed.

lemma short_min a b l : 0 <= l < 16 => short (VPMINU_16u16 a b) l = min (short a l) (short b l).
proof. by move=> ?; rewrite /short /VPMINU_16u16 W16u16.map2bE //; beta; rewrite fun_if. qed.

lemma short_shr a n l : 0 <= l < 16 => 0 <= n < 16 =>
  short (VPSRL_16u16 a (W128.of_int n)) l = short a l %/ 2 ^ n.
proof.
move=> range_l range_n; rewrite /short /VPSRL_16u16 W16u16.mapbE //; beta.
by rewrite W128.to_uint_small 1:/# W64.to_uint_small 1:/# to_uint_shr 1:/#.
qed.

lemma short_shl a n l : 0 <= l < 16 => 0 <= n < 16 =>
  short (VPSLL_16u16 a (W128.of_int n)) l = short a l * 2 ^ n %% 65536.
proof.
move=> range_l range_n; rewrite /short /VPSLL_16u16 W16u16.mapbE //; beta.
by rewrite W128.to_uint_small 1:/# W64.to_uint_small 1:/# to_uint_shl 1:/#.
qed.

lemma short_mask n a mask l : 0 <= n => short mask l = 2 ^ n - 1 =>
  short (a `&` mask) l = short a l %% 2 ^ n.
proof.
rewrite /short W16u16.andb16E => ? maskE.
by rewrite -(W16.to_uintK (mask \bits16 l)) maskE to_uint_and_mod.
qed.

(* The number with v in each of n lanes. *)
op [opaque] repeated (v n : int) : int = v * ((65536 ^ n - 1) %/ 65535).

lemma repeated_lane v l n : 0 <= v < 65536 => 0 <= l => l < n =>
  repeated v n %/ 2 ^ (16 * l) %% 65536 = v.
proof.
have peel : forall m, 0 < m => repeated v m = repeated v (m - 1) * 65536 + v.
+ move=> m ?; rewrite /repeated (Ring.IntID.expr_pred 65536 m) //.
  have : 65536 ^ (m - 1) %% 65535 = 1 by rewrite -modz_exp 1:/# /= Ring.IntID.expr1z.
  move: (65536 ^ (m - 1)) => p ?.
  by rewrite (_ : (65536 * p - 1) %/ 65535 = (p - 1) %/ 65535 * 65536 + 1) 1:/#; ring.
move=> ? ge0_l; elim: l ge0_l n => [|l ? IH] n ?; rewrite peel 1:/#; first by rewrite /= /#.
rewrite mulzDr (addzC (16 * l)) Ring.IntID.exprD_nneg // 1:/# divz_mul //=.
by rewrite edivz_eq 1:/# IH /#.
qed.

lemma short_splat v l : 0 <= v < 65536 => 0 <= l < 16 =>
  short (W256.of_int (v * ((2 ^ 256 - 1) %/ 65535))) l = v.
proof.
move=> range_v range_l; have -> : v * ((2 ^ 256 - 1) %/ 65535) = repeated v 16.
+ by rewrite /repeated (_ : 65536 = 2 ^ 16) // -Ring.IntID.exprM.
by rewrite /short W16u16.of_int_bits16_div // of_uintK; apply repeated_lane => /#.
qed.

(* Byte arrays of any size, seen as 16-bit entries. *)
abstract theory Shorts.
clone import JByte_array.ByteArray as A.

op [opaque smt_opaque] entry (f : t) (n : int) : int = W16.to_uint (get16 f n).

lemma entry_bounds f n : 0 <= entry f n < 65536.
proof. by rewrite /entry; have := W16.to_uint_cmp (get16 f n). qed.

lemma short_get f i l : 0 <= l < 16 => short (get256 f i) l = entry f (16 * i + l).
proof.
move=> ?; rewrite /short /entry; congr; apply W2u8.wordP => j ?.
by rewrite W256_bits16_bits8 // get256d_byte 1:/# get16d_byte // /#.
qed.

lemma entry_set f i w n : 0 <= i => 32 * (i + 1) <= A.size =>
  entry (set256 f i w) n = if n %/ 16 = i then short w (n %% 16) else entry f n.
proof.
move=> ge0_i fits; rewrite {1 4}(divz_eq n 16) (mulzC _ 16) -!short_get 1,2:/#.
by rewrite get_set256E // /#.
qed.
end Shorts.
