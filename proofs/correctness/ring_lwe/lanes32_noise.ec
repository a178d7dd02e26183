(* ring_lwe/lanes32_noise.jinc. *)
require import AllCore List IntDiv BitEncoding RingLwe Counters Lanes Cells CellOrder WordArrays.
require import Lanes16 Lanes16Blocks Weights ShortWeights Lanes32Arrays BArray192.
require import Lanes32_jazz Lanes32_polynomial Popcount.
from Jasmin require import JModel_x86.
import BS2Int.

(* ---- The centred binomial distribution ---- *)

lemma short_weights_h x0 :
  hoare [M.short_weights : x = x0 ==>
    forall l, 0 <= l < 16 => short res l = weight 16 (short x0 l)].
proof.
have same : equiv [M.short_weights ~ PopcountCode.short_weights : ={arg} ==> ={res}] by sim.
by conseq same (popcount_h x0) => [&1 -> | &1 &2 ->] //; exists x0.
qed.

lemma ones_weight x : ones x = weight 16 x.
proof. by rewrite /ones /int2bs /mkseq count_map /weight. qed.

lemma cell_halves w l : 0 <= l < 8 => cell w l %% 65536 = short w (2 * l) /\
  cell w l %/ 65536 = short w (2 * l + 1).
proof.
move=> ?; rewrite /cell /short !W16u16.bits16_div 1,2:/# W8u32.bits32_div 1:/# !of_uintK.
rewrite (mulzDr 16) -(mulzA 16) /= Ring.IntID.exprD_nneg 1:/# // divz_mul
  1:StdOrder.IntOrder.expr_ge0 //=.
by move: (W256.to_uint w %/ _); clear; smt().
qed.

lemma poly_binomial_p f0 :
  phoare [M.poly_binomial : f = f0 ==>
    forall k, 0 <= k < 1024 => Polys.entry res k = RingLwe.binomial (Polys.entry f0 k) %% 12289] =
      1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ proc; while true (1024 - W64.to_uint i); last by auto => /> i; apply has_arrived.
  by move=> z; inline *; wp; while true (16 - k); auto; smt(comes_nearer).
proc; while (PolyWords.written (fun k => RingLwe.binomial (Polys.entry f0 k) %% 12289) f0 i f);
  last first.
+ wp; skip => &m /= ->; rewrite PolyWords.written_none /= => f i finished so_far.
  exact (PolyWords.written_all _ _ _ _ so_far finished).
wp; ecall (modular_subtract_h plus minus 12289); wp; call (splat_h 65535); wp.
ecall (short_weights_h x); wp; skip => &m /= [so_far more] x xE mask maskE r rE.
have [_ [old]] := PolyWords.written_next _ _ _ _ so_far more; apply => l range_l /=.
have := rE l range_l; rewrite W256.andwC (cell_mask 16) ?maskE // cell_shr //=.
have [-> ->] := cell_halves x l range_l; rewrite !xE 1,2:/#; clear rE xE maskE.
have [<- <-] := cell_halves (BArray4096.get256d f{m} (4 * W64.to_uint i{m})) l range_l.
rewrite PolyWords.entry_get256 // old // (weight_low 16 16) // /RingLwe.binomial !ones_weight /=.
by apply; smt(weight_range).
qed.

(* ---- Discrete Gaussians. Every digit is stored with its top bit flipped. ---- *)

lemma number_next (digit : int -> int) j : 0 <= j =>
  number (mkseq digit (j + 1)) = number (mkseq digit j) + digit j * (2 ^ 32) ^ j.
proof.
move=> ge0_j; suff : forall s d, number (rcons s d) = number s + d * (2 ^ 32) ^ size s.
+ by rewrite mkseqS // => ->; rewrite size_mkseq /#.
rewrite /number; move: (2 ^ 32) => b + d; elim=> [|e s IH]; first by rewrite /= /#.
by rewrite /= IH (addzC 1) Ring.IntID.exprS 1:size_ge0; ring.
qed.

lemma number_range (digit : int -> int) : (forall k, 0 <= digit k < 2 ^ 32) =>
  forall j, 0 <= j => 0 <= number (mkseq digit j) < (2 ^ 32) ^ j.
proof.
move=> small; elim=> [|j ? IH]; first by rewrite mkseq0.
by rewrite number_next // Ring.IntID.exprS //; have := small j; move: IH;
  move: (number _) ((2 ^ 32) ^ j); clear; smt().
qed.

(* The highest digit that differs decides. *)
lemma number_order (x y : int -> int) j : 0 <= j =>
  (number (mkseq (flip \o x) (j + 1)) < number (mkseq (flip \o y) (j + 1))) =
  (flip (x j) - b2i (number (mkseq (flip \o x) j) < number (mkseq (flip \o y) j)) < flip (y j)).
proof.
move=> ge0_j; rewrite !number_next //.
have := number_range (flip \o x) _ j ge0_j; first by rewrite /(\o) /flip /= /#.
have := number_range (flip \o y) _ j ge0_j; first by rewrite /(\o) /flip /= /#.
rewrite /(\o); move: (number _) (number _) ((2 ^ 32) ^ j) (flip (x j)) (flip (y j)) =>
  a b w u v a_range b_range.
have ge0_w : 0 <= w by smt().
have := StdOrder.IntOrder.ler_wpmul2r w ge0_w (u + 1) v;
  have := StdOrder.IntOrder.ler_wpmul2r w ge0_w (v + 1) u.
by case (u = v) => [->|]; smt().
qed.

lemma exceeds_h x0 table t :
  hoare [M.exceeds : x = x0 /\ thresholds = table /\ W64.to_uint k = 6 * t /\ 0 <= t < 52 /\
    no_zero_digit table ==> forall l, 0 <= l < 8 => cell res l =
      if threshold table t < number (mkseq (fun j => flip (cell (BArray192.get256 x0 j) l)) 6)
      then 4294967295 else 0].
proof.
proc => /=; while (#pre /\ 0 <= j <= 6 /\ forall l, 0 <= l < 8 => cell above l =
  if number (mkseq (flip \o fun j => Thresholds.entry table (6 * t + j)) j)
    < number (mkseq (flip \o fun j => cell (BArray192.get256 x0 j) l) j) then 4294967295 else 0).
+ wp; skip => &m [#] 3!-> t_ge0 t_lt nonzero j_ge0 j_le aboveE ?; rewrite nonzero /=; split=> //;
    split=> [/#|l ?].
  rewrite cell_greater // cell_add // cell_broadcast // ThresholdWords.entryE aboveE //
    number_order //=.
  have := nonzero (6 * t + j{m}) _; first by clear aboveE nonzero; smt().
  move: (number _ < number _) (Thresholds.entry _ _) (flip (cell _ _)) => b d v.
  by rewrite /flip /=; clear; smt().
wp; skip => &m [#] 3!-> t_ge0 t_lt -> /=; split=> [|above j ? [#] _ _ j_ge0 j_le aboveE l ?].
+ by split=> // l _; rewrite cell_zero !mkseq0.
by rewrite aboveE // (_ : j = 6) 1:/#.
qed.

lemma magnitudes_h random0 table n :
  hoare [M.magnitudes : random = random0 /\ thresholds = table /\ W64.to_uint i = n /\
    no_zero_digit table ==>
    forall l, 0 <= l < 8 => cell res l =
      count (fun t => t < drawn random0 (n + l)) (mkseq (threshold table) 52)].
proof.
proc => /=; while (thresholds = table /\ no_zero_digit table /\ counts 6 312 k /\
  (forall l, 0 <= l < 8 => number (mkseq (fun j => flip (cell (BArray192.get256 x j) l)) 6) =
    drawn random0 (n + l)) /\
  forall l, 0 <= l < 8 => cell count l =
    List.count (fun t => t < drawn random0 (n + l)) (mkseq (threshold table) (W64.to_uint k %/ 6))).
+ wp; ecall (exceeds_h x table (W64.to_uint k %/ 6));
    skip => &m [#] -> -> [aligned k_range] xE countE.
  rewrite counter_below // => ? /=; split=> [|_ above aboveE]; first by clear xE countE; smt().
  rewrite /counts advance 1:/#; split; first by clear xE countE aboveE; smt().
  split=> // l ?;
    rewrite cell_sub // countE // aboveE // xE // divzDr //= mkseqS 1:/# -cats1 count_cat /=.
  pose c := List.count _ _; have : 0 <= c <= 52 by smt(count_ge0 count_size size_mkseq).
  by move: c (_ < drawn _ _); clear; smt().
wp; while (random = random0 /\ W64.to_uint i = n /\ 0 <= j /\
  forall d, 0 <= d < j => BArray192.get256 x d = BArray28672.get256d random0 (4 * (n + 1024 * d))).
+ by wp; skip => &m [#] 2!-> ? xE ? /=; split=> [/#|d ?]; rewrite BArray192.get_set256E /#.
wp; skip => &m [#] 4!-> /=; split=> [/#|j x ? [_ xE]]; rewrite /counts /=;
  split=> [|c k + [#] aligned k_ge0 k_le _ cE l ?].
+ split=> l ?; last by rewrite cell_zero mkseq0.
  by rewrite /drawn; congr; apply eq_in_mkseq => d ? /=;
    rewrite xE 1:/# RandomWords.entry_get256 // addzAC.
by rewrite counter_below // cE // => ?; rewrite (_ : W64.to_uint k = 312) 1:/#.
qed.

lemma poly_gaussian_p random0 table :
  phoare [M.poly_gaussian : random = random0 /\ thresholds = table /\ no_zero_digit thresholds ==>
    forall k, 0 <= k < 1024 => Polys.entry res k = sampled random0 table k %% 536856577] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ proc; while true (1024 - W64.to_uint i); last by auto => /> i; apply has_arrived.
  move=> z; inline M.modular_subtract M.splat; wp; call (: true ==> true);
    last by auto => /> &m /comes_nearer; apply.
  proc; while true (312 - W64.to_uint k); last by wp; while true (6 - j); auto => />;
    smt(has_arrived).
  by move=> ?; inline *; wp; while true (6 - j0); auto => />; smt(comes_nearer).
exlim f => f0; proc => /=; while (random = random0 /\ thresholds = table /\ no_zero_digit table /\
  PolyWords.written (fun k => sampled random0 table k %% 536856577) f0 i f); last first.
+ wp; skip => &m [#] <- 2!-> -> /=; rewrite PolyWords.written_none /= => f i finished so_far.
  exact (PolyWords.written_all _ _ _ _ so_far finished).
wp; ecall (modular_subtract_h plus minus 536856577); wp;
  ecall (magnitudes_h random0 table (W64.to_uint i)).
skip => &m [#] 3!-> so_far more /= plus plusE r rE;
  have [_ [_]] := PolyWords.written_next _ _ _ _ so_far more.
apply => l hl /=; have := rE l hl;
  rewrite cell_sub // cell_mul // cell_shr // RandomWords.entry_get256 // plusE //.
rewrite /sampled /gaussian /= (addzAC _ 6144); pose c := count _ _.
have : 0 <= c <= 52 by smt(count_ge0 count_size size_mkseq).
have := RandomWords.entry_range random0 (W64.to_uint i{m} + l + 6144).
move: c (Random.entry _ _) (cell r l); clear => c sign r sign_range c_range.
case (2147483648 <= sign) => ?;
  [have -> : sign %/ 2147483648 = 1 by smt() | have -> : sign %/ 2147483648 = 0 by smt()].
+ by rewrite /= (pmod_small c) 1:/# /= => -> /#.
by rewrite /= (pmod_small c) 1:/# => -> /#.
qed.
