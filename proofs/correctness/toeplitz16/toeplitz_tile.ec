(* toeplitz16/toeplitz_tile.jinc. *)
require import AllCore List IntDiv Toeplitz16 ToeplitzTheory Lanes16 Toeplitz16_jazz.
require import BArray128 BArray224 BArray256.
require export Toeplitz16Layout.
from Jasmin require import JModel_x86 JByte_array.
import ZModpRing Z16Polys.Sums.BAdd.

(* ---- Vectors and arrays of residues ---- *)

op [opaque smt_opaque] lane_of (w : W256.t) (l : int) : zmod = inzmod (short w l).

lemma lane_add a b l : 0 <= l < 16 => lane_of (VPADD_16u16 a b) l = lane_of a l + lane_of b l.
proof. by move=> ?; rewrite /lane_of short_add // -inzmod_mod inzmodD. qed.

lemma lane_sub a b l : 0 <= l < 16 => lane_of (VPSUB_16u16 a b) l = lane_of a l - lane_of b l.
proof. by move=> ?; rewrite /lane_of short_sub // -inzmod_mod inzmodB. qed.

lemma lane_mul a b l : 0 <= l < 16 => lane_of (VPMULL_16u16 a b) l = lane_of a l * lane_of b l.
proof. by move=> ?; rewrite /lane_of short_mul // -inzmod_mod inzmodM. qed.

abstract theory Entries.
clone include ResidueList.
import A.

lemma lane_from x n l : 0 <= l < 16 => lane_of (get256d x (2 * n)) l = at x (n + l).
proof.
move=> ?; rewrite /lane_of /short /at; do 2! congr; apply W2u8.wordP => j ?.
by rewrite W256_bits16_bits8 // get256d_byte 1:/# get16d_byte // /#.
qed.

lemma lane_get x i l : 0 <= l < 16 => lane_of (get256 x i) l = at x (16 * i + l).
proof. by move=> ?; rewrite -lane_from // -mulzA. qed.

lemma at_set x i w n l : 0 <= i /\ 32 * (i + 1) <= A.size => 0 <= l < 16 =>
  at (set256 x i w) (16 * n + l) = if n = i then lane_of w l else at x (16 * n + l).
proof. by move=> fits range_l; rewrite -!lane_get // get_set256E /#. qed.

lemma get_entries x n : 0 <= n < A.size %/ 2 => (entries x).[n] = at x n.
proof. by move=> ?; rewrite /entries get_mkseq. qed.
end Entries.

clone export Entries as Words64 with
  theory A <- BArray128, op at <- List64.at, op entries <- List64.entries proof *.
clone export Entries as Words112 with theory A <- BArray224 proof *.
clone export Entries as Words128 with
  theory A <- BArray256, op at <- List128.at, op entries <- List128.entries proof *.

lemma by_vectors (P : int -> bool) count :
  (forall i l, 0 <= i < count => 0 <= l < 16 => P (16 * i + l)) => forall n, 0 <= n < 16 * count => P n.
proof. by move=> each n ?; have := each (n %/ 16) (n %% 16); smt(). qed.

(* ---- The tile ---- *)

lemma load_window_h t0 s :
  hoare [M.load_window : t = t0 /\ start = s ==>
    forall i l, 0 <= i < 7 => 0 <= l < 16 => at res (16 * i + l) = at t0 (s + 16 * i + l)].
proof.
proc => /=; while (#pre /\ 0 <= i /\ forall j l, 0 <= j < i => 0 <= l < 16 =>
  at window (16 * j + l) = at t0 (s + 16 * j + l)); last first.
+ by wp; skip => &m [-> ->] /=; split=> [/#|i window ? [_ windowE] j l range_j range_l];
    apply windowE => /#.
wp; skip => &m [#] 2!-> ? before ? /=; split=> [/#|j l range_j range_l];
  rewrite Words112.at_set 1:/# //.
by rewrite (_ : 2 * s + 32 * i{m} = 2 * (s + 16 * i{m})) 1:/# Words128.lane_from /#.
qed.

lemma add_column_h y0 w0 s k :
  hoare [M.add_column : y = y0 /\ window = w0 /\ first_0 = s /\ factor = k ==>
    forall i l, 0 <= i < 4 => 0 <= l < 16 =>
      at res (16 * i + l) = at y0 (16 * i + l) + at w0 (16 * (s + i) + l) * lane_of k l].
proof.
proc; while (window = w0 /\ first_0 = s /\ factor = k /\ 0 <= i /\ forall j l, 0 <= j => 0 <= l < 16 =>
  at y (16 * j + l) = if j < i then at y0 (16 * j + l) + at w0 (16 * (s + j) + l) * lane_of k l
    else at y0 (16 * j + l)); last by auto => /#.
wp; skip => &m [#] 3!-> ? before ? /=; split=> [/#|j l ge0_j range_l]; rewrite Words64.at_set 1:/# //.
by rewrite lane_add // lane_mul // Words64.lane_get // Words112.lane_get // !before // /#.
qed.

lemma tile_product_h t0 x0 :
  hoare [M.tile_product : t = t0 /\ x = x0 ==>
    forall i l, 0 <= i < 4 => 0 <= l < 16 =>
      at res (16 * i + l) = toeplitz 64 (at t0) (at x0) (16 * i + l)].
proof.
pose term n r q := at t0 (64 + n - (16 * q + r)) * at x0 (16 * q + r).
proc => /=; while (#pre /\ 0 <= r <= 16 /\ forall i l, 0 <= i < 4 => 0 <= l < 16 =>
  at y (16 * i + l) = sum r (fun r => sum 4 (term (16 * i + l) r))).
+ wp; while (x = x0 /\ 0 <= q <= 4 /\
    (forall i l, 0 <= i < 7 => 0 <= l < 16 => at window (16 * i + l) = at t0 (16 - r + 16 * i + l)) /\
    forall i l, 0 <= i < 4 => 0 <= l < 16 => at y (16 * i + l) =
      sum r (fun r => sum 4 (term (16 * i + l) r)) + sum q (term (16 * i + l) r)).
  - wp; ecall (add_column_h y window (3 - q) factor); wp;
      skip => &m [#] -> ge0_q le_q windowE yE ? /= y' nextE.
    split=> [/#|]; split=> // i l range_i range_l;
      rewrite nextE // yE // windowE 1,2:/# (big_int_recr q{m}) //.
    rewrite -addrA /lane_of short_broadcast //; do 2! congr; rewrite /term /List64.at; congr.
    by congr; ring.
  wp; ecall (load_window_h t0 (16 - r)); skip => &m [#] 2!-> ge0_r le_r yE ? /= window windowE.
  split=> [|q y ? [#] ge0_q le_q _ nextE]; first by split=> // i l range_i range_l;
    rewrite yE // (big_geq 0 0) // addr0.
  by split=> [/#|i l range_i range_l]; rewrite nextE // (big_int_recr r{m}) // (_ : q = 4) 1:/#.
wp; while (0 <= i /\ forall j l, 0 <= j < i => 0 <= l < 16 => at y (16 * j + l) = Z16.zero).
+ wp; skip => &m [#] ? before ? /=; split=> [/#|j l range_j range_l]; rewrite Words64.at_set 1:/# //.
  by case (j = i{m}) => ?; [rewrite /lane_of short_zero | apply before => /#].
wp; skip => &m [-> ->] /=; split=> [/#|i y ? [_ zeros]];
  split=> [j l range_j range_l|r y' ? [? yE] j l range_j range_l].
+ by rewrite zeros 1,2:/# big_geq.
by rewrite yE // (_ : r = 16) 1:/# /toeplitz (sum_blocks 16 4).
qed.

lemma tile_product_ll : islossless M.tile_product.
proof.
proc; while true (16 - r); last by wp; while true (4 - i); auto => /#.
move=> z; wp; while true (4 - q); first by move=> ?; inline *; wp; while true (4 - i0); auto => /#.
by inline *; wp; while true (7 - i0); auto => /#.
qed.

lemma add_tile_product_h y0 t0 x0 :
  hoare [M.add_tile_product : y = y0 /\ t = t0 /\ x = x0 ==>
    entries res = add_product 64 (entries y0) (entries t0) (entries x0)].
proof.
proc; while (0 <= i /\ forall j l, 0 <= j => 0 <= l < 16 => at y (16 * j + l) =
  if j < i then at product (16 * j + l) + at y0 (16 * j + l) else at y0 (16 * j + l)).
+ wp; skip => &m [#] ? before ? /=; split=> [/#|j l ge0_j range_l]; rewrite Words64.at_set 1:/# //.
  by rewrite lane_add // !Words64.lane_get // !before // /#.
wp; call (tile_product_h t0 x0); wp; skip => &m [#] 3!-> /= product productE.
split=> [/#|i y ? [_ yE]]; apply eq_in_mkseq; apply (by_vectors _ 4) => j l range_j range_l /=.
rewrite yE 1,2:/# ifT 1:/# productE // Words64.get_entries 1:/# addrC; congr.
by apply toeplitz_eq => [/#|k ?|k ?] /=; rewrite ?Words64.get_entries ?Words128.get_entries.
qed.

lemma add_tile_product_ll : islossless M.add_tile_product.
proof.
proc; while true (4 - i); first by auto => /#.
by wp; call tile_product_ll; auto => /#.
qed.
