(* ring_lwe/lanes32_lift.jinc. *)
require import AllCore List IntDiv StdOrder RingLwe Counters Lanes Cells CellOrder WordArrays.
require import Lanes32_jazz Lanes32Arrays.
from Jasmin require import JModel_x86.
import IntOrder.

lemma lane_constant c n l : 0 <= l < 4 /\ n %% 8 = 0 =>
  lane (VPBROADCAST_4u64 (BArray40.get64d c n)) l = constant c (n %/ 8).
proof. by move=> [l_range aligned]; rewrite lane_broadcast // /constant /#. qed.

lemma fold_h x0 b :
  hoare [M.fold : x = x0 /\ bound = b ==>
    forall l, 0 <= l < 4 => lane x0 l < 2 ^ 63 => lane b l < 2 ^ 63 =>
    lane res l = if lane x0 l < lane b l then lane x0 l else lane x0 l - lane b l].
proof.
proc; wp; skip => &m [-> ->] l l_range x_small b_small; beta zeta;
  rewrite lane_sub // lane_unless_greater //.
by have := lane_range x0 l; have := lane_range b l; rewrite /= /#.
qed.

lemma shoup (q w x : int) : 0 <= w < q => 0 <= x < 4294967296 =>
  let guess = x * (4294967296 * w %/ q) %/ 4294967296 in
  0 <= guess < 4294967296 /\ 0 <= x * w - guess * q < 2 * q.
proof.
move=> w_range x_range; have gt0_q : 0 < q by smt().
have : 0 <= 4294967296 * w %/ q < 4294967296 by rewrite divz_ge0 // ltz_divLR /#.
have := divz_eq (4294967296 * w) q; have := modz_cmp (4294967296 * w) q gt0_q.
move: (4294967296 * w %/ q) (4294967296 * w %% q) => ratio error ? wE ?.
have : 0 <= x * ratio <= 4294967295 * 4294967295 by have := ler_pmul x 4294967295 ratio 4294967295;
  smt().
have := divz_eq (x * ratio) 4294967296; have := modz_cmp (x * ratio) 4294967296 _ => //.
move: (x * ratio %/ 4294967296) (x * ratio %% 4294967296) => guess rest ? productE ? /=.
split; first by clear wE; smt().
have : 4294967296 * (x * w - guess * q) = rest * q + x * error.
+ by rewrite (_ : rest = x * ratio - guess * 4294967296) 1:/#; ring wE.
have : 0 <= rest * q <= 4294967295 * q by clear wE productE; smt().
have : 0 <= x * error <= 4294967295 * q by have := ler_pmul x 4294967295 error q;
  clear wE productE; smt().
by move: (x * w - _) (rest * q) (x * error) gt0_q; clear; smt().
qed.

lemma weigh_h x0 c :
  hoare [M.weigh : x = x0 /\ constants = c ==> forall m q w l, is_lift m q w c => 0 <= l < 4 =>
    lane x0 l < 2 ^ 32 => lane res l < 2 * q /\ lane res l %% q = lane x0 l * w %% q].
proof.
proc; wp; skip => &m /= [-> ->] m q w l;
  rewrite /is_lift /= => [#] _ w_ge0 w_lt q_lt _ qE wE ratioE _ l_range x_lt.
rewrite lane_sub // !lane_mul // lane_shr // lane_mul // !lane_constant //= qE wE ratioE /=.
have [? _] := lane_range x0 l; have /= [guess_range rest_range] := shoup q w (lane x0 l) _ _;
  1,2: done.
rewrite (pmod_small (lane x0 l)) // (pmod_small w) 1:/# (pmod_small q) 1:/#.
rewrite (pmod_small (4294967296 * w %/ q)); first by rewrite divz_ge0 1:/# ltz_divLR /#.
rewrite (pmod_small (_ %/ 4294967296)) // (pmod_small _ 18446744073709551616) 1:/#.
by split; [smt() | rewrite -Ring.IntID.mulNr modzMDr].
qed.

lemma lift_add_h h0 x0 c :
  hoare [M.lift_add : h = h0 /\ x = x0 /\ constants = c ==>
    forall m q w l, is_lift m q w c => 0 <= l < 4 =>
    lane h0 l < q => lane x0 l < 2 ^ 32 => lane res l =
      (lane h0 l + w * centred m (lane x0 l)) %% q].
proof.
proc; ecall (fold_h h constant); ecall (fold_h h twice); wp; call (weigh_h x0 c); wp; skip.
move=> &m [#] 3!-> /= term termE once + r + m q w l lift hl h_lt x_lt => /(_ l hl) + /(_ l hl).
have [small termE'] := termE m q w l lift hl _ => //; clear termE.
move: lift; rewrite /is_lift /= => [#] m_lt w_ge0 w_lt q_lt mE qE _ _ wrapE;
  have [? _] := lane_range x0 l; have [? _] := lane_range h0 l.
have [? _] := lane_range term l; have ? := modz_cmp (- m * w) q _; first smt().
rewrite !lane_add // lane_if_greater ?lane_add ?lane_constant //= 1,2:/# mE qE wrapE.
rewrite (pmod_small (lane x0 l + _)) 1:/# (pmod_small (q + q)) 1:/#.
pose wrap := if m < _ then _ else _; have ? : 0 <= wrap < q by smt().
rewrite (pmod_small (lane h0 l + _)) 1:/# (pmod_small (_ + lane term l)) 1:/#.
have -> : (lane h0 l + w * centred m (lane x0 l)) %% q = (lane h0 l + wrap + lane term l) %% q.
+ rewrite -(modzDmr _ (lane term l)) termE' modzDmr /wrap /centred.
  rewrite (_ : (2 * lane x0 l <= m) = !(m < lane x0 l + lane x0 l)) 1:/#.
  case (m < lane x0 l + lane x0 l) => _ /=; last by rewrite (mulzC w).
  by rewrite addzAC modzDmr (_ : _ + w * _ = lane h0 l + lane x0 l * w + - m * w) 1:#ring.
have : 0 <= lane h0 l + wrap + lane term l < 4 * q by smt().
move: (_ + lane term l) (lane once l) (lane r l) => total a b ? onceE rE.
have [range_b] : 0 <= b < q /\
  (total = b \/ total = 1 * q + b \/ total = 2 * q + b \/ total = 3 * q + b).
+ by clear termE' wrapE; smt().
by case=> [|[|[]]] ->; rewrite ?modzMDl pmod_small.
qed.

lemma widen_h x0 :
  hoare [M.widen : x = x0 ==>
    forall l, 0 <= l < 4 => lane res.`1 l = cell x0 (2 * l) /\ lane res.`2 l = cell x0 (2 * l + 1)].
proof.
by proc; wp; skip => &m -> /= l ?; rewrite !lane_shr // lane_shl // cell_even cell_odd /= /#.
qed.

lemma poly_lift_add_p h0 f0 m q w :
  phoare [M.poly_lift_add : h = h0 /\ f = f0 /\ is_lift m q w constants /\ Polys.below q h ==>
    forall k, 0 <= k < 1024 =>
      Polys.entry res k = (Polys.entry h0 k + w * centred m (Polys.entry f0 k)) %% q] = 1%r.
proof.
(* The even and the odd words are each lifted in a 64-bit lane, and their results fit in 32 bits. *)
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ proc; while true (1024 - W64.to_uint i); last by auto => /> i; apply has_arrived.
  by move=> z; inline *; auto => /> &m /comes_nearer; apply.
pose F k := (Polys.entry h0 k + w * centred m (Polys.entry f0 k)) %% q.
proc; while (f = f0 /\ is_lift m q w constants /\ Polys.below q h0 /\ PolyWords.written F h0 i h);
  last first.
+ wp; skip => &m /= [#] 2!-> -> -> /=; rewrite PolyWords.written_none /= => h i finished so_far.
  exact (PolyWords.written_all _ _ _ _ so_far finished).
wp; ecall (lift_add_h odd x_odd constants); ecall (lift_add_h even x_even constants).
ecall (widen_h x); wp; ecall (widen_h x); wp; skip => &m [[-> [lift [small so_far]]] more].
rewrite lift small /= => xs xsE hs hsE even evenE odd oddE.
have [range [old]] := PolyWords.written_next _ _ _ _ so_far more; apply.
have both : forall l, 0 <= l < 4 =>
  lane even l = F (W64.to_uint i{m} + 2 * l) /\ lane odd l = F (W64.to_uint i{m} + (2 * l + 1)).
+ move=> l hl; move: (evenE m q w l lift hl) (oddE m q w l lift hl).
  have [-> ->] := xsE l hl; have [-> ->] := hsE l hl; clear xsE hsE evenE oddE.
  have [even_range odd_range] : 0 <= 2 * l < 8 /\ 0 <= 2 * l + 1 < 8 by move: hl; clear; smt().
  by rewrite !PolyWords.entry_get256 // !old // !small ?range //; smt(PolyWords.entry_range).
have bounded : forall k, 0 <= F k < 4294967296.
+ by move: lift; rewrite /is_lift /F /= => [#] _ + + + _ _ _ _ _; clear; smt().
move=> l ?; have hl : 0 <= l %/ 2 < 4 by clear xsE hsE evenE oddE both bounded; smt().
have := cell_even (VPADD_4u64 even (VPSLL_4u64 odd (W128.of_int 32))) (l %/ 2).
have := cell_odd (VPADD_4u64 even (VPSLL_4u64 odd (W128.of_int 32))) (l %/ 2).
rewrite lane_add // lane_shl //; have [-> ->] := both _ hl; move: (VPADD_4u64 _ _) => r.
move: (bounded (W64.to_uint i{m} + 2 * (l %/ 2))) (bounded (W64.to_uint i{m} + (2 * (l %/ 2) + 1))).
by clear xsE hsE evenE oddE both bounded so_far; move: F; clear => /= F; smt().
qed.
