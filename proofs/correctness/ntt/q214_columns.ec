(* ntt/q214_columns.jinc. All of this holds modulo 2^64. *)
require import AllCore List IntDiv StdBigop Lanes Q214Arrays Q214_jazz Q214_polynomial.
require import BArray128 BArray224.
from Jasmin require import JModel_x86.
import Bigint.

clone import Rows as BlockRows with theory A <- BArray128 proof *.
clone import Rows as BlockColumnRows with theory A <- BArray224 proof *.

(* Karatsuba's three operands: the first of a pair, the second, or their sum. *)
op pick (choice first_ second : int) : int =
  if choice = 0 then first_ else if choice = 1 then second else first_ + second.

(* A strip is laid out like a polynomial, so entries 8j + 2l and 8j + 2l + 1 are the residue in
   lane l of its j-th tile. *)
op coefficient_of (s : BArray8192.t) (choice l j : int) : limbs =
  fun k => pick choice (entry s (8 * j + 2 * l) k) (entry s (8 * j + 2 * l + 1) k).

op half_of (choice : int) (x : limbs) : limbs = fun k => pick choice (x k) (x (4 + k)).

(* Column k of the sum of `count` products of n limbs. *)
op [opaque smt_opaque] dot_column (count n : int) (x y : int -> limbs) (k : int) : int =
  BIA.bigi predT (fun j => column n (x j) (y j) k) 0 count.

lemma dot_column_out count n x y k : !(0 <= k < 2 * n - 1) => dot_column count n x y k = 0.
proof. by move=> hk; rewrite /dot_column BIA.big1 // => j _ /=; apply column_out. qed.

lemma gather_h v n0 :
  hoare [M.gather : vector = v /\ n = W64.of_int n0 /\ 0 <= n0 < 256 /\ n0 %% 8 = 0 ==>
    forall j i k, 0 <= j < 32 => 0 <= i < 8 => 0 <= k < 8 =>
      entry res (8 * j + i) k = entry (element v j) (n0 + i) k].
proof.
pose copied (s : BArray8192.t) limit := forall p, 0 <= p < limit => p %% 4 = 0 =>
  word s p = word v (8192 * (p %/ 256) + 32 * n0 + p %% 256).
conseq (: _ ==> copied res 8192).
+ move=> &m [#] _ _ n_ge0 n_lt aligned s sE j i k j_range i_range k_range;
    rewrite element_entry 1,2:/# entry_word.
  have [-> ->] : place (8 * j + i) = 256 * j + 4 * i /\ place (n0 + i) = 32 * n0 + 4 * i by smt().
  by rewrite sE 1,2:/#; congr => /#.
proc => /=; while (vector = v /\ 0 <= n0 < 256 /\ exists j, 0 <= j <= 32 /\
  target = W64.of_int (256 * j) /\ source = W64.of_int (8192 * j + 32 * n0) /\
  copied strip (256 * j)).
+ elim* => j; wp; while (vector = v /\ 0 <= n0 < 256 /\ 0 <= j < 32 /\ 0 <= k <= 8 /\
    target = W64.of_int (256 * j) /\ source = W64.of_int (8192 * j + 32 * n0) /\
    copied strip (256 * j + 32 * k)).
  - wp; skip => &m [#] -> n_ge0 n_lt j_ge0 j_lt k_ge0 k_le 2!-> inv ?;
      rewrite -!W64.of_intD !W64.to_uint_small 1,2:/#.
    do! (split; first smt()); move=> p p_range p_aligned; rewrite PolyRows.word_set256 1,2:/#.
    case: (256 * j + 32 * k{m} <= p < 256 * j + 32 * k{m} + 32) => ?; last by apply inv => /#.
    by rewrite VectorRows.word_get256 1:/#; congr => /#.
  wp; skip => &m [#] -> n_ge0 n_lt j_ge0 j_le 2!-> inv; rewrite counter_ult 1:/# // => ?.
  by split=> [/#|k s ? [#] *] /=; split=> [/#|]; exists (j + 1); do! split; 3,4: congr; smt().
wp; call (offset_of_h n0); wp; skip => &m [#] 2!-> n_ge0 n_lt aligned; split=> // _ w -> /=.
split=> [|source s target exit_ [_ [j]] [#] j_ge0 j_le jE _]; first by split=> //; exists 0 => /#.
by move: exit_; rewrite jE counter_ult 1:/# // /#.
qed.

lemma operand_h s j c h :
  hoare [M.operand : strip = s /\ offset = W64.of_int (256 * j) /\ coefficient = c /\ half = h /\
                     0 <= j < 32 /\ 0 <= c < 3 /\ 0 <= h < 3 /\ entries_below radix s ==>
    forall l k, 0 <= l < 4 => 0 <= k < 4 =>
      limbs res l k %% two32 = half_of h (coefficient_of s c l j) k].
proof.
(* A lane holds two limbs side by side, and sums of two or four limbs never carry between them. *)
proc => /=; while (#pre /\ inc = 4 /\ 0 <= k <= 4 /\ forall l i, 0 <= l < 4 => 0 <= i < k =>
  limbs x l i %% two32 = half_of h (coefficient_of s c l j) i); last by auto => /#.
seq 1 : (#pre /\ forall l, 0 <= l < 4 => lane row l
  = half_of h (entry s (8 * j + 2 * l)) k + two32 * half_of h (entry s (8 * j + 2 * l + 1)) k).
+ conseq (: _ ==> forall l, 0 <= l < 4 => lane row l
    = half_of h (entry s (8 * j + 2 * l)) k
      + two32 * half_of h (entry s (8 * j + 2 * l + 1)) k) => //.
  wp; skip => &m [#] 2!-> _ -> j_ge0 j_lt c_ge0 c_lt h_ge0 h_lt hs -> k_ge0 k_le _ ?.
  have rowE : forall l i, 0 <= l < 4 => 0 <= i < 8 =>
    lane (BArray8192.get256d s (to_uint (W64.of_int (256 * j + 32 * i)))) l
    = entry s (8 * j + 2 * l) i + two32 * entry s (8 * j + 2 * l + 1) i.
  - move=> l i l_range i_range; rewrite W64.to_uint_small 1:/# (_ : 256 * j = place (8 * j)) 1:/#.
    by rewrite lane_row 1:/#.
  have sumE : forall l, 0 <= l < 4 =>
    0 <= entry s (8 * j + 2 * l) k{m} + two32 * entry s (8 * j + 2 * l + 1) k{m}
         + (entry s (8 * j + 2 * l) (4 + k{m}) + two32 * entry s (8 * j + 2 * l + 1) (4 + k{m}))
      < two64.
  - move=> l hl; have he := hs (8 * j + 2 * l) _; first smt().
    have ho := hs (8 * j + 2 * l + 1) _; first smt().
    by have := he k{m}; have := he (4 + k{m}); have := ho k{m}; have := ho (4 + k{m}); smt().
  rewrite /half_of /pick; have [|[|]] -> /= : h = 0 \/ h = 1 \/ h = 2 by smt().
  - by move=> l hl; rewrite rowE // /#.
  - by move=> l hl; rewrite rowE // /#.
  by move=> l hl; rewrite lane_add // !rowE // 1,2:/# pmod_small 1:sumE //=; ring.
seq 1 : (#{/~row}pre /\ forall l, 0 <= l < 4 =>
  lane row l %% two32 = half_of h (coefficient_of s c l j) k); last first.
+ wp; skip => &m [#] 4!-> j_ge0 j_lt c_ge0 c_lt h_ge0 h_lt s_small -> k_ge0 k_le inv ? rowE;
    do! (split; first smt()); move=> l i hl hi.
  by rewrite BlockRows.limbs_set /#.
conseq (: _ ==> forall l, 0 <= l < 4 =>
  lane row l %% two32 = half_of h (coefficient_of s c l j) k); first by move=> />.
wp; skip => &m [#] _ _ -> _ j_ge0 j_lt c_ge0 c_lt h_ge0 h_lt hs -> k_ge0 k_le _ ? rowE.
have parts : forall l, 0 <= l < 4 => exists e o, 0 <= e < 2 * radix /\ 0 <= o < 2 * radix /\
  lane row{m} l = e + two32 * o /\ half_of h (coefficient_of s c l j) k{m} = pick c e o.
+ move=> l hl; have he := hs (8 * j + 2 * l) _; first smt().
  have ho := hs (8 * j + 2 * l + 1) _; first smt().
  exists (half_of h (entry s (8 * j + 2 * l)) k{m}) (half_of h (entry s (8 * j + 2 * l + 1)) k{m}).
  rewrite rowE //=; have := he k{m}; have := he (4 + k{m}); have := ho k{m}; have := ho (4 + k{m}).
  by rewrite /half_of /coefficient_of /pick /#.
move: parts; clear rowE hs; rewrite /pick; have [|[|]] -> /= : c = 0 \/ c = 1 \/ c = 2 by smt().
+ by move=> + l hl - /(_ l hl) [e o] [#] e_ge0 e_lt o_ge0 o_lt 2!-> /#.
+ by move=> + l hl - /(_ l hl) [e o] [#] e_ge0 e_lt o_ge0 o_lt rowE ->;
    rewrite lane_shr // rowE /= /#.
by move=> + l hl - /(_ l hl) [e o] [#] e_ge0 e_lt o_ge0 o_lt rowE ->;
  rewrite lane_add // lane_shr // rowE /= /#.
qed.

(* What VPMULU reads of a block. *)
op low_halves (x : BArray128.t) (l : int) : limbs = fun k => limbs x l k %% two32.

lemma accumulate_h s x0 y0 :
  hoare [M.accumulate : sums = s /\ x = x0 /\ y = y0 ==> forall l k, 0 <= l < 4 =>
    limbs res l k = (limbs s l k + column 4 (low_halves x0 l) (low_halves y0 l) k) %% two64].
proof.
pose rows i l := partial_column 4 i (low_halves x0 l) (low_halves y0 l).
proc => /=; while (x = x0 /\ y = y0 /\ inc = 4 /\ 0 <= i <= 4 /\ forall l k, 0 <= l < 4 =>
  limbs sums l k = (limbs s l k + rows i l k) %% two64); last first.
+ wp; skip => &m [#] 3!-> /=; split=> [l k _|/#].
  by rewrite /rows partial_column0 /= pmod_small //; have := BlockColumnRows.limbs_range s l k.
wp; while (x = x0 /\ y = y0 /\ inc_0 = 4 /\ 0 <= i < 4 /\ 0 <= j <= 4 /\ forall l k, 0 <= l < 4 =>
  limbs sums l k = (limbs s l k + rows i l k
    + if 0 <= k - i < j then low_halves x0 l i * low_halves y0 l (k - i) else 0) %% two64).
+ wp; skip => &m [#] 3!-> i_ge0 i_lt j_ge0 j_le inv ?; do! (split; first smt()); move=> l k hl.
  rewrite BlockColumnRows.limbs_set 1,2:/#; case: (k = i{m} + j{m}) => [->|?].
  - rewrite lane_add // lane_mul // BlockColumnRows.limbsE !BlockRows.limbsE inv //.
    by rewrite (_ : i{m} + j{m} - i{m} = j{m}) 1:/# ifF 1:/# ifT 1:/# /= modzDml.
  by rewrite inv // (_ : (0 <= k - i{m} < j{m} + 1) = (0 <= k - i{m} < j{m})) 1:/#.
wp; skip => &m [#] 3!-> i_ge0 i_le inv ? /=; split=> [|j sums ? [#] _ _ j_ge0 j_le sumsE].
+ by split=> [/#|l k hl]; rewrite inv // ifF 1:/#.
split=> [/#|l k hl]; rewrite sumsE // /rows partial_columnS // (_ : j = 4) 1:/#.
by rewrite addzA.
qed.

(* Column k, in lane l, of the sum of the first `count` block products. *)
op block_sum (a b : BArray8192.t) (c h count l : int) : limbs =
  dot_column count 4 (half_of h \o coefficient_of a c l) (half_of h \o coefficient_of b c l).

lemma block_dot_h a0 b0 c h :
  hoare [M.block_dot : a = a0 /\ b = b0 /\ coefficient = c /\ half = h /\
                       0 <= c < 3 /\ 0 <= h < 3 /\
                       entries_below radix a0 /\ entries_below radix b0 ==>
    forall l k, 0 <= l < 4 => 0 <= k < 7 => limbs res l k = block_sum a0 b0 c h 32 l k %% two64].
proof.
(* After j tiles, the registers hold the columns of the first j block products. *)
pose summed (s : BArray224.t) count size_ := forall l k, 0 <= l < 4 => 0 <= k < size_ =>
  limbs s l k = block_sum a0 b0 c h count l k %% two64.
proc => /=; while (inc = 7 /\ 0 <= k <= 7 /\ summed sums 32 7 /\ summed columns 32 k).
+ wp; skip => &m [#] -> k_ge0 k_le all_ inv ?; do! (split; first smt()); move=> l i hl hi.
  by rewrite BlockColumnRows.limbs_set 1,2:/# BlockColumnRows.limbsE /#.
wp; conseq (: _ ==> summed sums 32 7); first smt().
while (#pre /\ exists j, offset = W64.of_int (256 * j) /\ 0 <= j <= 32 /\ summed sums j 7).
+ elim* => j; wp; ecall (accumulate_h sums x y); call (operand_h b0 j c h);
    call (operand_h a0 j c h).
  skip => &m [#] 4!-> c_ge0 c_lt h_ge0 h_lt ha hb -> j_ge0 j_le inv;
    rewrite counter_ult 1:/# // => ?.
  split=> [/#|_ x xE]; split=> [/#|_ y yE]; split=> // _ s sE; split=> [/#|].
  exists (j + 1); split; first by rewrite -W64.of_intD; congr; ring.
  split=> [/#|l k hl hk]; rewrite sE // inv // modzDml /block_sum /dot_column BIA.big_int_recr //.
  beta; rewrite (eq_column 4 (low_halves x l) _ (half_of h (coefficient_of a0 c l j))
                                               (half_of h (coefficient_of b0 c l j))) //.
  by move=> i hi; rewrite /low_halves xE // yE.
wp; while (inc = 7 /\ 0 <= k <= 7 /\ summed sums 0 k).
+ wp; skip => &m [#] -> k_ge0 k_le inv ?; do! (split; first smt()); move=> l i hl hi.
  rewrite BlockColumnRows.limbs_set 1,2:/#; case: (i = k{m}) => [_|/#].
  by rewrite lane_zero /block_sum /dot_column BIA.big_geq.
wp; skip => &m pre; split=> [/#|k sums ? [#] _ k_ge0 k_le inv]; split; first by rewrite pre /=;
  exists 0 => /#.
by move=> offset s + [_ [j]] [#] jE j_ge0 j_le; rewrite jE counter_ult 1:/# // /#.
qed.

lemma dot_column_halves count (x y : int -> limbs) k :
  let block = fun h => dot_column count 4 (half_of h \o x) (half_of h \o y) in
  dot_column count 8 x y k
  = block 0 k + (block 2 (k - 4) - block 0 (k - 4) - block 1 (k - 4)) + block 1 (k - 8).
proof.
rewrite /= /dot_column !BIA.sumrB -!BIA.big_split; apply BIA.eq_bigr => j _ /=.
by rewrite (column_halves 4) // -column_cross.
qed.

lemma dot_h a0 b0 c :
  hoare [M.dot : a = a0 /\ b = b0 /\ coefficient = c /\ 0 <= c < 3 /\
                 entries_below radix a0 /\ entries_below radix b0 ==>
    forall l k, 0 <= l < 4 => 0 <= k < 15 =>
      limbs res l k = dot_column 32 8 (coefficient_of a0 c l) (coefficient_of b0 c l) k %% two64].
proof.
(* Column k is that of Karatsuba's three block products, each of which is zero out of its range. *)
pose block (s : BArray224.t) h := forall l k, 0 <= l < 4 => 0 <= k < 7 =>
  limbs s l k = block_sum a0 b0 c h 32 l k %% two64.
proc => /=; seq 7 : (block low 0 /\ block high 1 /\ block both 2).
+ by call (block_dot_h a0 b0 c 2); call (block_dot_h a0 b0 c 1); call (block_dot_h a0 b0 c 0); auto.
while (#pre /\ inc = 15 /\ 0 <= k <= 15 /\ forall l i, 0 <= l < 4 => 0 <= i < k =>
  limbs columns l i = dot_column 32 8 (coefficient_of a0 c l) (coefficient_of b0 c l) i %% two64);
  last by auto => /#.
have out : forall h l k, !(0 <= k < 7) => block_sum a0 b0 c h 32 l k = 0.
+ by move=> h l k hk; apply dot_column_out.
seq 1 : (#pre /\ forall l, 0 <= l < 4 =>
  lane sum l = (block_sum a0 b0 c 0 32 l k + block_sum a0 b0 c 1 32 l (k - 8)) %% two64).
+ conseq (: _ ==> forall l, 0 <= l < 4 =>
    lane sum l = (block_sum a0 b0 c 0 32 l k + block_sum a0 b0 c 1 32 l (k - 8)) %% two64) => //.
  wp; skip => &m [#] lowE highE _ -> k_ge0 k_le _ ? /=.
  case: (k{m} < 7) => [? l hl|?]; first by rewrite BlockColumnRows.limbsE lowE // (out 1) 1:/#.
  case: (k{m} < 8) => ? l hl; first by rewrite lane_zero !out 1,2:/#.
  by rewrite BlockColumnRows.limbsE highE // 1:/# (out 0) 1:/#.
seq 1 : (#{/~sum}pre /\ forall l, 0 <= l < 4 =>
  lane sum l = dot_column 32 8 (coefficient_of a0 c l) (coefficient_of b0 c l) k %% two64);
    last first.
+ wp; skip => &m [#] lowE highE bothE -> k_ge0 k_le inv ? sumE; do! (split; first smt());
    move=> l i hl hi.
  by rewrite ColumnRows.limbs_set /#.
conseq (: _ ==> forall l, 0 <= l < 4 => lane sum l = (block_sum a0 b0 c 0 32 l k
  + block_sum a0 b0 c 1 32 l (k - 8) + block_sum a0 b0 c 2 32 l (k - 4)
  - block_sum a0 b0 c 0 32 l (k - 4) - block_sum a0 b0 c 1 32 l (k - 4)) %% two64).
+ move=> &m [#] lowE highE bothE incE k_ge0 k_le inv k_lt _ s sE; split=> // l hl;
    rewrite sE // dot_column_halves /block_sum /=.
  by do 2! congr; ring.
wp; skip => &m [#] lowE highE bothE _ _ _ _ _ sumE /=.
case: (4 <= k{m} /\ k{m} < 11) => ? l hl; last by rewrite sumE // !(out _ _ (k{m} - 4)) 1..3:/#.
have inside : 0 <= k{m} - 4 < 7 by smt().
rewrite !lane_sub // lane_add // !BlockColumnRows.limbsE sumE // lowE // highE // bothE //=.
by rewrite modzDm (modzBm (_ + block_sum _ _ _ 2 _ _ _)) modzBm.
qed.

lemma cross_terms_h b f s :
  hoare [M.cross_terms : both = b /\ first_0 = f /\ second = s ==>
    forall l k, 0 <= l < 4 => 0 <= k < 15 =>
      limbs res l k = (limbs b l k - limbs f l k - limbs s l k) %% two64].
proof.
proc; while (first_0 = f /\ second = s /\ inc = 15 /\ 0 <= k <= 15 /\ forall l i, 0 <= l < 4 =>
  limbs both l i = if 0 <= i < k then (limbs b l i - limbs f l i - limbs s l i) %% two64
                   else limbs b l i); last by auto => /#.
wp; skip => &m [#] 3!-> k_ge0 k_le inv ?; do! (split; first smt()); move=> l i hl.
rewrite ColumnRows.limbs_set 1,2:/#; case: (i = k{m}) => [->|/#].
by rewrite !lane_sub // !ColumnRows.limbsE inv // ifF 1:/# ifT 1:/# /= modzDml.
qed.

(* ---- Termination ---- *)

lemma gather_ll : islossless M.gather.
proof.
proc; inline *; while true (8192 - to_uint target); last by auto => /=; smt(counted).
by move=> z; wp; while true (8 - k); auto => /=; smt(counts_up).
qed.

lemma operand_ll : islossless M.operand.
proof. by proc; while true (inc - k); auto => /#. qed.

lemma accumulate_ll : islossless M.accumulate.
proof.
proc; while true (inc - i); last by auto => /#.
by move=> z; wp; while true (inc_0 - j); auto => /#.
qed.

lemma block_dot_ll : islossless M.block_dot.
proof.
proc; while true (inc - k); first by auto => /#.
wp; while true (8192 - to_uint offset).
+ by move=> z; wp; call accumulate_ll; do 2! call operand_ll; auto => /=; smt(counts_up).
by wp; while true (inc - k); auto => /=; smt(counted).
qed.

lemma dot_ll : islossless M.dot.
proof.
proc; while true (inc - k); first by auto => /#.
by wp; do 3! call block_dot_ll; auto => /#.
qed.
