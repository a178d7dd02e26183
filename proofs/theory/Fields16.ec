(* Fields of 1 to 16 bits in memory, eight to each half of a vector. *)
require import AllCore List IntDiv StdOrder BitEncoding Bytes Q3329 BitFields.
require import Lanes16 VectorBits BitRuns.
from Jasmin require import JModel_x86 JByte_array.
import BS2Int.

lemma power_range (d top : int) : 1 <= d <= top => 2 <= 2 ^ d <= 2 ^ top.
proof.
move=> ?; have mono := IntOrder.ler_weexpn2l 2 _ => //.
by split=> [|_]; [apply (mono 1 d) | apply mono]; clear mono => /#.
qed.

lemma run_lengths d : 1 <= d <= 16 => 0 <= d <= 16 /\ 0 <= 2 * d <= 32 /\ 0 <= 4 * d <= 64.
proof. smt(). qed.

lemma lane_index (i l : int) : 0 <= i < 16 => 0 <= l < 16 => 0 <= 16 * i + l < 256.
proof. smt(). qed.

op [opaque smt_opaque] half_field (d : int) (w : W128.t) (j : int) : int =
  bs2int (mkseq (fun k => w.[d * j + k]) d).

lemma half_fieldE d (x : W256.t) l : d <= 16 =>
  bs2int (mkseq (fun k => x.[128 * (l %/ 8) + d * (l %% 8) + k]) d)
  = half_field d (x \bits128 (l %/ 8)) (l %% 8).
proof.
move=> ?; rewrite /half_field; congr; apply eq_in_mkseq => k ? /=.
have := field_position d (l %% 8) 8 k _ _; 1,2: smt().
by move: (d * (l %% 8)) => start ?; rewrite W2u128.bits128iE 1:/#; congr; ring.
qed.

(* Lane l of `lanes` is field l % 8 in half l / 8 of `halves`. *)
op [opaque smt_opaque] in_halves (d : int) (halves lanes : W256.t) : bool =
  forall l, 0 <= l < 16 => short lanes l %% 2 ^ d = half_field d (halves \bits128 (l %/ 8)) (l %% 8).

lemma parted_in_halves d x x64 x32 x16 : 1 <= d <= 16 =>
  parted 64 (4 * d) x x64 => parted 32 (2 * d) x64 x32 => parted 16 d x32 x16 => in_halves d x x16.
proof.
rewrite /in_halves => range_d p64 p32 p16 l _.
by rewrite (parted_thrice _ _ _ _ _ _ range_d p64 p32 p16) half_fieldE /#.
qed.

abstract theory Buffer.
clone ByteArray as A.

lemma half_field_get d p h j : d <= 16 => 0 <= j < 8 =>
  half_field d (A.get128d p (h * d)) j = bit_field d (A.to_list p) (8 * h + j).
proof.
move=> le16_d range_j; rewrite /half_field /bit_field; congr; apply eq_in_mkseq => k ? /=.
have -> : d * (8 * h + j) + k = h * d * 8 + (d * j + k) by ring.
have := field_position d j 8 k _ _ => //; move: (d * j + k) (h * d) => t offset ?.
rewrite /bit divzMDl // modzMDl A.get_to_list -A.get128d_byte 1:/#.
by rewrite W16u8.bits8iE 1:/# -divz_eq.
qed.

lemma bit_field_set d p h w n : 1 <= d <= 16 => 0 <= h < 32 => 31 * d + 16 <= A.size =>
  0 <= n < 8 * (h + 1) =>
  bit_field d (A.to_list (A.set128d p (h * d) w)) n
  = if n < 8 * h then bit_field d (A.to_list p) n else half_field d w (n - 8 * h).
proof.
move=> range_d range_h fits range_n; case (n < 8 * h) => ?.
+ rewrite /bit_field; congr; apply eq_in_mkseq => k ? /=.
  have := field_position d n (8 * h) k _ _; 1,2: smt().
  rewrite /bit !A.get_to_list A.get8_set128dE.
  rewrite (_ : d * (8 * h) = 8 * (h * d)) 1:#ring.
  by move: (d * n + k) (h * d) => t offset ?; rewrite ifF 1:/#.
rewrite {1}(_ : n = 8 * h + (n - 8 * h)) 1:#ring -half_field_get 1,2:/#.
have : 0 <= h * d <= 31 * d by smt().
by move: (h * d) => offset ?; rewrite A.get_set128dE_eq // /#.
qed.

(* The first `count` fields of p are those of `values`. A store spoils only later fields. *)
op [opaque smt_opaque] packs (d : int) (values : int list) (count : int) (p : A.t) : bool =
  forall n, 0 <= n < count => bit_field d (A.to_list p) n = nth 0 values n.

lemma packs_none d values p : packs d values 0 p.
proof. by rewrite /packs /#. qed.

lemma packs_next d values i p x lanes : 1 <= d <= 16 => 31 * d + 16 <= A.size => 0 <= i < 16 =>
  packs d values (16 * i) p => in_halves d x lanes =>
  (forall l, 0 <= l < 16 => short lanes l %% 2 ^ d = nth 0 values (16 * i + l)) =>
  packs d values (16 * (i + 1))
    (A.set128d (A.set128d p (2 * i * d) (truncateu128 x)) ((2 * i + 1) * d) (VEXTRACTI128 x W8.one)).
proof.
rewrite /packs /in_halves => range_d fits range_i so_far xE lanesE n ?.
have {xE lanesE} xE : forall l, 0 <= l < 16 =>
  half_field d (x \bits128 (l %/ 8)) (l %% 8) = nth 0 values (16 * i + l).
+ by move=> l ?; rewrite -xE // lanesE.
rewrite truncate_half extract_half bit_field_set // 1,2:/#.
case (n < 8 * (2 * i + 1)) => ?; last by have := xE (n - 16 * i); clear xE so_far => /#.
rewrite bit_field_set // 1,2:/#; case (n < 8 * (2 * i)) => ?; first by apply so_far => /#.
by have := xE (n - 16 * i); clear xE so_far => /#.
qed.

lemma loaded_fields d p i lanes l : d <= 16 => 0 <= l < 16 =>
  in_halves d (VINSERTI128 (VPBROADCAST_2u128 (A.get128d p (2 * i * d)))
    (A.get128d p ((2 * i + 1) * d)) W8.one) lanes =>
  short lanes l %% 2 ^ d = bit_field d (A.to_list p) (16 * i + l).
proof.
rewrite /in_halves => le16_d range_l -> //; rewrite insert_half 1:/#.
by case (l %/ 8 = 0) => ?; rewrite half_field_get 1,2:/#; congr => /#.
qed.
end Buffer.
