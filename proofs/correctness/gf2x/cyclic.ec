(* gf2x/cyclic.jinc. *)
require import AllCore List IntDiv Bool Gf2x Gf2xSums Gf2xProduct Gf2x_jazz Gf2xArrays Binary_karatsuba.
from Jasmin require import JModel_x86.

op block_length (r : int) = 0 < r < 26496 /\ r %% 64 <> 0.

lemma zero_reduced r : reduced r (Element.bits (BArray3328.init_arr W8.zero)).
proof. by move=> k; rewrite ElementBits.bitsE BArray3328.initE. qed.

(* ---- Into pairs, and out of columns ---- *)

op [opaque smt_opaque] interleaved (n : int) (f g : bits) pairs =
  forall i v, 0 <= i < n => 0 <= v < 64 =>
    (Pairs.cells pairs (n + i)).[v] = f (64 * i + v) /\
    (Pairs.cells pairs (n + i)).[64 + v] = g (64 * i + v).

lemma pair_bits x y v : 0 <= v < 64 =>
  (VPINSR_2u64 (VMOV_64 x) y W8.one).[v] = x.[v] /\
  (VPINSR_2u64 (VMOV_64 x) y W8.one).[64 + v] = y.[v].
proof.
move=> range_v; have := W2u64.bits64iE (VPINSR_2u64 (VMOV_64 x) y W8.one) 0 v range_v.
have := W2u64.bits64iE (VPINSR_2u64 (VMOV_64 x) y W8.one) 1 v range_v; rewrite /VPINSR_2u64 /VMOV_64 /=.
by move=> <- <-.
qed.

lemma interleave_h n0 f0 g0 :
  hoare [M.interleave_0 : f = f0 /\ g = g0 /\ n = n0 /\ 0 < n <= 416 ==>
    interleaved n0 (Element.bits f0) (Element.bits g0) res].
proof.
proc; while (#pre /\ exists k, to_uint i = 8 * k /\ 0 <= k <= n0 /\ forall j v, 0 <= j < k => 0 <= v < 64 =>
  (Pairs.cells pairs (n0 + j)).[v] = Element.bits f0 (64 * j + v) /\
  (Pairs.cells pairs (n0 + j)).[64 + v] = Element.bits g0 (64 * j + v)).
+ wp; skip => &m /= [#] 3!-> gt0_n le_n [k [#] iE ge0_k le_k pairsE];
    rewrite counter_below 1:/# => ?; split; first smt().
  exists (k + 1); rewrite advance 1:/#; do 2! (split; first smt()).
  move=> j v ? hv; rewrite (Pairs.store_cell (n0 + k)) 1:/#; case (j = k) => [-> /=|?]; last smt().
  have [-> ->] := pair_bits (BArray3328.get64d f0 (to_uint i{m})) (BArray3328.get64d g0 (to_uint i{m})) v hv.
  by rewrite !ElementBits.load64 /#.
wp; skip => &m /= [#] 3!-> gt0_n le_n; split=> [|i pairs]; first by split; [smt() | exists 0 => /#].
by rewrite counter_below 1:/# /interleaved /#.
qed.

op overlap_bit (n : int) columns (t : int) : bool =
  column_bit columns (2 * n + t %/ 64) (t %% 64)
  ^^ (64 <= t /\ column_bit columns (2 * n + t %/ 64 - 1) (64 + t %% 64)).

op [opaque smt_opaque] overlapped (n : int) columns words =
  forall t, 0 <= t < 128 * n => Pairs.bits words t = overlap_bit n columns t.

lemma overlap_h n0 columns0 :
  hoare [M.overlap : columns = columns0 /\ n = n0 /\ 0 < n <= 416 ==> overlapped n0 columns0 res].
proof.
proc; while (#pre /\ exists k, to_uint i = 8 * k /\ 0 <= k <= 2 * n0 /\
  (forall v, 0 <= v < 64 => word.[v] = (0 < k /\ column_bit columns0 (2 * n0 + k - 1) (64 + v))) /\
  forall t, 0 <= t < 64 * k => Pairs.bits words t = overlap_bit n0 columns0 t).
+ wp; skip => &m /= [#] 2!-> gt0_n le_n [k [#] iE ge0_k le_k wordE wordsE];
    rewrite counter_below 1:/# => ?; split; first smt().
  exists (k + 1); rewrite advance 1:/#; do 2! (split; first smt()).
  split=> [v ?|t ?]; first by rewrite Columns.load64 /column_bit Columns.cell_bit; clear wordE wordsE => /#.
  rewrite Pairs.store64 1:/#; case (t < 64 * k) => ?; first by rewrite ifF 1:/# wordsE /#.
  rewrite ifT 1:/# W64.xorwE wordE 1:/# Columns.load64 /overlap_bit /column_bit !Columns.cell_bit.
  by clear wordE wordsE; smt().
wp; skip => &m /= [#] 2!-> gt0_n le_n; split=> [|i word words]; first by split;
  [smt() | exists 0 => /= /#].
by rewrite counter_below 1:/# /overlapped /#.
qed.

(* ---- The remainder ---- *)

lemma straddle_h low0 high0 s :
  hoare [M.straddle : low = low0 /\ high = high0 /\ shift = s /\ 0 < shift < 64 ==>
    forall k, 0 <= k < 64 => res.[k] = if k + s < 64 then low0.[k + s] else high0.[k + s - 64]].
proof.
proc; wp; skip => &m /= [#] 3!-> gt0_s lt_s k ?; rewrite W64.shr_shrw 1:/# W64.shl_shlw 1:/# /=.
smt(W64.get_out).
qed.

op [opaque smt_opaque] remainder_added (r : int) (h words result : bits) =
  forall t, result t = (0 <= t < r /\ h t ^^ words t ^^ words (r + t)).

lemma add_remainder_h r0 h0 words0 :
  hoare [M.add_remainder :
    h = h0 /\ words = words0 /\ r = r0 /\ block_length r0 /\ reduced r0 (Element.bits h0) ==>
    remainder_added r0 (Element.bits h0) (Pairs.bits words0) (Element.bits res)].
proof.
proc; wp; while (words = words0 /\ r = r0 /\ block_length r0 /\
  to_uint i %% 8 = 0 /\ 0 <= to_uint i <= 8 * (r0 %/ 64 + 1) /\
  forall t, Element.bits h t = Element.bits h0 t ^^
    (0 <= t < 8 * to_uint i /\ Pairs.bits words0 t ^^ Pairs.bits words0 (r0 + t))).
+ wp; ecall (straddle_h word high (r0 %% 64)); wp; skip => &m /= [#] 2!-> valid_r aligned ge0_i le_i hE.
  rewrite counter_below 1:/# advance 1:/# => ?; split=> [/#|_ word wordE]; do 5! (split; first smt()).
  move=> t; rewrite ElementBits.store64 1:/#.
  case (8 * to_uint i{m} <= t < 8 * to_uint i{m} + 64) => ?; last by rewrite hE; clear hE wordE => /#.
  by rewrite !W64.xorwE wordE 1:/# !Pairs.load64 ElementBits.load64 hE; clear hE wordE => /#.
wp; skip => &m /= [#] 3!-> ? small; split=> [/= /#|h i];
  rewrite counter_below 1:/# => ? [#] _ _ _ aligned ge0_i le_i hE.
rewrite /remainder_added => t; rewrite ElementBits.store64 1:/# W64.shr_shrw 1:/# W64.shl_shlw 1:/#.
by rewrite W64.shrwE W64.shlwE ElementBits.load64 !hE; have := small t; clear hE small => /#.
qed.

(* ---- Products ---- *)

lemma stages_multiply n r h f g columns0 pairs0 columns pairs words result :
  0 < r <= 64 * n => reduced r h => reduced r f => reduced r g =>
  interleaved n f g pairs0 => multiplied n n columns0 pairs0 columns pairs =>
  overlapped n columns words => remainder_added r h (Pairs.bits words) result =>
  result = add h (multiply r f g).
proof.
rewrite /interleaved /multiplied /overlapped /remainder_added.
move=> ? hh hf hg pairsE [columnsE _] wordsE resultE.
have long : forall t, 0 <= t < 128 * n => Pairs.bits words t = long_product (64 * n) f g t.
+ move=> t ?; rewrite wordsE // {2}(_ : t = 64 * (t %/ 64) + t %% 64) 1:/#.
  rewrite (long_product_by_columns n (from_ (Pairs.cells pairs0) n)) 1..3:/# 1:// /overlap_bit.
  have := columnsE (2 * n + t %/ 64) (t %% 64); have := columnsE (2 * n + t %/ 64 - 1) (64 + t %% 64).
  by clear pairsE columnsE wordsE resultE hh hf hg; move: (from_ _ n) => a; smt(convolution_outside).
rewrite multiply_cyclic 1:/#; apply fun_ext => t; rewrite resultE /add /=; case (0 <= t < r) => ht.
+ by rewrite (cyclic_by_folding (64 * n)) // 1:/# !long 1,2:/# /= xorA.
by rewrite /cyclic ht; have := hh t => /#.
qed.

lemma interleave_ends : phoare [M.interleave_0 : 0 <= n <= 416 ==> true] = 1%r.
proof. by proc; while (0 <= n <= 416) (8 * n - to_uint i); auto; smt(comes_nearer has_arrived). qed.

lemma overlap_ends : phoare [M.overlap : 0 <= n <= 416 ==> true] = 1%r.
proof. by proc; while (0 <= n <= 416) (16 * n - to_uint i); auto; smt(comes_nearer has_arrived). qed.

lemma add_remainder_ends : phoare [M.add_remainder : block_length r ==> true] = 1%r.
proof.
proc; wp; while (block_length r) (8 * (r %/ 64 + 1) - to_uint i); last by auto; smt(has_arrived).
by move=> z; inline *; auto; smt(comes_nearer).
qed.

lemma multiply_add_ph n0 r0 h0 f0 g0 : n0 = 208 \/ n0 = 416 => block_length r0 => r0 <= 64 * n0 =>
  phoare [M.multiply_add : h = h0 /\ f = f0 /\ g = g0 /\ n = n0 /\ r = r0 /\
    reduced r0 (Element.bits h) /\ reduced r0 (Element.bits f) /\ reduced r0 (Element.bits g) ==>
    Element.bits res.`1 = add (Element.bits h0) (multiply r0 (Element.bits f0) (Element.bits g0))] = 1%r.
proof.
move=> sizes valid_r fits; have range_r : 0 < r0 <= 64 * n0 by smt().
have range_n : 0 < n0 <= 416 by smt().
have at : placed n0 n0 (W64.of_int (16 * n0)) by rewrite /placed W64.to_uint_small /#.
conseq (: n = n0 /\ r = r0 ==> true) (: _ ==> _) => //; last first.
+ proc; call add_remainder_ends; call overlap_ends; call product_ll; wp; call interleave_ends.
  by skip => /#.
proc; ecall (add_remainder_h r0 h0 pairs); ecall (overlap_h n0 columns).
ecall (product_h n0 n0 columns pairs); wp; call (interleave_h n0 f0 g0); skip.
move=> &m /= [#] 5!-> hh hf hg; rewrite hh at sizes valid_r range_n /=.
move=> pairs first_ both second words third h.
exact (stages_multiply n0 r0 _ _ _ _ _ _ _ _ _ range_r hh hf hg first_ second third).
qed.

(* ---- Two copies, one after the other ---- *)

lemma repeat_h r0 f0 :
  hoare [M.repeat : f = f0 /\ r = r0 /\ block_length r0 /\ reduced r0 (Element.bits f0) ==>
    forall t, 0 <= t < 2 * r0 => Repeated.bits res t = Element.bits f0 (if t < r0 then t else t - r0)].
proof.
proc; wp; while (f = f0 /\ r = r0 /\ block_length r0 /\ to_uint i %% 8 = 0 /\ forall t,
  (0 <= t < 8 * to_uint i /\ t < 64 * (r0 %/ 64 + 1) => Repeated.bits twice t = Element.bits f0 t) /\
  (0 <= t - 64 * (r0 %/ 64 + 1) < 8 * to_uint i => Repeated.bits twice t = Element.bits f0 (t - r0))).
+ wp; ecall (straddle_h word high (64 - r0 %% 64)); wp; skip => &m /= [#] 2!-> valid_r aligned twiceE.
  have [? _] := W64.to_uint_cmp i{m}; rewrite counter_below 1:/# => ?; rewrite advance 1:/#.
  split=> [/#|_ word wordE /=]; do 2! (split; first smt()); move=> t; rewrite !RepeatedBits.store64 1,2:/#.
  move: (twiceE t) (wordE (t - 8 * (to_uint i{m} + 8 * (r0 %/ 64 + 1)))); clear twiceE wordE.
  by rewrite !ElementBits.load64; smt().
wp; skip => &m /= [#] 2!-> ? small; split=> [/#|i twice];
  rewrite counter_below 1:/# => ? [#] _ _ _ _ twiceE t ?.
rewrite RepeatedBits.store64 1:/# W64.shl_shlw 1:/# W64.orwE W64.shlwE !ElementBits.load64.
by move: (twiceE t) (small t); clear twiceE small; smt().
qed.

lemma repeat_ends : phoare [M.repeat : block_length r ==> true] = 1%r.
proof.
proc; wp; while (block_length r) (8 * (r %/ 64 + 1) - to_uint i); last by auto; smt(has_arrived).
by move=> z; inline *; auto; smt(comes_nearer).
qed.
