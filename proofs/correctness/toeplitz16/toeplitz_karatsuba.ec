(* toeplitz16/toeplitz_karatsuba.jinc. *)
require import AllCore List IntDiv Toeplitz16 ToeplitzTheory Toeplitz_tile Toeplitz16_jazz.
require import BArray128 BArray256 BArray512 BArray1024 BArray1152 BArray2304.
require import SBArray1152_128 SBArray2304_256.
from Jasmin require import JModel_x86.
import ZModpRing.

clone export Entries as Words256 with
  theory A <- BArray512, op at <- List256.at, op entries <- List256.entries proof *.
clone export Entries as Words512 with
  theory A <- BArray1024, op at <- List512.at, op entries <- List512.entries proof *.
clone import Entries as Vectors with theory A <- BArray1152 proof *.
clone import Entries as Matrices with theory A <- BArray2304 proof *.

(* Tile m is product m % 3 of the inner step, within product m / 3 of the outer one. *)
op tile_matrix (t : int -> zmod) (m : int) = matrix_part 64 (m %% 3) (matrix_part 128 (m %/ 3) t).
op tile_vector (x : int -> zmod) (m : int) = vector_part 64 (m %% 3) (vector_part 128 (m %/ 3) x).

(* The first `count` vectors of each tile m are those of F m. *)
op [opaque smt_opaque] matrices_are (F : int -> int -> zmod) (count : int) (a : BArray2304.t) =
  forall m i l, 0 <= m < 9 => 0 <= i < count => 0 <= l < 16 =>
    at a (16 * (8 * m + i) + l) = F m (16 * i + l).

op [opaque smt_opaque] vectors_are (F : int -> int -> zmod) (count : int) (a : BArray1152.t) =
  forall m i l, 0 <= m < 9 => 0 <= i < count => 0 <= l < 16 =>
    at a (16 * (4 * m + i) + l) = F m (16 * i + l).

lemma nine_cases (P : int -> bool) : all P (iotared 0 9) => forall m, 0 <= m < 9 => P m.
proof. by rewrite /= /#. qed.

lemma split_matrix_h t0 :
  hoare [M.split_matrix : t = t0 ==> matrices_are (tile_matrix (at t0)) 8 res].
proof.
proc; while (t = t0 /\ 0 <= i <= 8 /\ matrices_are (tile_matrix (at t0)) i matrices); last first.
+ by wp; skip => &m -> /=; rewrite {1}/matrices_are /#.
inline *; wp; skip => &m [#] -> ge0_i le_i + ? /=; rewrite /matrices_are => before.
split=> [/#|m j l range_m range_j range_l]; rewrite !Matrices.at_set //; 1..9: by clear before; smt().
case (j = i{m}) => [->|?]; last by rewrite !ifF; 1..9: (by clear before; smt()); apply before => /#.
have same : forall a, (a + i{m} = 8 * m + i{m}) = (a = 8 * m) by smt().
clear before; rewrite !lane_sub // !Words512.lane_get //; move: (at t0) => f.
rewrite /tile_matrix /matrix_part; clear same; move: m range_m; apply nine_cases => /=; smt().
qed.

lemma split_vector_h x' :
  hoare [M.split_vector : x = x' ==> vectors_are (tile_vector (at x')) 4 res].
proof.
proc; while (x = x' /\ 0 <= i <= 4 /\ vectors_are (tile_vector (at x')) i vectors); last first.
+ by wp; skip => &m -> /=; rewrite {1}/vectors_are /#.
inline *; wp; skip => &m [#] -> ge0_i le_i + ? /=; rewrite /vectors_are => before.
split=> [/#|m j l range_m range_j range_l]; rewrite !Vectors.at_set //; 1..9: by clear before; smt().
case (j = i{m}) => [->|?]; last by rewrite !ifF; 1..9: (by clear before; smt()); apply before => /#.
clear before; rewrite !lane_add // !Words256.lane_get //; move: (at x') => f.
rewrite /tile_vector /vector_part; move: m range_m; apply nine_cases => /=; smt().
qed.

lemma multiply_tiles_h T X :
  hoare [M.multiply_tiles : matrices_are T 8 matrices /\ vectors_are X 4 vectors ==>
    vectors_are (fun m => toeplitz 64 (T m) (X m)) 4 res].
proof.
have [P PE] : exists P, (fun m => toeplitz 64 (T m) (X m)) = P by exists (fun m => toeplitz 64 (T m) (X m)).
proc; while (matrices_are T 8 matrices /\ 0 <= m /\ forall n j l, 0 <= n < 9 => 0 <= j < 4 => 0 <= l < 16 =>
  at vectors (16 * (4 * n + j) + l) = if n < m then P n (16 * j + l) else X n (16 * j + l)); last first.
+ wp; skip => &m /= [->]; rewrite PE /vectors_are /= => XE; clear PE.
  by split=> [n j l range_n range_j range_l|m v ? [_ vE] n j l range_n range_j range_l];
    [rewrite XE // ifF | rewrite vE // ifT]; smt().
wp; while (0 <= m < 9 /\ 0 <= i /\
  (forall j l, 0 <= j < 4 => 0 <= l < 16 => at product (16 * j + l) = P m (16 * j + l)) /\
  forall n j l, 0 <= n < 9 => 0 <= j < 4 => 0 <= l < 16 => at vectors (16 * (4 * n + j) + l) =
    if n < m \/ n = m /\ j < i then P n (16 * j + l) else X n (16 * j + l)).
+ wp; skip => &m [#] ge0_m lt_m ge0_i productE before ? /=; do! split => //; first smt().
  move=> n j l range_n range_j range_l;
    rewrite Vectors.at_set 1:/# // Words64.lane_get // productE // before //.
  by clear productE before PE; smt().
wp; ecall (tile_product_h (SBArray2304_256.get_sub256 matrices (8 * m))
  (SBArray1152_128.get_sub256 vectors (4 * m))).
skip => &m [#] matricesE ? before ? /= product productE; rewrite matricesE /=.
split=> [|i vectors ? [#] ge0_m lt_m ge0_i _ after]; last first.
+ by split=> [/#|n j l range_n range_j range_l]; rewrite after //; clear productE before PE after;
    smt().
split=> //; split=> [j l range_j range_l|]; last by clear productE PE; smt().
rewrite productE // -PE /=; apply toeplitz_eq; first smt().
+ apply (by_vectors _ 8) => k n range_k range_n /=; move: matricesE; rewrite /matrices_are => <- //.
  by rewrite -Words128.lane_get // -Matrices.lane_get // SBArray2304_256.get256d_get_sub /#.
apply (by_vectors _ 4) => k n range_k range_n /=; have /= <- // := before m{m} k n.
by rewrite -Words64.lane_get // -Vectors.lane_get // SBArray1152_128.get256d_get_sub /#.
qed.

(* Entry n of the whole product, from those of the tiles. *)
op joined (P : int -> int -> zmod) (outer inner n : int) : zmod =
  (P 0 n + P (1 + inner) n) + (P (3 * (1 + outer)) n + P (3 * (1 + outer) + 1 + inner) n).

lemma joined_product t x outer inner n : 0 <= outer < 2 => 0 <= inner < 2 =>
  toeplitz 256 t x (128 * outer + (64 * inner + n))
  = joined (fun m => toeplitz 64 (tile_matrix t m) (tile_vector x m)) outer inner n.
proof.
move=> range_outer range_inner;
  rewrite (karatsuba 128) // !(karatsuba 64) // /joined /tile_matrix /tile_vector.
by have [[] -> [] ->] : (outer = 0 \/ outer = 1) /\ (inner = 0 \/ inner = 1) by smt().
qed.

lemma join_products_h y0 P :
  hoare [M.join_products : y = y0 /\ vectors_are P 4 products ==>
    forall i l, 0 <= i < 16 => 0 <= l < 16 =>
      at res (16 * i + l) = at y0 (16 * i + l) + joined P (i %/ 8) (i %/ 4 %% 2) (16 * (i %% 4) + l)].
proof.
proc; while (vectors_are P 4 products /\ 0 <= i /\ forall j l, 0 <= j => 0 <= l < 16 => at y (16 * j + l) =
  if j < i then at y0 (16 * j + l) + joined P (j %/ 8) (j %/ 4 %% 2) (16 * (j %% 4) + l)
  else at y0 (16 * j + l)); last by auto => /#.
inline *; wp; skip => &m [#] ^ + -> ? before ? /=; rewrite /vectors_are => productsE.
split=> [/#|j l ge0_j range_l]; rewrite Words256.at_set 1:/# //; case (j = i{m}) => [->|?];
  last by rewrite before /#.
rewrite !lane_add // !Vectors.lane_get // Words256.lane_get // before // ltzz ltzS /= /joined.
rewrite -!productsE; 1..12: by clear before productsE; smt().
rewrite (addrC (at y0 _)); congr; rewrite addrC /=.
by congr; congr; congr; ring.
qed.

lemma add_karatsuba_product_ph y0 t0 x' :
  phoare [M.add_karatsuba_product : y = y0 /\ t = t0 /\ x = x' ==>
    entries res.`1 = add_product 256 (entries y0) (entries t0) (entries x')] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //.
+ proc; wp; call (join_products_h y0 (fun m => toeplitz 64 (tile_matrix (at t0) m) (tile_vector (at x') m))).
  call (multiply_tiles_h (tile_matrix (at t0)) (tile_vector (at x'))); call (split_vector_h x').
  call (split_matrix_h t0); wp; skip => &m [#] 3!-> /= matrices -> vectors -> /= products -> /= y yE.
  apply eq_in_mkseq; apply (by_vectors _ 16) => i l range_i range_l /=.
  rewrite yE // Words256.get_entries 1:/# -joined_product 1,2:/#; congr.
  rewrite (_ : 128 * _ + _ = 16 * i + l) 1:/#.
  by apply toeplitz_eq => [/#|k ?|k ?] /=; rewrite ?Words256.get_entries ?Words512.get_entries.
proc; wp; call (: true ==> true); first by proc; while true (16 - i); [move=> z; inline * | ]; auto => /#.
call (: true ==> true).
+ proc; while true (9 - m); last by auto => /#.
  by move=> z; wp; while true (4 - i); auto; [smt() | call tile_product_ll; auto => /#].
call (: true ==> true); first by proc; while true (4 - i); [move=> z; inline * | ]; auto => /#.
by call (: true ==> true); [proc; while true (8 - i); [move=> z; inline * | ]; auto => /# | auto].
qed.
