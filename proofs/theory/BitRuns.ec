(* Three rounds of shifts move eight fields of d bits between the bottom of half a vector and its
   16-bit lanes. Each round parts or joins neighbouring runs of fields. *)
require import AllCore List IntDiv BitEncoding Lanes16 VectorBits.
from Jasmin require import JModel_x86.
import BS2Int.

(* Each lane of 2n bits of x starts with two runs of m bits. In y each starts a lane of n bits. *)
op [opaque smt_opaque] parted (n m : int) (x y : W256.t) : bool =
  forall l k, 0 <= k < m =>
    bit_of y (n * l + k) = bit_of x (2 * n * (l %/ 2) + (m * (l %% 2) + k)).

(* Only the low m bits of each lane of n bits may be set. *)
op [opaque smt_opaque] narrow (n m : int) (x : W256.t) : bool =
  forall t, m <= t %% n => !bit_of x t.

lemma parted_pairs n m x y :
  (forall h k, 0 <= k < m => bit_of y (h * (2 * n) + k) = bit_of x (h * (2 * n) + k)) =>
  (forall h k, 0 <= k < m => bit_of y (h * (2 * n) + (n + k)) = bit_of x (h * (2 * n) + (m + k))) =>
  parted n m x y.
proof.
rewrite /parted => even odd l k ?; rewrite {1}(divz_eq l 2) (mulzC (2 * n)).
have [] -> /= : l %% 2 = 0 \/ l %% 2 = 1 by clear even odd => /#.
+ by rewrite -even //; congr; ring.
by rewrite -odd //; congr; ring.
qed.

lemma parted_thrice d x x64 x32 x16 l : 1 <= d <= 16 =>
  parted 64 (4 * d) x x64 => parted 32 (2 * d) x64 x32 => parted 16 d x32 x16 =>
  short x16 l %% 2 ^ d = bs2int (mkseq (fun k => x.[128 * (l %/ 8) + d * (l %% 8) + k]) d).
proof.
move=> ?; rewrite short_low_bits 1:/# /parted /=.
have [#] div4 div8 mod8 : l %/ 2 %/ 2 = l %/ 4 /\ l %/ 4 %/ 2 = l %/ 8 /\
  l %% 8 = 4 * (l %/ 4 %% 2) + 2 * (l %/ 2 %% 2) + l %% 2 by smt().
have grow : forall j m k, 0 <= k < m => 0 <= m * (j %% 2) + k < 2 * m.
+ by move=> j m k; have [] -> : j %% 2 = 0 \/ j %% 2 = 1; smt().
move=> E64 E32 E16; congr; apply eq_in_mkseq => k range_k /=.
have range_pair := grow l _ _ range_k; have := grow (l %/ 2) _ _ range_pair.
by rewrite -mulzA /= => ?; rewrite E16 // E32 // E64 // div4 div8 mod8 /bit_of; congr; ring.
qed.

lemma narrow_shorts d x : 0 <= d => (forall l, 0 <= l < 16 => short x l < 2 ^ d) => narrow 16 d x.
proof.
rewrite /narrow => ? small t ?; case (0 <= t < 256) => ?; last by rewrite bit_outside.
by apply (short_high_bits _ _ d) => //; apply small; clear small => /#.
qed.

(* ---- Parting ---- *)

lemma part64 x m : 0 <= m <= 64 =>
  parted 64 m x (VPUNPCKL_4u64 x
    ((VPUNPCKH_4u64 x x \vshl64u256 W128.of_int (64 - m)) `|` (x \vshr64u256 W128.of_int m))).
proof.
move=> ?; apply parted_pairs => h k ? /=; rewrite bit_unpack_low modzMDl; first by rewrite ifT 1:/#.
rewrite ifF 1:/# (_ : h * 128 + (64 + k) - 64 = h * 2 * 64 + k) 1:#ring.
by rewrite bit_or bit_shl64 1:/# bit_shr64 // bit_unpack_high modzMDl (pmod_small k) /#.
qed.

lemma part32 x m : 0 <= m <= 32 =>
  parted 32 m x (VPBLEND_8u32 x (x \vshl64u256 W128.of_int (32 - m)) (W8.of_int 170)).
proof.
move=> ?; apply parted_pairs => h k ? /=;
  by rewrite bit_blend32 bit_shl64 1:/# modzMDl pmod_small /#.
qed.

lemma part16 x m : 0 <= m <= 16 =>
  parted 16 m x (VPBLEND_16u16 x (x \vshl32u256 W128.of_int (16 - m)) (W8.of_int 170)).
proof.
move=> ?; apply parted_pairs => h k ? /=;
  by rewrite bit_blend16 bit_shl32 1:/# modzMDl pmod_small /#.
qed.

(* ---- Joining ---- *)

(* For lanes of any size: x is the low half of each lane of y, or the high half moved down to m. *)
lemma join n m x y : 0 <= m <= n => 0 < n => narrow n m y =>
  (forall h k, 0 <= k < 2 * n => bit_of x (h * (2 * n) + k) =
     (k < n /\ bit_of y (h * (2 * n) + k) \/
      m <= k < m + n /\ bit_of y (h * (2 * n) + (n + (k - m))))) =>
  parted n m x y /\ narrow (2 * n) (2 * m) x.
proof.
rewrite /narrow => range_m gt0_n clear_y xE.
have {clear_y} unset : forall h k, m <= k < n =>
  !bit_of y (h * (2 * n) + k) /\ !bit_of y (h * (2 * n) + (n + k)).
+ move=> h k ?; rewrite !clear_y // -mulzA modzMDl ?modzDl pmod_small; clear clear_y xE => /#.
split=> [|t]; last first.
+ have := JUtils.modz_cmp t (2 * n) _; first by clear xE unset => /#.
  rewrite {4}(divz_eq t (2 * n)); move: (t %/ _) (t %% _) => h k range_k high_k; rewrite xE //.
  by have := unset h k; have := unset h (k - m); clear xE unset; move: (h * _) => /#.
apply parted_pairs => h k ?; have := unset h (m + k); clear unset.
+ by have := xE h k; clear xE; move: (h * _) => /#.
by have := xE h (m + k); clear xE; move: (h * _) => /#.
qed.

lemma join16 y m : 0 <= m <= 16 => narrow 16 m y =>
  let x = ((y \vshl32u256 W128.of_int 16) \vshr32u256 W128.of_int 16)
          `|` ((y \vshr32u256 W128.of_int 16) \vshl32u256 W128.of_int m) in
  parted 16 m x y /\ narrow 32 (2 * m) x.
proof.
move=> range_m narrow_y x; apply (join 16) => //= h k ?.
rewrite /x bit_or bit_shr32 // !bit_shl32 // 1:/# bit_shr32 //; clear x.
by rewrite -!(addzA (h * 32)) !modzMDl (pmod_small k) // /#.
qed.

lemma join32 y m : 0 <= m <= 32 => narrow 32 m y =>
  let x = ((y \vshl64u256 W128.of_int 32) \vshr64u256 W128.of_int 32)
          `|` ((y \vshr64u256 W128.of_int 32) \vshl64u256 W128.of_int m) in
  parted 32 m x y /\ narrow 64 (2 * m) x.
proof.
move=> range_m narrow_y x; apply (join 32) => //= h k ?.
rewrite /x bit_or bit_shr64 // !bit_shl64 // 1:/# bit_shr64 //; clear x.
by rewrite -!(addzA (h * 64)) !modzMDl (pmod_small k) // /#.
qed.

(* No shift crosses 64 bits, so the upper run arrives in two pieces. *)
lemma join64 y m : 0 <= m <= 64 => narrow 64 m y =>
  parted 64 m (VPUNPCKL_4u64 ((VPUNPCKH_4u64 y y \vshl64u256 W128.of_int m) `|` y)
                             (VPUNPCKH_4u64 y y \vshr64u256 W128.of_int (64 - m))) y.
proof.
have mod64 : forall h k, (h * 128 + k) %% 64 = k %% 64 by smt().
rewrite /narrow => ? clear_y; apply parted_pairs => h k ? /=; rewrite bit_unpack_low modzMDl.
+ by clear clear_y; rewrite bit_or bit_shl64 // mod64; clear mod64; rewrite ifT 1:/# pmod_small /#.
have := clear_y (h * 128 + (m + k)); rewrite bit_or bit_shl64 // bit_shr64 1:/#.
rewrite !bit_unpack_high -!(addzA (h * 128)) !mod64 !modzMDl; clear clear_y mod64.
rewrite (_ : m + k - m = k) 1:#ring (_ : m + k - 64 + (64 - m) = k) 1:#ring.
by rewrite (pmod_small k) 1:/# (pmod_small (m + k) 128) 1:/#; case (m + k < 64) => /#.
qed.
