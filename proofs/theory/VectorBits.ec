(* AVX2 instructions bit by bit. Bits outside 0..255 are false, so the lemmas hold for any index. *)
require import AllCore List IntDiv BitEncoding Lanes16.
from Jasmin require import JModel_x86.
import BS2Int.

op [opaque smt_opaque] bit_of (w : W256.t) (t : int) : bool = w.[t].

lemma bit_or a b t : bit_of (a `|` b) t = (bit_of a t \/ bit_of b t).
proof. by rewrite /bit_of. qed.

lemma bit_outside w t : !(0 <= t < 256) => bit_of w t = false.
proof. by rewrite /bit_of; apply W256.get_out. qed.

lemma bit_in16 w t : bit_of w t = (w \bits16 (t %/ 16)).[t %% 16].
proof. by rewrite /bit_of W16u16.bits16iE 1:/# -divz_eq. qed.

lemma bit_in32 w t : bit_of w t = (w \bits32 (t %/ 32)).[t %% 32].
proof. by rewrite /bit_of W8u32.bits32iE 1:/# -divz_eq. qed.

lemma bit_in64 w t : bit_of w t = (w \bits64 (t %/ 64)).[t %% 64].
proof. by rewrite /bit_of W4u64.bits64iE 1:/# -divz_eq. qed.

lemma bit_of32 w l k : (w \bits32 l).[k] = (0 <= k < 32 /\ bit_of w (l * 32 + k)).
proof. by rewrite /bit_of W8u32.bits32E W32.initE; case (0 <= k < 32). qed.

lemma bit_of64 w l k : (w \bits64 l).[k] = (0 <= k < 64 /\ bit_of w (l * 64 + k)).
proof. by rewrite /bit_of W4u64.bits64E W64.initE; case (0 <= k < 64). qed.

(* ---- Shifts ---- *)

lemma shift_count n : 0 <= n <= 64 => W64.to_uint (W64.of_int (W128.to_uint (W128.of_int n))) = n.
proof. by move=> ?; rewrite W128.to_uint_small 1:/# W64.to_uint_small 1:/#. qed.

lemma bit_shl32 w n t : 0 <= n <= 32 =>
  bit_of (VPSLL_8u32 w (W128.of_int n)) t = (n <= t %% 32 /\ bit_of w (t - n)).
proof.
move=> ?; case (0 <= t < 256) => ?; last smt(bit_outside).
rewrite bit_in32 /VPSLL_8u32 shift_count 1:/# W8u32.mapbE 1:/#; beta.
by rewrite W32.shlwE bit_of32 /#.
qed.

lemma bit_shr32 w n t : 0 <= n <= 32 =>
  bit_of (VPSRL_8u32 w (W128.of_int n)) t = (t %% 32 + n < 32 /\ bit_of w (t + n)).
proof.
move=> ?; case (0 <= t < 256) => ?; last smt(bit_outside).
rewrite bit_in32 /VPSRL_8u32 shift_count 1:/# W8u32.mapbE 1:/#; beta.
by rewrite W32.shrwE bit_of32 /#.
qed.

lemma bit_shl64 w n t : 0 <= n <= 64 =>
  bit_of (VPSLL_4u64 w (W128.of_int n)) t = (n <= t %% 64 /\ bit_of w (t - n)).
proof.
move=> ?; case (0 <= t < 256) => ?; last smt(bit_outside).
rewrite bit_in64 /VPSLL_4u64 shift_count // W4u64.mapbE 1:/#; beta.
by rewrite W64.shlwE bit_of64 /#.
qed.

lemma bit_shr64 w n t : 0 <= n <= 64 =>
  bit_of (VPSRL_4u64 w (W128.of_int n)) t = (t %% 64 + n < 64 /\ bit_of w (t + n)).
proof.
move=> ?; case (0 <= t < 256) => ?; last smt(bit_outside).
rewrite bit_in64 /VPSRL_4u64 shift_count // W4u64.mapbE 1:/#; beta.
by rewrite W64.shrwE bit_of64 /#.
qed.

(* ---- Interleaving ---- *)

lemma index_cases n (P : int -> bool) : all P (iotared 0 n) => forall l, 0 <= l < n => P l.
proof. by rewrite iotaredE allP => each l ?; apply each; rewrite mem_iota /#. qed.

lemma bit_unpack_low a b t :
  bit_of (VPUNPCKL_4u64 a b) t = if t %% 128 < 64 then bit_of a t else bit_of b (t - 64).
proof.
case (0 <= t < 256) => ?; last smt(bit_outside).
have lanes : forall l, 0 <= l < 4 =>
  VPUNPCKL_4u64 a b \bits64 l = if l %% 2 = 0 then a \bits64 l else b \bits64 (l - 1).
+ by apply index_cases; cbv VPUNPCKL_4u64 VPUNPCKL_2u64 interleave_gen get_lo_2u64.
rewrite bit_in64 lanes 1:/#; clear lanes.
by case (t %/ 64 %% 2 = 0); rewrite bit_of64 /#.
qed.

lemma bit_unpack_high a b t :
  bit_of (VPUNPCKH_4u64 a b) t = if t %% 128 < 64 then bit_of a (t + 64) else bit_of b t.
proof.
case (0 <= t < 256) => ?; last smt(bit_outside).
have lanes : forall l, 0 <= l < 4 =>
  VPUNPCKH_4u64 a b \bits64 l = if l %% 2 = 0 then a \bits64 (l + 1) else b \bits64 l.
+ by apply index_cases; cbv VPUNPCKH_4u64 VPUNPCKH_2u64 interleave_gen get_hi_2u64.
rewrite bit_in64 lanes 1:/#; clear lanes.
by case (t %/ 64 %% 2 = 0); rewrite bit_of64 /#.
qed.

(* The mask 170 = 0xaa takes the odd lanes from b. *)
lemma bit_blend32 a b t :
  bit_of (VPBLEND_8u32 a b (W8.of_int 170)) t = if t %% 64 < 32 then bit_of a t else bit_of b t.
proof.
case (0 <= t < 256) => ?; last by rewrite !bit_outside.
have lanes : forall l, 0 <= l < 8 =>
  VPBLEND_8u32 a b (W8.of_int 170) \bits32 l = (if l %% 2 = 0 then a else b) \bits32 l.
+ by apply index_cases; rewrite /VPBLENDD_256 /= !W8.of_intwE /W8.int_bit.
rewrite bit_in32 lanes 1:/# -bit_in32; clear lanes; smt().
qed.

lemma bit_blend16 a b t :
  bit_of (VPBLEND_16u16 a b (W8.of_int 170)) t = if t %% 32 < 16 then bit_of a t else bit_of b t.
proof.
case (0 <= t < 256) => ?; last by rewrite !bit_outside.
have lanes : forall l, 0 <= l < 16 =>
  VPBLEND_16u16 a b (W8.of_int 170) \bits16 l = (if l %% 2 = 0 then a else b) \bits16 l.
+ by apply index_cases; rewrite /VPBLENDW_256 /VPBLENDW_128 /= !W8.of_intwE /W8.int_bit.
rewrite bit_in16 lanes 1:/# -bit_in16; clear lanes; smt().
qed.

(* ---- Halves ---- *)

lemma truncate_half w : truncateu128 w = w \bits128 0.
proof. by rewrite W2u128.bits128_div. qed.

lemma extract_half w : VEXTRACTI128 w (W8.of_int 1) = w \bits128 1.
proof. by rewrite /VEXTRACTI128 W8.of_intwE /W8.int_bit. qed.

lemma insert_half low high h : 0 <= h < 2 =>
  VINSERTI128 (VPBROADCAST_2u128 low) high (W8.of_int 1) \bits128 h = if h = 0 then low else high.
proof.
by move: h; apply index_cases; rewrite /VINSERTI128 /VPBROADCAST_2u128 -iotaredE.
qed.

(* ---- The bits of a short ---- *)

lemma short_low_bits w l d : 0 <= d <= 16 =>
  short w l %% 2 ^ d = bs2int (mkseq (fun k => bit_of w (16 * l + k)) d).
proof.
move=> ?; rewrite /short W16.to_uintE bs2int_mod 1:/# W16.w2bitsE take_mkseq //; congr.
by apply eq_in_mkseq => k ? /=; rewrite W16u16.bits16iE 1:/# /bit_of mulzC.
qed.

lemma short_high_bits w t d : 0 <= d <= t %% 16 => short w (t %/ 16) < 2 ^ d => !bit_of w t.
proof.
move=> ? small; have := StdOrder.IntOrder.ler_weexpn2l 2 _ d (t %% 16) _ => // ?.
have := short_range w (t %/ 16); move: small; rewrite bit_in16 W16.get_to_uint /short.
by move: (W16.to_uint _) => v lt_v range_v; rewrite (pdiv_small v) // /#.
qed.
