(* AVX2 instructions as integer arithmetic on one 64-bit lane, or one 32-bit cell. *)
require import AllCore List IntDiv.
require export VectorLayout.
from Jasmin require import JModel_x86 JByte_array.

op [opaque smt_opaque] lane (w : W256.t) (l : int) : int = W64.to_uint (w \bits64 l).

lemma lane_range w l : 0 <= lane w l < 2 ^ 64.
proof. by rewrite /lane; apply W64.to_uint_cmp. qed.

lemma cell_range w i : 0 <= cell w i < 2 ^ 32.
proof. by rewrite /cell; apply W32.to_uint_cmp. qed.

lemma cell_even w l : cell w (2 * l) = lane w l %% 2 ^ 32.
proof.
by rewrite /cell /lane -(addz0 (2 * l)) -W256_bits64_bits32 // W2u32.bits32_div // of_uintK.
qed.

lemma cell_odd w l : cell w (2 * l + 1) = lane w l %/ 2 ^ 32.
proof.
have := lane_range w l.
by rewrite /cell /lane -W256_bits64_bits32 // W2u32.bits32_div // of_uintK /= /#.
qed.

lemma lane_cells w l : lane w l = cell w (2 * l) + 2 ^ 32 * cell w (2 * l + 1).
proof. by rewrite cell_even cell_odd /#. qed.

lemma lane_of_int v l : 0 <= l < 4 => lane (W256.of_int v) l = v %/ 2 ^ (64 * l) %% 2 ^ 64.
proof. by move=> hl; rewrite /lane W4u64.of_int_bits64_div // of_uintK. qed.

lemma lane_zero l : lane W256.zero l = 0.
proof. by rewrite /lane W4u64.get_zero. qed.

lemma lane_add a b l : 0 <= l < 4 => lane (VPADD_4u64 a b) l = (lane a l + lane b l) %% 2 ^ 64.
proof. by move=> hl; rewrite /lane /VPADD_4u64 W4u64.map2bE // to_uintD. qed.

lemma lane_sub a b l : 0 <= l < 4 => lane (VPSUB_4u64 a b) l = (lane a l - lane b l) %% 2 ^ 64.
proof.
move=> hl; rewrite /lane /VPSUB_4u64 W4u64.map2bE //; beta.
by rewrite to_uintD to_uintN modzDmr.
qed.

lemma lane_mul a b l : 0 <= l < 4 =>
  lane (VPMULU_256 a b) l = lane a l %% 2 ^ 32 * (lane b l %% 2 ^ 32).
proof.
move=> hl; rewrite /lane /VPMULU_256 W4u64.map2bE // /mulu64 to_uintM.
rewrite !W2u32.to_uint_zeroextu64 !W2u32.to_uint_truncateu32 modz_small //=.
pose x := _ %% 4294967296; pose y := _ %% 4294967296.
have: 0 <= x < 4294967296 /\ 0 <= y < 4294967296 by smt().
by move: x y => x y; have := StdOrder.IntOrder.ler_pmul x 4294967295 y 4294967295; smt().
qed.

lemma lane_shr a n l : 0 <= l < 4 => 0 <= n < 64 =>
  lane (VPSRL_4u64 a (W128.of_int n)) l = lane a l %/ 2 ^ n.
proof.
move=> hl hn; rewrite /lane /VPSRL_4u64 W4u64.mapbE //; beta.
by rewrite W128.to_uint_small 1:/# W64.to_uint_small 1:/# to_uint_shr 1:/#.
qed.

lemma lane_shl a n l : 0 <= l < 4 => 0 <= n < 64 =>
  lane (VPSLL_4u64 a (W128.of_int n)) l = lane a l * 2 ^ n %% 2 ^ 64.
proof.
move=> hl hn; rewrite /lane /VPSLL_4u64 W4u64.mapbE //; beta.
by rewrite W128.to_uint_small 1:/# W64.to_uint_small 1:/# to_uint_shl 1:/#.
qed.

lemma lane_mask n a mask l : 0 <= n => lane mask l = 2 ^ n - 1 =>
  lane (a `&` mask) l = lane a l %% 2 ^ n.
proof.
rewrite /lane W4u64.andb64E => hn maskE.
by rewrite -(W64.to_uintK (mask \bits64 l)) maskE to_uint_and_mod.
qed.

lemma lane_cases (P : int -> bool) : P 0 /\ P 1 /\ P 2 /\ P 3 => forall l, 0 <= l < 4 => P l.
proof. smt(). qed.

lemma lane_broadcast w l : 0 <= l < 4 => lane (VPBROADCAST_4u64 w) l = W64.to_uint w.
proof. by move: l; apply lane_cases; rewrite /lane /VPBROADCAST_4u64 -iotaredE. qed.

lemma lane_widen w l : 0 <= l < 4 => lane (VPMOVZX_4u32_4u64 w) l = W32.to_uint (w \bits32 l).
proof.
have widen : forall x, W64.to_uint (MOVZX_u64u32 x) = W32.to_uint x.
+ by move=> x; apply W2u32.to_uint_zeroextu64.
by move: l; apply lane_cases; rewrite /lane /VPMOVZX_4u32_4u64 /= !widen.
qed.

lemma cell_add a b i : 0 <= i < 8 => cell (VPADD_8u32 a b) i = (cell a i + cell b i) %% 2 ^ 32.
proof. by move=> hi; rewrite /cell /VPADD_8u32 W8u32.map2bE // to_uintD. qed.

(* Byte arrays of any size, seen as vectors, lanes and cells. *)
abstract theory Rows.
clone import JByte_array.ByteArray as A.

(* Lane l of each vector. *)
op [opaque smt_opaque] limbs (x : t) (l k : int) : int = lane (get256 x k) l.

lemma limbsE x l k : lane (get256 x k) l = limbs x l k.
proof. by rewrite /limbs. qed.

lemma limbs_range x l k : 0 <= limbs x l k < 2 ^ 64.
proof. by rewrite -limbsE lane_range. qed.

lemma limbs_set x i w l k : 0 <= i => 32 * (i + 1) <= A.size =>
  limbs (set256 x i w) l k = if k = i then lane w l else limbs x l k.
proof. by move=> ge0_i fits; rewrite -!limbsE get_set256E // /#. qed.

lemma lane_get256 x i l : 0 <= l < 4 => lane (get256 x i) l = W64.to_uint (get64 x (4 * i + l)).
proof.
move=> hl; rewrite /lane; congr; apply W8u8.wordP => j hj.
by rewrite W256_bits64_bits8 // get256d_byte 1:/# get64d_byte // /#.
qed.

(* The 32-bit word at a byte offset. *)
op [opaque smt_opaque] word (x : t) (offset : int) : int = W32.to_uint (get32d x offset).

lemma word_range x offset : 0 <= word x offset < 2 ^ 32.
proof. by rewrite /word; apply W32.to_uint_cmp. qed.

lemma word_get128 x offset i : 0 <= i < 4 =>
  W32.to_uint (get128d x offset \bits32 i) = word x (offset + 4 * i).
proof.
move=> hi; rewrite /word; congr; apply W4u8.wordP => j hj.
by rewrite W128_bits32_bits8 // get128d_byte 1:/# get32d_byte // /#.
qed.

lemma word_get256 x offset i : 0 <= i < 8 => cell (get256d x offset) i = word x (offset + 4 * i).
proof.
move=> hi; rewrite /word /cell; congr; apply W4u8.wordP => j hj.
by rewrite W256_bits32_bits8 // get256d_byte 1:/# get32d_byte // /#.
qed.

lemma word_set128 x offset w p : 0 <= offset <= A.size - 16 => (p - offset) %% 4 = 0 =>
  word (set128d x offset w) p
  = if offset <= p < offset + 16 then W32.to_uint (w \bits32 ((p - offset) %/ 4)) else word x p.
proof.
move=> ho aligned; rewrite /word -fun_if; congr; apply W4u8.wordP => j hj.
rewrite get32d_byte // get8_set128dE; case: (offset <= p < offset + 16) => inside.
+ by rewrite W128_bits32_bits8 // /#.
by rewrite get32d_byte // /#.
qed.

lemma word_set256 x offset w p : 0 <= offset <= A.size - 32 => (p - offset) %% 4 = 0 =>
  word (set256d x offset w) p
  = if offset <= p < offset + 32 then cell w ((p - offset) %/ 4) else word x p.
proof.
move=> ho aligned; rewrite /word /cell -fun_if; congr; apply W4u8.wordP => j hj.
rewrite get32d_byte // get8_set256dE; case: (offset <= p < offset + 32) => inside.
+ by rewrite W256_bits32_bits8 // /#.
by rewrite get32d_byte // /#.
qed.
end Rows.
