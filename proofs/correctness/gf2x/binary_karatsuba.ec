(* gf2x/binary_karatsuba.jinc. *)
require import AllCore List IntDiv Bool Gf2x Gf2xSums Gf2x_jazz Gf2xArrays.
from Jasmin require import JModel_x86.

(* `start` is the address of pair s, where n pairs may be multiplied. *)
op placed (n s : int) (start : W64.t) = to_uint start = 16 * s /\ 0 < n <= s /\ s + n <= 832.

op [opaque smt_opaque] column_bit (columns : BArray26624.t) (c t : int) : bool =
  (Columns.cells columns c).[t].

lemma load_column c x o t : o = 16 * c => (BArray26624.get128d x o).[t] = column_bit x c t.
proof. by move=> ?; rewrite (Columns.load_cell c) // /column_bit. qed.

lemma store_column c x o w j t : o = 16 * c /\ 0 <= c < 1664 =>
  column_bit (BArray26624.set128d x o w) j t = if j = c then w.[t] else column_bit x j t.
proof. by move=> ?; rewrite /column_bit (Columns.store_cell c) /#. qed.

(* What product_n does: the columns from 2s are the product, and only scratch space changes too. *)
op [opaque smt_opaque] multiplied (n s : int) columns0 pairs0 columns pairs =
  (forall c t, 2 * n <= c => column_bit columns c t =
    if 2 * s <= c < 2 * s + 2 * n then convolution n (from_ (Pairs.cells pairs0) s) (c - 2 * s) t
    else column_bit columns0 c t) /\
  forall i, n <= i => Pairs.cells pairs i = Pairs.cells pairs0 i.

(* ---- The tile ---- *)

lemma add_cross_terms_h sum0 pairs0 s low high :
  hoare [M.add_cross_terms :
    sum = sum0 /\ pairs = pairs0 /\ to_uint start = 16 * s /\ first_0 = low /\ last_0 = high ==>
    forall t, res.[t] = sum0.[t] ^^ cross (from_ (Pairs.cells pairs0) s) (low + high) low t].
proof.
proc => /=; pose a := from_ (Pairs.cells pairs0) s.
while (#{/~sum = sum0}pre /\ inc = (high - low + 1) %/ 2 /\ forall t,
  sum.[t] ^^ cross a (low + high) (low + i) t = sum0.[t] ^^ cross a (low + high) low t).
+ wp; skip => &m /= [#] -> startE 3!-> sumE ?; rewrite startE /= => t; rewrite -sumE pclmulqdq_bit.
  rewrite (cross_outer a _ (low + i{m})) 1:/# (Pairs.load_cell (s + (low + i{m}))) 1:/#.
  rewrite (Pairs.load_cell (s + (low + high - (low + i{m})))) 1:/#.
  by rewrite xorA addzA /a /from_ /= !addzA.
by wp; skip => &m /= [#] 5!-> /= i sum ? sumE t; rewrite -sumE cross_none /#.
qed.

(* The first loop finishes the low columns and parks the running sums of the products f_i g_i in
   the high ones. The second turns each of those into the run that its column needs. *)
lemma product_13_h s columns0 pairs0 :
  hoare [M.product_13 : columns = columns0 /\ pairs = pairs0 /\ placed 13 s start ==>
    multiplied 13 s columns0 pairs0 res pairs0].
proof.
proc => /=; pose a := from_ (Pairs.cells pairs0) s.
while (pairs = pairs0 /\ placed 13 s start /\ 0 <= c <= 13 /\
  (forall t, run.[t] = diagonal a 13 t) /\ forall j t, column_bit columns j t =
    if 2 * s <= j < 2 * s + 13 + c then convolution 13 a (j - 2 * s) t
    else if 2 * s + 13 <= j < 2 * s + 26 then diagonal a (j - 2 * s - 12) t
    else column_bit columns0 j t).
+ wp; ecall (add_cross_terms_h x pairs0 s (c + 1) 12); wp; skip.
  move=> &m /= [#] -> ^ at [startE ?] ge0_c le_c runE columnsE ?; rewrite at startE /= -/a => x xE.
  do! split => //; 1,2: smt().
  move=> j t; rewrite (store_column (2 * s + 13 + c{m})) 1:/# xE runE.
  rewrite (load_column (2 * s + 13 + c{m})) 1:/# !columnsE; clear columnsE xE runE.
  by have := convolution_by_cross (c{m} + 1) 13 a (c{m} + 13) t; smt().
wp; while (pairs = pairs0 /\ placed 13 s start /\ 0 <= c <= 13 /\
  (forall t, run.[t] = diagonal a c t) /\ forall j t, column_bit columns j t =
    if 2 * s <= j < 2 * s + c then convolution 13 a (j - 2 * s) t
    else if 2 * s + 13 <= j < 2 * s + 13 + c then diagonal a (j - 2 * s - 12) t
    else column_bit columns0 j t).
+ wp; ecall (add_cross_terms_h x pairs0 s 0 c); wp; skip.
  move=> &m /= [#] -> ^ at [startE ?] ge0_c le_c runE columnsE ?.
  rewrite at startE (Pairs.load_cell (s + c{m})) 1:/#; pose square := PCLMULQDQ _ _ _.
  have nextE : forall t, run{m}.[t] ^^ square.[t] = diagonal a (c{m} + 1) t.
  - by move=> t; rewrite /square runE pclmulqdq_bit diagonal_next.
  move=> /= x xE; do! split => //; 1,2: smt().
  move=> j t; rewrite (store_column (2 * s + c{m})) 1:/# (store_column (2 * s + 13 + c{m})) 1:/#.
  rewrite /= xE !nextE columnsE -/a; clear columnsE xE runE nextE.
  by have := convolution_by_cross 0 13 a c{m} t; rewrite diagonal_0; smt().
wp; skip => &m /= [#] 2!-> ->; rewrite /multiplied -/a /set0_128 /=; move: a => a; smt(diagonal_0).
qed.

(* ---- One level ---- *)

op part_start (m s part : int) : int = if part = 0 then s else if part = 1 then s + m else m.

op [opaque smt_opaque] halves_summed (m s : int) pairs0 pairs =
  forall i, m <= i => Pairs.cells pairs i =
    if i < 2 * m then halves_added (from_ (Pairs.cells pairs0) s) m (i - m)
    else Pairs.cells pairs0 i.

(* After so many of the three products. *)
op [opaque smt_opaque] advanced (m s part : int) columns0 pairs0 columns pairs =
  let a = from_ (Pairs.cells pairs0) s in
  0 <= part <= 3 /\ halves_summed m s pairs0 pairs /\
  forall c t, 2 * m <= c => column_bit columns c t =
    if 0 < part /\ 2 * s <= c < 2 * s + 2 * m then convolution m a (c - 2 * s) t
    else if 1 < part /\ 2 * s + 2 * m <= c < 2 * s + 4 * m then
      convolution m (from_ a m) (c - 2 * s - 2 * m) t
    else if 2 < part /\ c < 4 * m then convolution m (halves_added a m) (c - 2 * m) t
    else column_bit columns0 c t.

(* The sum of the three products, at its column c. *)
op middle (m s : int) columns (c t : int) : bool =
  column_bit columns (2 * s + c) t ^^ column_bit columns (2 * s + 2 * m + c) t
  ^^ column_bit columns (2 * m + c) t.

op [opaque smt_opaque] middle_added (m s : int) columns0 columns =
  forall c t, column_bit columns c t = column_bit columns0 c t ^^
    (2 * s + m <= c < 2 * s + 3 * m /\ middle m s columns0 (c - 2 * s - m) t).

lemma add_halves_h m0 s pairs0 :
  hoare [M.add_halves : pairs = pairs0 /\ m = m0 /\ placed (2 * m0) s start ==>
    halves_summed m0 s pairs0 res].
proof.
proc; while (m = m0 /\ placed (2 * m0) s start /\ exists k, to_uint i = 16 * k /\ 0 <= k <= m0 /\
  forall j, Pairs.cells pairs j =
    if m0 <= j < m0 + k then halves_added (from_ (Pairs.cells pairs0) s) m0 (j - m0)
    else Pairs.cells pairs0 j).
+ wp; skip => &m /= [#] -> ^ at [startE ?] [k [#] iE ge0_k le_k pairsE];
    rewrite counter_below 1:/# at /= => ?.
  exists (k + 1); rewrite advance 1:/# /LEA_64 W64.to_uintD_small 1:/#; do! split; 1..3: smt().
  move=> j; rewrite (Pairs.store_cell (m0 + k)) 1:/# (Pairs.load_cell (s + k)) 1:/#.
  by rewrite (Pairs.load_cell (s + (m0 + k))) 1:/# !pairsE /halves_added /from_ /#.
wp; skip => &m /= [#] 2!-> at; rewrite at /=; split=> [|i pairs]; first by exists 0 => /#.
by rewrite counter_below /halves_summed /#.
qed.

lemma factors_h m0 s part0 :
  hoare [M.factors : m = m0 /\ part = part0 /\ 0 <= part < 3 /\ placed (2 * m0) s start ==>
    placed m0 (part_start m0 s part0) res].
proof.
proc; wp; skip => &m /= [#] 2!-> ge0_part lt_part [startE bounds];
  rewrite /LEA_64 /placed /part_start W64.to_uint_small 1:/#.
by have [|[|]] -> /= : part0 = 0 \/ part0 = 1 \/ part0 = 2; rewrite ?advance /#.
qed.

lemma add_middle_h m0 s columns0 :
  hoare [M.add_middle : columns = columns0 /\ m = m0 /\ placed (2 * m0) s start ==>
    middle_added m0 s columns0 res].
proof.
proc; while (m = m0 /\ placed (2 * m0) s start /\ exists k, to_uint i = 16 * k /\ 0 <= k <= m0 /\
  forall c t, column_bit columns c t = column_bit columns0 c t ^^
    ((0 <= c - 2 * s - m0 < k \/ 0 <= c - 2 * s - 2 * m0 < k) /\
      middle m0 s columns0 (c - 2 * s - m0) t)).
+ wp; skip => &m /= [#] -> ^ at [startE ?] [k [#] iE ge0_k le_k columnsE];
    rewrite counter_below 1:/# at /= => ?.
  have -> : to_uint (LEA_64 (i{m} + W64.of_int 2 * start{m})) = 16 * (2 * s + k).
  - by rewrite /LEA_64 W64.to_uintD W64.to_uintM /= startE iE !pmod_small /#.
  exists (k + 1); rewrite advance 1:/#; do! split; 1..3: smt().
  move=> c t; rewrite (store_column (2 * s + 2 * m0 + k)) 1:/# (store_column (2 * s + m0 + k)) 1:/#.
  have old : forall c o, o = 16 * c /\ !(0 <= c - 2 * s - m0 < k \/ 0 <= c - 2 * s - 2 * m0 < k) =>
    (BArray26624.get128d columns{m} o).[t] = column_bit columns0 c t.
  - by move=> c' o [oE untouched]; rewrite (load_column c') // columnsE /#.
  rewrite /= (old (2 * s + m0 + k)) 1:/# (old (2 * s + 2 * m0 + k)) 1:/#.
  rewrite (old (2 * s + 3 * m0 + k)) 1:/# (old (3 * m0 + k)) 1:/# (old (2 * s + k)) 1:/#.
  by rewrite (old (2 * m0 + k)) 1:/# columnsE /middle; clear old columnsE; smt().
wp; skip => &m /= [#] 2!-> at; rewrite at /=; split=> [|i columns]; first by exists 0 => /#.
by rewrite counter_below 1:/# /middle_added => ? [k [#] iE ge0_k le_k columnsE] c t;
  rewrite columnsE /#.
qed.

lemma advanced_first m s columns0 pairs0 pairs :
  halves_summed m s pairs0 pairs => advanced m s 0 columns0 pairs0 columns0 pairs.
proof. by rewrite /advanced. qed.

lemma advanced_next m s part columns0 pairs0 columns1 pairs1 columns pairs :
  0 < 2 * m <= s => 0 <= part < 3 => advanced m s part columns0 pairs0 columns1 pairs1 =>
  multiplied m (part_start m s part) columns1 pairs1 columns pairs =>
  advanced m s (part + 1) columns0 pairs0 columns pairs.
proof.
rewrite /advanced /multiplied /halves_summed /=
  => range_m range_part [#] _ _ pairs1E columns1E [columnsE pairsE].
do! split; 1,2: smt().
+ by move=> i ?; rewrite pairsE // pairs1E.
move=> c t ?; rewrite columnsE // columns1E //; clear columnsE columns1E pairsE.
pose a := from_ (Pairs.cells pairs0) s.
rewrite (convolution_eq m _ (if part = 0 then a else if part = 1 then from_ a m else halves_added a m)).
+ move=> i ?; rewrite {1}/from_ /= pairs1E 1:/# /a /part_start; clear pairs1E.
  by case (part = 0) => ?; [|case (part = 1) => ?]; rewrite /halves_added /from_ /#.
by clear pairs1E; move: a => a; move: (from_ a m) (halves_added a m) => high sums /#.
qed.

lemma advanced_last m s columns0 pairs0 columns1 columns pairs :
  0 < 2 * m <= s => advanced m s 3 columns0 pairs0 columns1 pairs =>
  middle_added m s columns1 columns => multiplied (2 * m) s columns0 pairs0 columns pairs.
proof.
rewrite /advanced /multiplied /halves_summed /middle_added /= => ? [pairsE columns1E] columnsE.
split=> [c t ?|i ?]; last by rewrite pairsE /#.
rewrite columnsE karatsuba 1:/#; clear columnsE pairsE; move: (from_ _ s) columns1E => a.
move: (from_ a m) (halves_added a m) => high sums columns1E; rewrite columns1E 1:/#.
case (2 * s + m <= c < 2 * s + 3 * m) => ?.
+ by rewrite /middle !columns1E 1..3:/#; clear columns1E; smt(convolution_outside).
by rewrite !(convolution_outside m _ (c - 2 * s - m)) 1..3:/#; clear columns1E; smt(convolution_outside).
qed.

(* ---- The five levels ---- *)

lemma product_26_h s columns0 pairs0 :
  hoare [M.product_26 : columns = columns0 /\ pairs = pairs0 /\ placed 26 s start ==>
    multiplied 26 s columns0 pairs0 res.`1 res.`2].
proof.
proc; ecall (add_middle_h 13 s columns).
while (placed 26 s start /\ 0 <= part <= 3 /\ advanced 13 s part columns0 pairs0 columns pairs).
+ wp; ecall (product_13_h (part_start 13 s part) columns pairs); ecall (factors_h 13 s part).
  by skip; smt(advanced_next).
by wp; call (add_halves_h 13 s pairs0); skip; smt(advanced_first advanced_last).
qed.

lemma product_52_h s columns0 pairs0 :
  hoare [M.product_52 : columns = columns0 /\ pairs = pairs0 /\ placed 52 s start ==>
    multiplied 52 s columns0 pairs0 res.`1 res.`2].
proof.
proc; ecall (add_middle_h 26 s columns).
while (placed 52 s start /\ 0 <= part <= 3 /\ advanced 26 s part columns0 pairs0 columns pairs).
+ wp; ecall (product_26_h (part_start 26 s part) columns pairs); ecall (factors_h 26 s part).
  by skip; smt(advanced_next).
by wp; call (add_halves_h 26 s pairs0); skip; smt(advanced_first advanced_last).
qed.

lemma product_104_h s columns0 pairs0 :
  hoare [M.product_104 : columns = columns0 /\ pairs = pairs0 /\ placed 104 s start ==>
    multiplied 104 s columns0 pairs0 res.`1 res.`2].
proof.
proc; ecall (add_middle_h 52 s columns).
while (placed 104 s start /\ 0 <= part <= 3 /\ advanced 52 s part columns0 pairs0 columns pairs).
+ wp; ecall (product_52_h (part_start 52 s part) columns pairs); ecall (factors_h 52 s part).
  by skip; smt(advanced_next).
by wp; call (add_halves_h 52 s pairs0); skip; smt(advanced_first advanced_last).
qed.

lemma product_208_h s columns0 pairs0 :
  hoare [M.product_208 : columns = columns0 /\ pairs = pairs0 /\ placed 208 s start ==>
    multiplied 208 s columns0 pairs0 res.`1 res.`2].
proof.
proc; ecall (add_middle_h 104 s columns).
while (placed 208 s start /\ 0 <= part <= 3 /\ advanced 104 s part columns0 pairs0 columns pairs).
+ wp; ecall (product_104_h (part_start 104 s part) columns pairs); ecall (factors_h 104 s part).
  by skip; smt(advanced_next).
by wp; call (add_halves_h 104 s pairs0); skip; smt(advanced_first advanced_last).
qed.

lemma product_416_h s columns0 pairs0 :
  hoare [M.product_416 : columns = columns0 /\ pairs = pairs0 /\ placed 416 s start ==>
    multiplied 416 s columns0 pairs0 res.`1 res.`2].
proof.
proc; ecall (add_middle_h 208 s columns).
while (placed 416 s start /\ 0 <= part <= 3 /\ advanced 208 s part columns0 pairs0 columns pairs).
+ wp; ecall (product_208_h (part_start 208 s part) columns pairs); ecall (factors_h 208 s part).
  by skip; smt(advanced_next).
by wp; call (add_halves_h 208 s pairs0); skip; smt(advanced_first advanced_last).
qed.

lemma product_h n0 s columns0 pairs0 :
  hoare [M.product : columns = columns0 /\ pairs = pairs0 /\ n = n0 /\ (n0 = 208 \/ n0 = 416) /\
    placed n0 s start ==> multiplied n0 s columns0 pairs0 res.`1 res.`2].
proof.
proc; if; first by call (product_208_h s columns0 pairs0); skip => /#.
by call (product_416_h s columns0 pairs0); skip => /#.
qed.

(* ---- Termination ---- *)

lemma product_13_ll : islossless M.product_13.
proof.
have cross : islossless M.add_cross_terms by proc; while true (inc - i); auto => /#.
proc; while true (13 - c); first by move=> z; wp; call cross; auto => /#.
wp; while true (13 - c); first by move=> z; wp; call cross; auto => /#.
by auto => /#.
qed.

lemma add_halves_ends : phoare [M.add_halves : 0 <= m <= 208 ==> true] = 1%r.
proof. by proc; while (0 <= m <= 208) (16 * m - to_uint i); auto; smt(comes_nearer has_arrived). qed.

lemma add_middle_ends : phoare [M.add_middle : 0 <= m <= 208 ==> true] = 1%r.
proof. by proc; while (0 <= m <= 208) (16 * m - to_uint i); auto; smt(comes_nearer has_arrived). qed.

lemma product_26_ll : islossless M.product_26.
proof.
proc; call add_middle_ends; while true (3 - part); last by wp; call add_halves_ends; auto => /#.
by move=> z; wp; call product_13_ll; inline *; auto => /#.
qed.

lemma product_52_ll : islossless M.product_52.
proof.
proc; call add_middle_ends; while true (3 - part); last by wp; call add_halves_ends; auto => /#.
by move=> z; wp; call product_26_ll; inline *; auto => /#.
qed.

lemma product_104_ll : islossless M.product_104.
proof.
proc; call add_middle_ends; while true (3 - part); last by wp; call add_halves_ends; auto => /#.
by move=> z; wp; call product_52_ll; inline *; auto => /#.
qed.

lemma product_208_ll : islossless M.product_208.
proof.
proc; call add_middle_ends; while true (3 - part); last by wp; call add_halves_ends; auto => /#.
by move=> z; wp; call product_104_ll; inline *; auto => /#.
qed.

lemma product_416_ll : islossless M.product_416.
proof.
proc; call add_middle_ends; while true (3 - part); last by wp; call add_halves_ends; auto => /#.
by move=> z; wp; call product_208_ll; inline *; auto => /#.
qed.

lemma product_ll : islossless M.product.
proof. by proc; if; [call product_208_ll | call product_416_ll]. qed.
