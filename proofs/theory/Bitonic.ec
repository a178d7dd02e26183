(* Batcher's bitonic network sorts. Keys are a function of their rank. The proof looks, for one
   threshold t at a time, at which keys are at least t. *)
require import AllCore List IntDiv StdOrder Sorting.
import Ring.IntID IntOrder.

type keys = int -> int.

(* ---- The network ---- *)

(* The rank that i meets, in the block of 2d ranks that starts at s. *)
op mate (d : int) (mirrored : bool) (s i : int) : int =
  if mirrored then 2 * s + 2 * d - 1 - i else if i < s + d then i + d else i - d.

op keep (lower : bool) (x y : int) : int = if lower then min x y else max x y.

op [opaque smt_opaque] stage (d : int) (mirrored : bool) (a : keys) : keys =
  fun i => let s = i - i %% (2 * d) in keep (i < s + d) (a i) (a (mate d mirrored s i)).

(* The plain stages from d = 2^(top - 1) down to d = 2^bottom. *)
op [opaque smt_opaque] clean (bottom top : int) (a : keys) : keys =
  foldr (fun k => stage (2 ^ k) false) a (range bottom top).

op [opaque smt_opaque] network (levels : int) (a : keys) : keys =
  iteri levels (fun k a => clean 0 k (stage (2 ^ k) true a)) a.

lemma stageE d mirrored a s : 2 * d %| s => forall i, s <= i < s + 2 * d =>
  stage d mirrored a i = keep (i < s + d) (a i) (a (mate d mirrored s i)).
proof.
move=> /dvdzP [q sE] i ?; rewrite /stage /=; suff -> : i - i %% (2 * d) = s by done.
by rewrite {2}(_ : i = q * (2 * d) + (i - s)) 1:-sE 1:#ring modzMDl pmod_small; [smt() | ring].
qed.

lemma clean_none k a : clean k k a = a.
proof. by rewrite /clean range_geq. qed.

lemma clean_first bottom k a : bottom <= k =>
  clean bottom (k + 1) a = clean bottom k (stage (2 ^ k) false a).
proof. by move=> ?; rewrite /clean rangeSr // foldr_rcons. qed.

lemma clean_last k top a : k < top => clean k top a = stage (2 ^ k) false (clean (k + 1) top a).
proof. by move=> ?; rewrite /clean range_ltn. qed.

lemma clean_join k middle top a : k <= middle <= top =>
  clean k middle (clean middle top a) = clean k top a.
proof. by move=> [le_k le_middle]; rewrite /clean -foldr_cat -range_cat. qed.

lemma network0 a : network 0 a = a.
proof. by rewrite /network iteri0. qed.

lemma networkS k a : 0 <= k => network (k + 1) a = clean 0 k (stage (2 ^ k) true (network k a)).
proof. by move=> ?; rewrite /network iteriS. qed.

(* ---- Blocks ---- *)

lemma next_block (w s n : int) : 0 < w => w %| s => w %| n => s < n => w %| (s + w) /\ s + w <= n.
proof.
move=> ? ws wn ?; rewrite dvdzD // 1:dvdzz /=.
by have := dvdz_le w (n - s) _ _; [smt() | exact dvdzB | clear ws wn; smt()].
qed.

lemma block_of (w n i : int) : 0 < w => w %| n => 0 <= i < n =>
  exists s, w %| s /\ 0 <= s <= i /\ i < s + w <= n.
proof.
move=> gt0_w wn ?; have ws : w %| i %/ w * w by apply/dvdz_mull/dvdzz.
have : 0 <= i %/ w * w by apply mulr_ge0; [rewrite divz_ge0 | ]; smt().
have := lez_floor i w _; first smt().
have := ltz_ceil i w gt0_w; rewrite mulrDl /=; move: (i %/ w * w) ws => s ws below_next le_i ge0_s.
by exists s; have := next_block w s n gt0_w ws wn; rewrite ws; clear ws wn; smt().
qed.

lemma halves (d s : int) : 2 * d %| s => d %| s /\ d %| (s + d).
proof.
move=> whole; suff ds : d %| s by rewrite ds dvdzD // dvdzz.
by apply (dvdz_trans (2 * d)) => //; apply/dvdz_mull/dvdzz.
qed.

lemma double_divides (k m : int) : 0 <= k < m => 2 * 2 ^ k %| 2 ^ m.
proof. by move=> ?; rewrite -exprS 1:/# dvdz_exp2l /#. qed.

(* ---- It only moves keys ---- *)

lemma perm_reindex (p q : int -> int) (a : keys) n :
  (forall i, 0 <= i < n => 0 <= p i < n /\ 0 <= q i < n /\ q (p i) = i /\ p (q i) = i) =>
  perm_eq (mkseq (fun i => a (p i)) n) (mkseq a n).
proof.
move=> inverse; rewrite /mkseq (map_comp a p); apply/perm_eq_map/uniq_perm_eq.
+ by rewrite map_inj_in_uniq ?iota_uniq => x y; rewrite !mem_iota /#.
+ exact iota_uniq.
move=> i; rewrite mapP; split=> [[j]|]; rewrite !mem_iota; first smt().
by move=> ?; exists (q i); rewrite mem_iota /#.
qed.

lemma stage_perm d mirrored a n : 0 < d => 2 * d %| n =>
  perm_eq (mkseq (stage d mirrored a) n) (mkseq a n).
proof.
move=> ? divides.
pose source i := if stage d mirrored a i = a i then i else mate d mirrored (i - i %% (2 * d)) i.
have -> : stage d mirrored a = fun i => a (source i).
+ by apply fun_ext => i; rewrite /source /stage /=; move: (i %% _) => /#.
apply (perm_reindex source source) => i range_i.
have [s [start ?]] := block_of (2 * d) n i _ divides range_i; first smt().
suff : forall j, s <= j < s + 2 * d => source j =
  if keep (j < s + d) (a j) (a (mate d mirrored s j)) = a j then j else mate d mirrored s j.
+ by clear divides start; move: source => source sourceE; smt().
move=> j ?; rewrite /source (stageE _ _ _ s) //; have /dvdzP [q sE] := start; do 2! congr.
by rewrite {2}(_ : j = q * (2 * d) + (j - s)) 1:-sE 1:#ring modzMDl pmod_small; [smt() | ring].
qed.

lemma clean_perm m k : 0 <= k => k <= m =>
  forall a, perm_eq (mkseq (clean 0 k a) (2 ^ m)) (mkseq a (2 ^ m)).
proof.
elim: k => [_ a|k ? IH ? a]; first by rewrite clean_none perm_eq_refl.
rewrite clean_first //; apply (perm_eq_trans _ _ _ (IH _ _)); first smt().
by apply stage_perm; [exact expr_gt0 | apply double_divides => /#].
qed.

lemma network_perm m a k : 0 <= k => k <= m =>
  perm_eq (mkseq (network k a) (2 ^ m)) (mkseq a (2 ^ m)).
proof.
elim: k => [_|k ? IH ?]; first by rewrite network0 perm_eq_refl.
rewrite networkS //; apply (perm_eq_trans _ _ _ (clean_perm m k _ _ _)) => //; first smt().
apply (perm_eq_trans _ _ _ _ (IH _)); last smt().
by apply stage_perm; [exact expr_gt0 | apply double_divides => /#].
qed.

(* ---- Shapes of the block of w keys from s on ---- *)

op flat (high : bool) (t : int) (a : keys) (s w : int) : bool =
  forall i, s <= i < s + w => (t <= a i) = high.

op rising (t : int) (a : keys) (s w : int) : bool =
  exists u, forall i, s <= i < s + w => (t <= a i) = (u <= i).

(* The high keys are an interval, or the low ones are. *)
op bitonic (t : int) (a : keys) (s w : int) : bool =
  exists high u v, forall i, s <= i < s + w => (t <= a i) = (high = (u <= i < v)).

op parted (t : int) (a : keys) (s d : int) : bool =
  bitonic t a s d /\ bitonic t a (s + d) d /\ (flat false t a s d \/ flat true t a (s + d) d).

lemma plain_stage_parts t a s d : 0 < d => 2 * d %| s =>
  bitonic t a s (2 * d) => parted t (stage d false a) s d.
proof.
move=> ? start [high u v shape]; have := stageE d false a s start => {start}.
move: (stage d false a) => b bE.
have lower : forall i, s <= i < s + d => (t <= b i) =
  (high = (u <= i < v) /\ high = (u <= i + d < v)).
+ by move=> i ?; rewrite bE 1:/# /mate -!shape /#.
have upper : forall i, s + d <= i < s + d + d => (t <= b i) =
  (high = (u <= i < v) \/ high = (u <= i - d < v)).
+ by move=> i ?; rewrite bE 1:/# /mate -!shape /#.
clear shape bE; split; [ | split]; last by case (u + d <= v); case (u <= s + d <= v); smt().
+ case high => ?; first by exists true u (v - d) => /#.
  case (v <= s + d) => ?; first by exists false u v => /#.
  case (s + d <= u) => ?; first by exists false (u - d) (v - d) => /#.
  by exists true (v - d) u => /#.
case high => ?; last by exists false (u + d) v => /#.
case (v <= s + d) => ?; first by exists true (u + d) (v + d) => /#.
case (s + d <= u) => ?; first by exists true u v => /#.
by exists false v (u + d) => /#.
qed.

lemma mirrored_stage_parts t a s d : 0 < d => 2 * d %| s =>
  rising t a s d => rising t a (s + d) d => parted t (stage d true a) s d.
proof.
move=> ? start [u left_] [v right_]; have := stageE d true a s start => {start}.
move: (stage d true a) => b bE; pose top := 2 * s + 2 * d.
have lower : forall i, s <= i < s + d => (t <= b i) = (u <= i < top - v).
+ by move=> i ?; rewrite bE 1:/# /mate /=; have := right_ (top - 1 - i); have := left_ i; smt().
have upper : forall i, s + d <= i < s + d + d => (t <= b i) = ! (top - u <= i < v).
+ by move=> i ?; rewrite bE 1:/# /mate /=; have := left_ (top - 1 - i); have := right_ i; smt().
clear left_ right_ bE; split; first by exists true u (top - v) => /#.
by split; [exists false (top - u) v | case (u < top - v)]; smt().
qed.

lemma clean_flat high t k : 0 <= k => forall a s, 2 ^ k %| s =>
  flat high t a s (2 ^ k) => flat high t (clean 0 k a) s (2 ^ k).
proof.
elim: k => [a s|k ? IH a s]; first by rewrite clean_none.
rewrite clean_first // exprS // => start; have [left_ right_] := halves _ _ start.
move: (IH (stage (2 ^ k) false a) _ left_) (IH (stage (2 ^ k) false a) _ right_).
have := stageE (2 ^ k) false a s start; clear.
move: (2 ^ k) => d; move: (stage d false a) => b; move: (clean 0 k b) => c bE left_ right_ before.
suff : flat high t b s (2 * d) by clear bE before; smt().
by move=> i ?; rewrite bE //; have := before i; have := before (mate d false s i); smt().
qed.

(* The step that both inductions share. *)
lemma clean_parted t a s k : 0 <= k => 2 * 2 ^ k %| s =>
  (forall s, 2 ^ k %| s => bitonic t a s (2 ^ k) => rising t (clean 0 k a) s (2 ^ k)) =>
  parted t a s (2 ^ k) => rising t (clean 0 k a) s (2 * 2 ^ k).
proof.
move=> ge0_k /halves [left_ right_] sorts [low [high]].
have [u lower] := sorts _ left_ low; have [v upper] := sorts _ right_ high.
case=> [/(clean_flat _ _ _ ge0_k _ _ left_) | /(clean_flat _ _ _ ge0_k _ _ right_)];
  move: lower upper; clear; move: (clean 0 k a) (2 ^ k) => c d lower upper constant.
+ by exists (max v (s + d)) => /#.
by exists (min u (s + d)) => /#.
qed.

lemma single_rises t a s : rising t a s 1.
proof. by exists (if t <= a s then s else s + 1) => /#. qed.

lemma clean_rises t k : 0 <= k => forall a s, 2 ^ k %| s =>
  bitonic t a s (2 ^ k) => rising t (clean 0 k a) s (2 ^ k).
proof.
elim: k => [a s _ _|k ? IH a s]; first by rewrite expr0; exact single_rises.
rewrite clean_first // exprS // => start shape; apply clean_parted => //; first exact IH.
by apply plain_stage_parts => //; exact expr_gt0.
qed.

lemma network_rises t a k : 0 <= k => forall s, 2 ^ k %| s => rising t (network k a) s (2 ^ k).
proof.
elim: k => [s _|k ? IH s]; first by rewrite expr0; exact single_rises.
rewrite networkS // exprS // => start; have [first_half second_half] := halves _ _ start.
apply clean_parted => //; first exact clean_rises.
by apply mirrored_stage_parts => //; [exact expr_gt0 | exact IH | exact IH].
qed.

(* ---- It sorts ---- *)

lemma sorted_mkseq (a : keys) n : 0 <= n => forall s,
  (forall i, s <= i < s + n => a i <= a (i + 1)) => path Int.(<=) (a s) (map a (iota_ (s + 1) n)).
proof.
elim: n => [s _|n ? IH s steps]; first by rewrite iota0.
by rewrite iotaS //= steps 1:/# /=; apply (IH (s + 1)) => /#.
qed.

lemma network_sorts m a : 0 <= m => mkseq (network m a) (2 ^ m) = ascending (mkseq a (2 ^ m)).
proof.
move=> ge0_m; apply (eq_sorted Int.(<=)); 1,2: smt().
+ have gt0 : 0 < 2 ^ m by exact expr_gt0.
  rewrite /mkseq (_ : 2 ^ m = 2 ^ m - 1 + 1) // iotaS 1:/# /=.
  apply (sorted_mkseq (network m a) (2 ^ m - 1) _ 0) => [/#|i range_i].
  have [u] := network_rises (network m a i) a m ge0_m 0 (dvdz0 _).
  by move: (2 ^ m) range_i => n ? rises; have := rises i; have := rises (i + 1); smt().
+ by apply sort_sorted => /#.
apply (perm_eq_trans _ _ _ (network_perm m a m _ _)) => //.
exact/perm_eq_sym/perm_sort.
qed.

lemma columns_perm rows key : 0 < rows =>
  ascending (by_columns rows key) = ascending (by_rows rows key).
proof.
move=> gt0_rows; apply perm_sortP; 1..3: smt().
apply (perm_reindex (fun i => 8 * (i %% rows) + i %/ rows) (fun k => k %% 8 * rows + k %/ 8)).
move=> i ? /=; have ? : 0 <= i %/ rows < 8 by rewrite divz_ge0 // ltz_divLR.
have ? : 0 <= i %% rows < rows by rewrite modz_ge0 1:/# ltz_pmod.
have ? : 0 <= i %/ 8 < rows by smt().
rewrite !(mulzC 8 (i %% rows)) !modzMDl !edivz_eq ?gtr0_norm //.
rewrite (pmod_small (i %/ rows)) // (pmod_small (i %/ 8)) // (mulzC 8 (i %/ 8)) -!divz_eq /=.
have := ler_wpmul2r rows (ltrW _ _ gt0_rows) (i %% 8) 7; have := mulr_ge0 (i %% 8) rows.
by move: (i %% 8 * rows) => /#.
qed.
