(* matrix/tile_products.jinc. *)
require import AllCore List IntDiv StdBigop Matrix16 Matrix16Theory Lanes16 Shuffles16 Tiles.
require import Matrix16_jazz BArray128 BArray256 BArray2048.
from Jasmin require import JModel_x86.
import Bigint.BIA.

(* Lane l of accumulator k. *)
op [opaque smt_opaque] held (sums : BArray256.t) (k l : int) : int =
  short (BArray256.get256 sums k) l.

lemma heldE sums k l : short (BArray256.get256 sums k) l = held sums k l.
proof. by rewrite /held. qed.

lemma held_set sums i w k l : 0 <= i < 8 =>
  held (BArray256.set256 sums i w) k l = if k = i then short w l else held sums k l.
proof. by move=> ?; rewrite -!heldE BArray256.get_set256E /#. qed.

lemma accumulate_h sums0 x0 p start stride :
  hoare [M.accumulate : sums = sums0 /\ x = x0 /\ panel = p /\ first_0 = start /\ step = stride ==>
    forall k l, 0 <= k < 8 => 0 <= l < 16 => held res k l
      = (held sums0 k l + short x0 l * Panels.entry p (16 * (start + stride * k) + l)) %% 65536].
proof.
proc; while (0 <= k /\ x = x0 /\ panel = p /\ first_0 = start /\ step = stride /\
  forall i l, 0 <= i < 8 => 0 <= l < 16 => held sums i l = if k <= i then held sums0 i l else
    (held sums0 i l + short x0 l * Panels.entry p (16 * (start + stride * i) + l)) %% 65536).
+ wp; skip => &m /= [#] ? 4!-> sumsE ? /=; split=> [/#|i l range_i range_l]; rewrite held_set //.
  case (i = k{m}) => [->|?]; last by rewrite sumsE // (_ : (k{m} + 1 <= i) = (k{m} <= i)) 1:/#.
  by rewrite short_add // short_mul // heldE sumsE //= PanelShorts.short_get // modzDmr ifF 1:/#.
wp; skip => &m /= [#] 5!-> /=; split=> [i l [-> //]|k sums ? [_ sumsE] i l range_i range_l].
by rewrite sumsE // ifF 1:/#.
qed.

lemma accumulate_ll : islossless M.accumulate.
proof. by proc; while true (8 - k); auto => /#. qed.

(* Both products are at row i. *)
op at_row (i : int) (in_square in_panel : W64.t) : bool =
  0 <= i <= 8 /\ in_square = W64.of_int (16 * i) /\ in_panel = W64.of_int (256 * i).

lemma more_rows i in_square in_panel : at_row i in_square in_panel =>
  (in_panel \ult W64.of_int 2048) = (i < 8).
proof. by rewrite /at_row => [#] ge0_i le_i _ ->; rewrite ultE !of_uintK /= /#. qed.

lemma offset base n : 0 <= base + n < 65536 =>
  W64.to_uint (W64.of_int base + W64.of_int n) = base + n.
proof. by move=> ?; rewrite -of_intD of_uintK /= /#. qed.

lemma next_row i in_square in_panel : at_row i in_square in_panel => i < 8 =>
  at_row (i + 1) (in_square + W64.of_int 16) (in_panel + W64.of_int 256).
proof. by rewrite /at_row => [#] ge0_i le_i -> -> ?; rewrite -!of_intD /#. qed.

(* The rows before i are those of `target`, and the others those of `start`. *)
op rows_done (width i : int) (start target m : matrix) : bool =
  forall r j, 0 <= r < 8 => 0 <= j < width => m r j = if r < i then target r j else start r j.

(* ---- c += s a ---- *)

(* For row i, the accumulators start as that row of c, take in the eight rows of a one by one, and
   are stored back. *)
lemma add_panel_product_h c0 s0 a0 :
  hoare [M.add_panel_product : c = c0 /\ s = s0 /\ a = a0 ==>
    forall i j, 0 <= i < 8 => 0 <= j < 128 =>
      panel res i j = add_product 8 (panel c0) (square s0) (panel a0) i j].
proof.
proc => /=; while (exists i, at_row i in_square in_panel /\ s = s0 /\ a = a0 /\
  rows_done 128 i (panel c0) (add_product 8 (panel c0) (square s0) (panel a0)) (panel c));
  last first.
+ wp; skip => &m /= [#] 3!->; split=> [|c p q + [i [#] row _ _ cE]]; first by exists 0 => /#.
  by rewrite (more_rows _ _ _ row) => ? r j range_r range_j; rewrite cE // ifT 1:/#.
elim* => i; case (0 <= i < 8); last first.
+ by exfalso => &m /=; smt(more_rows).
seq 4 : (#pre /\ forall v l, 0 <= v < 8 => 0 <= l < 16 =>
  held sums v l = add_product 8 (panel c0) (square s0) (panel a0) i (16 * v + l)).
+ while (0 <= j <= 8 /\ 0 <= i < 8 /\ in_square = W64.of_int (16 * i) /\ s = s0 /\ a = a0 /\
    forall v l, 0 <= v < 8 => 0 <= l < 16 =>
      held sums v l = add_product j (panel c0) (square s0) (panel a0) i (16 * v + l)).
  - wp; ecall (accumulate_h sums x a (8 * j) 1); wp;
      skip => &m /= [#] ge0_j le_j ge0_i lt_i 3!-> sumsE ?.
    rewrite offset 1:/# /= => next nextE; split=> [/#|]; split=> // v l range_v range_l.
    rewrite nextE // sumsE // short_broadcast // square_word add_product_next //.
    by rewrite (_ : 16 * (8 * j{m} + v) + l = 128 * j{m} + (16 * v + l)) 1:/#.
  wp; while (0 <= v /\ 0 <= i < 8 /\ in_panel = W64.of_int (256 * i) /\
    forall k l, 0 <= k < v => 0 <= l < 16 => held sums k l = panel c i (16 * k + l)).
  - wp; skip => &m /= [#] ge0_v ge0_i lt_i -> sumsE ?; rewrite offset 1:/# /=; split=> [/#|];
      split=> // k l range_k range_l.
    by rewrite held_set // panel_load // /#.
  wp; skip => &m /= [#] row -> -> cE more ge0_i lt_i /=; have [_ [squareE panelE]] := row.
  split=> [/#|sums v ? [#] _ _ _ _ sumsE]; split=> [|j next ? [#] _ ? _ _ _ nextE]; last first.
  - by rewrite (_ : j = 8) 1:/# in nextE.
  do 2! split=> //; move=> k l range_k range_l; rewrite add_product_none sumsE // 1:/# cE // 1:/# /=.
  by rewrite pmod_small // PanelShorts.entry_bounds.
wp; while (0 <= v /\ 0 <= i < 8 /\ in_panel = W64.of_int (256 * i) /\
  (forall v l, 0 <= v < 8 => 0 <= l < 16 =>
    held sums v l = add_product 8 (panel c0) (square s0) (panel a0) i (16 * v + l)) /\
  forall r j, 0 <= r < 8 => 0 <= j < 128 => panel c r j =
    if r < i \/ r = i /\ j < 16 * v then add_product 8 (panel c0) (square s0) (panel a0) r j
    else panel c0 r j).
+ wp; skip => &m /= [#] ge0_v ge0_i lt_i -> sumsE cE ?; rewrite offset 1:/# /=; split=> [/#|];
    split=> //.
  split=> // r j range_r range_j; rewrite panel_store // heldE sumsE // 1:/# cE //; clear sumsE cE.
  case (r = i /\ j %/ 16 = v{m}) => [[-> ?]|?].
  - by rewrite ifT 1:/# (_ : 16 * v{m} + j %% 16 = j) 1:/#.
  by rewrite (_ : (r < i \/ r = i /\ j < 16 * (v{m} + 1)) = (r < i \/ r = i /\ j < 16 * v{m})) 1:/#.
wp; skip => &m /= [#] row -> -> cE _ ge0_i lt_i sumsE /=; split=> [|c v ? [#] _ _ _ _ _ cE'].
+ split=> //; split=> [/#|]; split=> // r j range_r range_j; rewrite cE //.
  by rewrite (_ : (r < i \/ r = i /\ j < 0) = (r < i)) 1:/#.
exists (i + 1); rewrite next_row //= => r j range_r range_j; rewrite cE' //.
by rewrite (_ : (r < i \/ r = i /\ j < 16 * v) = (r < i + 1)) 1:/#.
qed.

lemma add_panel_product_ll : islossless M.add_panel_product.
proof.
proc => /=; while true (2048 - W64.to_uint in_panel); last by auto => /> w; rewrite ultE /= /#.
move=> z; wp; while true (8 - v); first by auto => /#.
wp; while true (8 - j); first by move=> ?; wp; call accumulate_ll; auto => /#.
wp; while true (8 - v); first by auto => /#.
by auto => &m; rewrite ultE to_uintD /=; smt(W64.to_uint_cmp).
qed.

(* ---- c += a bᵀ ---- *)

(* Lane l of `merge`. *)
op merged (run : int) (a b : W256.t) (l : int) : W16.t =
  let source = if l %/ run %% 2 = 0 then a else b in
  let place = l %/ 8 * 8 + l %% 8 %/ (2 * run) * run + l %% run in
  (source \bits16 place) + (source \bits16 (place + 4)).

lemma merge_h a0 b0 run0 :
  hoare [M.merge : a = a0 /\ b = b0 /\ run = run0 /\ (run0 = 1 \/ run0 = 2 \/ run0 = 4) ==>
    forall l, 0 <= l < 16 => res \bits16 l = merged run0 a0 b0 l].
proof.
proc; wp; skip => &m /= [#] 3!-> cases /=.
case: cases => [|[|]] -> /= l range_l; rewrite /VPADD_16u16 W16u16.map2bE //;
  move: l range_l; apply short_cases;
  by cbv merged VPUNPCKL_16u16 VPUNPCKH_16u16 VPUNPCKL_8u16 VPUNPCKH_8u16 VPUNPCKL_8u32
    VPUNPCKH_8u32 VPUNPCKL_4u32 VPUNPCKH_4u32 VPUNPCKL_4u64 VPUNPCKH_4u64 VPUNPCKL_2u64
    VPUNPCKH_2u64 interleave_gen get_lo_2u64 get_hi_2u64.
qed.

lemma add_halves (w : W256.t) k : 0 <= k < 8 =>
  VPADD_8u16 (truncateu128 w) (VEXTRACTI128 w W8.one) \bits16 k = (w \bits16 k) + (w \bits16 (8 + k)).
proof.
move=> ?; rewrite (_ : truncateu128 w = w \bits128 0) 1:W2u128.bits128_div //.
by rewrite /VEXTRACTI128 W8.of_intwE /int_bit /VPADD_8u16 W8u16.map2bE //= !W256_bits128_bits16.
qed.

lemma sum_of_lanes sums k : bigi predT (held sums k) 0 16 %% 65536 = W16.to_uint
  (foldr (fun l (sum : W16.t) => (BArray256.get256 sums k \bits16 l) + sum) W16.zero (iotared 0 16)).
proof.
rewrite iotaredE /range /=; elim: (iota_ 0 16) => // l rest /= IH.
by rewrite big_consT -modzDmr IH to_uintD -heldE /short.
qed.

lemma totals_h sums0 :
  hoare [M.totals : sums = sums0 ==> forall k, 0 <= k < 8 =>
    W16.to_uint (res \bits16 k) = bigi predT (held sums0 k) 0 16 %% 65536].
proof.
proc; wp; ecall (merge_h a c 4); ecall (merge_h c d 2); ecall (merge_h a b 2).
ecall (merge_h (BArray256.get256 sums 6) (BArray256.get256 sums 7) 1).
ecall (merge_h (BArray256.get256 sums 4) (BArray256.get256 sums 5) 1).
ecall (merge_h (BArray256.get256 sums 2) (BArray256.get256 sums 3) 1).
ecall (merge_h (BArray256.get256 sums 0) (BArray256.get256 sums 1) 1).
skip => &m -> /= a aE b bE c cE d dE ab abE cd cdE whole wholeE k range_k.
rewrite sum_of_lanes add_halves // !wholeE 1,2:/#; congr.
move: k range_k; apply eight_cases; rewrite /merged /=.
do! split; rewrite ?abE ?cdE // /merged /= ?aE ?bE ?cE ?dE // /merged /=; ring.
qed.

lemma sum_congruent (f g : int -> int) r : (forall k, k \in r => f k %% 65536 = g k %% 65536) =>
  big predT f r %% 65536 = big predT g r %% 65536.
proof.
elim: r => // k r IH same; rewrite !big_consT -modzDm IH => [l ?|]; first by apply same; right.
by rewrite same // modzDm.
qed.

(* What lane l of an accumulator holds after v vectors, of which each has 16 terms. *)
op share (term : int -> int) (v l : int) : int = bigi predT (fun u => term (16 * u + l)) 0 v.

lemma all_shares term v : 0 <= v => bigi predT (share term v) 0 16 = bigi predT term 0 (16 * v).
proof.
rewrite /share; elim: v => [|v ? IH].
+ by rewrite (big_geq 0 (16 * 0)) // big1 // => l _; rewrite /= big_geq.
rewrite (big_cat_int (16 * v) 0 (16 * (v + 1))) 1,2:/# -IH (big_addn 0 _ (16 * v)).
rewrite (_ : 16 * (v + 1) - 16 * v = 16) 1:/# -big_split; apply eq_bigr => l _ /=.
by rewrite big_int_recr //= (addzC l).
qed.

(* For row i, lane l of accumulator k collects every sixteenth term of dot product k, and `totals`
   adds up the lanes. *)
lemma add_panel_dots_h c0 a0 b0 :
  hoare [M.add_panel_dots : c = c0 /\ a = a0 /\ b = b0 ==>
    forall i j, 0 <= i < 8 => 0 <= j < 8 =>
      square res i j = add_product 128 (square c0) (panel a0) (transposed (panel b0)) i j].
proof.
proc => /=; while (exists i, at_row i in_square in_panel /\ a = a0 /\ b = b0 /\ rows_done 8 i
  (square c0) (add_product 128 (square c0) (panel a0) (transposed (panel b0))) (square c));
  last first.
+ wp; skip => &m /= [#] 3!->; split=> [|c p q + [i [#] row _ _ cE]]; first by exists 0 => /#.
  by rewrite (more_rows _ _ _ row) => ? r j range_r range_j; rewrite cE // ifT 1:/#.
elim* => i; case (0 <= i < 8); last first.
+ by exfalso => &m /=; smt(more_rows).
wp; ecall (totals_h sums).
while (0 <= v <= 8 /\ 0 <= i < 8 /\ in_panel = W64.of_int (256 * i) /\ a = a0 /\ b = b0 /\
  forall k l, 0 <= k < 8 => 0 <= l < 16 =>
    held sums k l = share (fun n => panel a0 i n * panel b0 k n) v l %% 65536).
+ wp; ecall (accumulate_h sums x b v 8); wp; skip => &m /= [#] ge0_v le_v ge0_i lt_i 3!-> sumsE ?.
  rewrite offset 1:/# /= => next nextE; split=> [/#|]; split=> // k l range_k range_l.
  rewrite nextE // sumsE // panel_load // modzDml /share big_int_recr //=.
  by rewrite (_ : 16 * (v{m} + 8 * k) + l = 128 * k + (16 * v{m} + l)) 1:/#.
wp; while (0 <= k /\ forall r l, 0 <= r < k => held sums r l = 0).
+ wp; skip => &m /= [#] ? zeros ? /=; split=> [/#|r l ?].
  by rewrite held_set // short_zero /#.
wp; skip => &m /= [#] row -> -> cE _ ge0_i lt_i /=; have [_ [squareE panelE]] := row.
split=> [/#|k zeros ? [_ zerosE]]; split=> [|sums v ? [#] _ ? _ _ _ sumsE dots dotsE].
+ by do 2! split=> //; move=> r l range_r range_l; rewrite zerosE 1:/# /share big_geq.
exists (i + 1); rewrite next_row //= squareE of_uintK pmod_small 1:/# => r j range_r range_j.
rewrite square_store //; case (r = i) => [->|?]; last first.
+ by rewrite cE // (_ : (r < i + 1) = (r < i)) 1:/#.
rewrite ifT 1:/# /VPADD_8u16 W8u16.map2bE //= to_uintD dotsE // square_load // cE //= modzDml.
rewrite addzC -modzDmr (sum_congruent _ (share (fun n => panel a0 i n * panel b0 j n) 8)).
+ by move=> l /mem_range ?; rewrite sumsE // modz_mod (_ : v = 8) 1:/#.
by rewrite modzDmr all_shares.
qed.

lemma add_panel_dots_ll : islossless M.add_panel_dots.
proof.
proc => /=; while true (2048 - W64.to_uint in_panel); last by auto => /> w; rewrite ultE /= /#.
move=> z; wp; call (: true ==> true); first islossless.
while true (8 - v); first by move=> ?; wp; call accumulate_ll; auto => /#.
wp; while true (8 - k); first by auto => /#.
by auto => &m; rewrite ultE to_uintD /=; smt(W64.to_uint_cmp).
qed.
