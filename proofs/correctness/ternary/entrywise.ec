(* ternary/entrywise.jinc. *)
require import AllCore List IntDiv StdOrder Lanes16 Ternary TernaryWords Ternary_jazz.
from Jasmin require import JModel_x86.
import IntOrder.

lemma combine_ph f0 g0 k :
  phoare [M.combine : f = f0 /\ g = g0 /\ factors = k ==>
    forall n, 0 <= n < 832 =>
      entry res n = wrap (factor k 0 * entry f0 n + factor k 1 * entry g0 n - factor k 2)] = 1%r.
proof.
proc => /=.
while (g = g0 /\ a = VPBROADCAST_16u16 (BArray6.get16 k 0) /\
  b = VPBROADCAST_16u16 (BArray6.get16 k 1) /\ c = VPBROADCAST_16u16 (BArray6.get16 k 2) /\
  rewritten at f (fun n => wrap (factor k 0 * entry f0 n + factor k 1 * entry g0 n - factor k 2))
    (entry f0)) (1664 - W64.to_uint at); last first.
+ wp; skip => &m /= [#] 3!-> /=; rewrite rewritten_start /= => at f.
  by split=> [_|more /rewritten_end /(_ more) //]; exact rewritten_ends.
move=> z; wp; skip => &m /= [#] 4!-> /rewritten_step step /step
  [#] aligned ge0_place le_place next old store <- /=.
rewrite next; split; last by clear; smt().
apply store => l ? /=; rewrite short_sub // short_add // !short_mul // !short_broadcast //.
by rewrite old // short_at // modzDm modzDml.
qed.

(* ---- Reduction ---- *)

lemma remainder_by_reciprocal (x m : int) : 0 <= x < 65536 => 0 < m < 65536 =>
  let rest = wrap (x - wrap (x * (65535 %/ m) %/ 65536 * m)) in min rest (wrap (rest - m)) = x %% m.
proof.
move=> range_x range_m; have ge0_m : 0 <= m by smt().
have [ge0_r [low high]] : 0 <= 65535 %/ m /\ 65536 - m <= 65535 %/ m * m <= 65535 by smt().
move: (65535 %/ m) ge0_r low high => r ge0_r low high; have ge0_x : 0 <= x by smt().
have : 0 <= x * r by exact mulr_ge0.
have : x * r %/ 65536 * 65536 <= x * r <= x * r %/ 65536 * 65536 + 65535 by move: (x * r) => /#.
move: (x * r %/ 65536) => q [below above] ?; have ge0_q : 0 <= q by smt().
have : 0 <= x - q * m < 2 * m.
+ move: (ler_wpmul2r m ge0_m _ _ below) (ler_wpmul2r m ge0_m _ _ above).
  move: (ler_wpmul2l x ge0_x _ _ low) (ler_wpmul2l x ge0_x _ _ high).
  by have := ler_wpmul2r m ge0_m x 65535 _; [smt() | clear below above low high; smt()].
have : 0 <= q * m by exact mulr_ge0.
rewrite -(modzMDr (-q) x m) mulNr; clear ge0_r low high below above;
  move: (q * m) => taken ge0_taken range_rest /=.
rewrite (pmod_small taken) 1:/# (pmod_small (x - taken) 65536) 1:/#.
case (x - taken < m) => ?; first by rewrite (pmod_small (x - taken) m) /#.
by rewrite -(modzMDr (-1) (x - taken) m) (pmod_small _ m) /#.
qed.

lemma reduce_ph f0 r k :
  phoare [M.reduce : f = f0 /\ rule = r /\ is_rule k rule ==>
    forall n, 0 <= n < 832 => entry res n =
      reduction (rule_word r 0) k (rule_word r 2) (rule_word r 3) (rule_word r 5) (entry f0 n)] = 1%r.
proof.
proc => /=.
while (is_rule k r /\ a = VPBROADCAST_16u16 (BArray12.get16 r 0) /\
  mask = VPBROADCAST_16u16 (BArray12.get16 r 1) /\ b = VPBROADCAST_16u16 (BArray12.get16 r 2) /\
  m = VPBROADCAST_16u16 (BArray12.get16 r 3) /\ c = VPBROADCAST_16u16 (BArray12.get16 r 5) /\
  reciprocal = VPBROADCAST_16u16 (BArray12.get16 r 4) /\
  rewritten at f (fun n =>
    reduction (rule_word r 0) k (rule_word r 2) (rule_word r 3) (rule_word r 5) (entry f0 n))
    (entry f0)) (1664 - W64.to_uint at); last first.
+ wp; skip => &m /= [#] 3!-> /=; rewrite rewritten_start /= => at f.
  by split=> [_|more /rewritten_end /(_ more) //]; exact rewritten_ends.
move=> z; wp; skip => &m /= [#] valid 6!-> /rewritten_step step /step
  [#] aligned ge0_place le_place next old store <- /=.
rewrite next valid /=; split; last by clear; smt().
have [[ge0_k le16_k] [maskE [gt0_m reciprocalE]]] := valid; apply store => l range_l /=.
pose x := VPADD_16u16 (_ `&` _) _.
have xE : short x l = wrap ((entry f0 (place at{m} + l) + rule_word r 0) %% 2 ^ k + rule_word r 2).
+ rewrite short_add // (short_mask k) // ?short_add // !short_broadcast // old // (addzC (entry _ _)).
  by rewrite (modz_dvd _ 65536) // (_ : 65536 = 2 ^ 16) // dvdz_exp2l.
rewrite /reduction -xE; clear xE; move: x => x.
rewrite short_sub // short_min // !short_sub // short_mul // short_mul_high // !short_broadcast //.
rewrite -/(rule_word r 3) -/(rule_word r 4) -/(rule_word r 5) reciprocalE.
have /= -> // := remainder_by_reciprocal (short x l) (rule_word r 3) (short_range _ _) _.
by rewrite gt0_m /=; have [] := W16.to_uint_cmp (BArray12.get16 r 3).
qed.

(* ---- Comparison ---- *)

lemma mark_below_ph f0 b :
  phoare [M.mark_below : f = f0 /\ bound = b ==>
    forall n, 0 <= n < 832 => entry res n = b2i (entry f0 n < W16.to_uint (BArray2.get16 b 0))] = 1%r.
proof.
have ones : forall l, 0 <= l < 16 => short oNES l = 1.
+ by move=> l range_l; rewrite short_constant //; move: l range_l; apply short_cases.
proc => /=.
while (limit = VPBROADCAST_16u16 (BArray2.get16 b 0) /\ one = oNES /\
  rewritten at f (fun n => b2i (entry f0 n < W16.to_uint (BArray2.get16 b 0))) (entry f0))
  (1664 - W64.to_uint at); last first.
+ wp; skip => &m /= [#] 2!-> /=; rewrite rewritten_start /= => at f.
  by split=> [_|more /rewritten_end /(_ more) //]; exact rewritten_ends.
move=> z; wp; skip => &m /= [#] 2!-> /rewritten_step step /step
  [#] aligned ge0_place le_place next old store <- /=.
rewrite next; split; last by clear; smt().
apply store => l ? /=; rewrite short_min // short_sub // short_min // short_broadcast // old // ones //.
move: (entry_bounds f0 (place at{m} + l)) (W16.to_uint_cmp (BArray2.get16 b 0)) => /=.
by move: (entry _ _) (W16.to_uint (BArray2.get16 b 0)); clear; smt().
qed.
