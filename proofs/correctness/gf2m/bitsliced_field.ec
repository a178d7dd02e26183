(* gf2m/bitsliced_field.jinc: arithmetic in each lane, proved once for both fields. *)
require import AllCore List IntDiv Bool Lanes ZeroTest CellBits.
from Jasmin require import JModel_x86.
require import Gf2m Gf2mTheory Bitsliced Gf2m_jazz Lane_moves.

(* The running sum of a product, which is in registers. *)
op [opaque smt_opaque] held (x : BArray416.t) (p : int) : W256.t = BArray416.get256 x p.
op partial (m : int) (x : BArray416.t) (l : int) : poly = of_bits m (fun p => (held x p).[l]).

lemma heldE x p : BArray416.get256 x p = held x p.
proof. by rewrite /held. qed.

lemma held_set x i w p : 0 <= i < 13 =>
  held (BArray416.set256 x i w) p = if p = i then w else held x p.
proof. by move=> ?; rewrite /held BArray416.get_set256E /#. qed.

lemma deg_element m x l : supported m => deg (element m x l) <= m.
proof. by move=> ?; apply deg_of_bits => /#. qed.

(* ---- Products ---- *)

lemma horner_step_h m0 sum0 c0 g0 :
  hoare [M.horner_step : m = m0 /\ sum = sum0 /\ coefficient = c0 /\ g = g0 /\ supported m0 ==>
    forall l f, reduces_to m0 (f * element m0 g0 l) (partial m0 sum0 l) =>
      reduces_to m0 ((f * X + polyC c0.[l]) * element m0 g0 l) (partial m0 res l)].
proof.
proc; wp; while (m = m0 /\ coefficient = c0 /\ g = g0 /\ supported m0 /\ 0 <= p < m0 /\
  top = held sum0 (m0 - 1) /\ (forall k, k <= p => held sum k = held sum0 k) /\
  forall k l, p < k < m0 => (held sum k).[l] =
    ((c0.[l] /\ (row g0 k).[l]) ^^ (held sum0 (k - 1)).[l]) ^^ (top.[l] /\ (modulus m0).[k])).
+ wp; skip => &m /= [#] 3!-> hm ge0_p lt_p topE below above ?; have hp : 0 <= p{m} < 13 by smt().
  rewrite (rowE _ p{m}) (heldE _ (p{m} - 1)) below 1:/#; have modulusE := coeff_modulus m0 p{m} hm.
  pose tap := p{m} = 3 \/ _; case tap => tapped /=; (do! split => //; 1,2: smt());
    [move=> k ? | move=> k l ? | move=> k ? | move=> k l ?]; rewrite held_set //; 1,3: smt().
  - by case (k = p{m}) => [-> /=|?]; [clear above below; smt() | apply above => /#].
  by case (k = p{m}) => [-> /=|?]; [clear above below; smt() | apply above => /#].
wp; skip => &m /= [#] 4!-> hm; rewrite (heldE _ (m0 - 1)) (rowE _ 0).
split=> [/#|p sum ? [#] _ _ _ _ ge0_p lt_p _ _ above l f]; apply horner => //; first exact deg_element.
move=> k ?; beta; rewrite (held_set _ 0) // /element coeff_of_bits; case (k = 0) => [->|?].
+ by rewrite coeff_modulus //=; clear above; smt().
by rewrite above 1:/#; clear above; smt().
qed.

(* Horner's rule from the top row of f: the registers hold the rows of f so far, times g. *)
lemma multiply_h m0 adding0 h0 f0 g0 :
  hoare [M.multiply : m = m0 /\ adding = adding0 /\ h = h0 /\ f = f0 /\ g = g0 /\ supported m0 ==>
    updated m0 h0 res (fun l =>
      (if adding0 then element m0 h0 l else poly0) + times m0 (element m0 f0 l) (element m0 g0 l))].
proof.
proc; while (inc = m0 /\ adding = adding0 /\ supported m0 /\ 0 <= i <= m0 /\ forall p, row h p =
  if 0 <= p < i then if adding0 then held sum p `^` row h0 p else held sum p else row h0 p).
+ wp; skip => &m /= [#] 2!-> hm ge0_i le_i hE ?; rewrite (heldE _ i{m}) (rowE _ i{m}).
  by case adding0 => choice /=; (do! split => //; 1,2: smt()); move=> p; rewrite row_set 1:/# !hE /#.
wp; while (m = m0 /\ f = f0 /\ g = g0 /\ supported m0 /\ 0 <= i < m0 /\ forall l,
  reduces_to m0 (upper m0 (fun p => (row f0 p).[l]) i * element m0 g0 l) (partial m0 sum l)).
+ wp; ecall (horner_step_h m0 sum x g0); wp; skip => &m /= [#] 3!-> hm ge0_i lt_i before ?.
  rewrite (rowE _ (i{m} - 1)); split=> // _ sum step; do 4! split => //; split=> [/#|l].
  by rewrite upper_step 1:/#; apply/step/before.
wp; while (inc = m0 /\ g = g0 /\ supported m0 /\ 0 <= i <= m0 /\
  forall p, 0 <= p < i => held sum p = x `&` row g0 p).
+ wp; skip => &m /= [#] 2!-> hm ge0_i le_i sumE ?; do! split => //; 1,2: smt().
  by move=> p ?; rewrite held_set 1:/# (rowE _ i{m}) /#.
wp; skip => &m /= [#] 5!-> hm; rewrite (rowE _ (m0 - 1));
  split=> [/#|i sum ? [#] _ _ _ ge0_i le_i sumE].
split=> [|i' sum' ? [#] _ _ _ _ ge0_i' lt_i' product].
+ do 4! split => //; split=> [/#|l].
  have -> : upper m0 (fun p => (row f0 p).[l]) (m0 - 1) = polyC (row f0 (m0 - 1)).[l].
  - by apply poly_eqP => k _; rewrite coeff_of_bits coeff_constant /#.
  have -> : polyC (row f0 (m0 - 1)).[l] * element m0 g0 l = partial m0 sum l.
  - apply poly_eqP => k _; rewrite coeff_scaled !coeff_of_bits /=.
    by case (0 <= k < m0) => // ?; rewrite sumE 1:/#.
  by apply/small_remainder/deg_of_bits => /#.
split=> [/#|h j ? [#] _ _ _ ge0_j le_j hE]; split=> [l _ /=|p ?]; last by rewrite hE /#.
have := product l; have -> : i' = 0 by smt().
move=> /(reduceE _ _ _ hm); rewrite /upper /times /element /= => ->; apply poly_eqP => k _.
rewrite coeff_sum /partial; move: hE; clear product sumE.
by case adding0 => _ hE; rewrite ?coeff_zero !coeff_of_bits /= hE; clear hE; smt(W256.xorwE).
qed.

lemma multiply_ll : islossless M.multiply.
proof.
proc; while true (inc - i); first by auto => /#.
wp; while true i; first by move=> z; inline *; wp; while true p; auto => /#.
by wp; while true (inc - i); auto => /#.
qed.

lemma add_h m0 h0 f0 : hoare [M.add : m = m0 /\ h = h0 /\ f = f0 /\ supported m0 ==>
  updated m0 h0 res (fun l => element m0 h0 l + element m0 f0 l)].
proof.
proc; while (inc = m0 /\ f = f0 /\ supported m0 /\ 0 <= p <= m0 /\
  forall k, row h k = if 0 <= k < p then row f0 k `^` row h0 k else row h0 k).
+ wp; skip => &m /= [#] 2!-> hm ge0_p le_p hE ?; do! split => //; 1,2: smt().
  by move=> k; rewrite row_set 1:/# !(rowE _ p{m}) !hE /#.
wp; skip => &m /= [#] 3!-> hm; split=> [/#|h p ? [#] _ _ _ ge0_p le_p hE]; split=> [l _ /=|/#].
by apply poly_eqP => k _; rewrite coeff_sum !coeff_of_bits /= hE; clear hE; smt(W256.xorwE).
qed.

lemma add_ll : islossless M.add.
proof. by proc; while true (inc - p); auto => /#. qed.

(* ---- Butterflies ---- *)

lemma butterfly_h m0 low0 high0 w0 :
  hoare [M.butterfly : m = m0 /\ low = low0 /\ high = high0 /\ w = w0 /\ supported m0 ==>
    multiplied_added m0 low0 w0 high0 res.`1 /\ added m0 high0 res.`1 res.`2].
proof. by proc; ecall (add_h m0 high0 low); call (multiply_h m0 true low0 w0 high0); skip => />. qed.

lemma transposed_butterfly_h m0 low0 high0 w0 :
  hoare [M.transposed_butterfly : m = m0 /\ low = low0 /\ high = high0 /\ w = w0 /\ supported m0 ==>
    added m0 low0 high0 res.`1 /\ multiplied_added m0 high0 w0 res.`1 res.`2].
proof. by proc; ecall (multiply_h m0 true high0 w0 low); call (add_h m0 low0 high0); skip => />. qed.

lemma butterfly_ll : islossless M.butterfly.
proof. by proc; call add_ll; call multiply_ll. qed.

lemma transposed_butterfly_ll : islossless M.transposed_butterfly.
proof. by proc; call multiply_ll; call add_ll. qed.

(* ---- A step of Berlekamp-Massey ---- *)

op uniformly (w : W256.t) (b : bool) = forall l, 0 <= l < 256 => w.[l] = b.

lemma choose_h m0 h0 f0 b :
  hoare [M.choose : m = m0 /\ h = h0 /\ f = f0 /\ supported m0 /\ uniformly marks b ==>
    updated m0 h0 res (element m0 (if b then f0 else h0))].
proof.
proc; while (inc = m0 /\ f = f0 /\ supported m0 /\ uniformly marks b /\ 0 <= p <= m0 /\
  forall k, row h k = if 0 <= k < p /\ b then row f0 k else row h0 k).
+ wp; skip => &m /= [#] 2!-> hm marksE ge0_p le_p hE ?; do! split => //; 1,2: smt().
  move=> k; rewrite row_set 1:/# !(rowE _ p{m}) !hE; case (k = p{m}) => [->|/#].
  by apply W256.wordP => l hl; rewrite /= marksE //; clear hE marksE; smt().
wp; skip => &m /= [#] 3!-> hm ?; split=> [/#|h p ? [#] _ _ _ _ ge0_p le_p hE]; split=> [l _|/#].
by apply of_bits_eq => k ? /=; rewrite hE /#.
qed.

lemma nonzero_lanes_h m0 f0 : hoare [M.nonzero_lanes : m = m0 /\ f = f0 /\ supported m0 ==>
  forall l, res.[l] = (element m0 f0 l <> poly0)].
proof.
proc; while (inc = m0 /\ f = f0 /\ 0 <= p <= m0 /\
  forall l, any.[l] = exists k, 0 <= k < p /\ (row f0 k).[l]).
+ wp; skip => &m /= [#] 2!-> ge0_p le_p anyE ?; do! split; 1,2: smt().
  by move=> l; rewrite (rowE _ p{m}) anyE; clear anyE; smt().
wp; skip => &m /= [#] 2!-> hm; split=> [|any p ? [#] _ _ ge0_p le_p anyE l].
+ by rewrite /set0_256 /= /#.
by rewrite anyE /element of_bits_zero; clear anyE; smt().
qed.

lemma decide_h nonzero0 k0 :
  hoare [M.decide : uniformly discrepancy nonzero0 /\ k = k0 ==>
    let grows = nonzero0 /\ 0 <= W32.to_sint k0 in
    uniformly res.`1 grows /\ res.`2 = if grows then - k0 - W32.one else k0 + W32.one].
proof.
proc; inline *; wp; skip => &m [same ->]; rewrite /= vptest_zero.
have -> : (discrepancy{m} = W256.zero) = !nonzero0.
+ by rewrite W256.wordP; have := same 0; smt(W256.zerowE).
have -> : (k0 \slt W32.zero) = !(0 <= W32.to_sint k0).
+ by rewrite sltE (W32.to_sintE W32.zero) /W32.smod /= /#.
have -> : invw k0 = - k0 - W32.one by rewrite (W32.twos_compl k0); ring.
have ones : W32.of_int (-1) = W32.onew by rewrite -W32.minus_one W32.of_intN.
clear same; case nonzero0 => _; case (0 <= W32.to_sint k0) => _;
  rewrite /= ?W64.to_uint_eq /= ?(W32.to_uint_eq (W32.of_int (-1))) ?W32.of_uintK /= => l ?;
  rewrite lane_as_cell_bit cell_bit_broadcast 1:/# ?ones //= /#.
qed.

lemma massey_step_h m0 delta0 theta0 gamma0 k0 next0 head0 :
  hoare [M.massey_step : m = m0 /\ delta_0 = delta0 /\ theta = theta0 /\ gamma = gamma0 /\ k = k0 /\
    next = next0 /\ head = head0 /\ supported m0 ==>
    stepped m0 delta0 theta0 gamma0 k0 next0 head0 res].
proof.
proc.
ecall (choose_h m0 gamma0 d (element m0 head0 0 <> poly0 /\ 0 <= W32.to_sint (only_word k0))).
call (choose_h m0 theta0 next0 (element m0 head0 0 <> poly0 /\ 0 <= W32.to_sint (only_word k0))).
wp; call (decide_h (element m0 head0 0 <> poly0) (only_word k0)); wp; ecall (nonzero_lanes_h m0 d).
ecall (multiply_h m0 true delta_0 d theta0); call (multiply_h m0 false delta0 gamma0 next0).
call (spread_h head0 0); wp; skip => &m /= [#] 7!-> hm; split=> [|_ d copied].
+ by split=> // c hc; rewrite Cells.cell_zero.
have {copied} dE : forall l, 0 <= l < 256 => element m0 d l = element m0 head0 0.
+ by move=> l ?; apply of_bits_eq => p ? /=; rewrite copied // /#.
split=> // _ half [halfE halfK]; split=> // _ whole [wholeE wholeK]; split=> // _ any anyE.
split=> [|_ decision /= [marksE ->]]; first by split=> // l ?; rewrite anyE dE.
split=> // _ theta thetaE; split=> // _ gamma [gammaE gammaK].
rewrite /stepped /= only_word_set thetaE /=; split; split=> //.
+ by move=> l ?; rewrite wholeE //= halfE //= dE // PolyComRing.add0r.
+ by move=> p ?; rewrite wholeK // halfK.
by move=> l hl; rewrite gammaE //= -(dE l hl); case (_ /\ _).
qed.

lemma massey_step_ll : islossless M.massey_step.
proof.
have choose_ll : islossless M.choose by proc; while true (inc - p); auto => /#.
proc; do 2! call choose_ll; inline M.decide M.is_nonzero; wp.
call (: true ==> true); first by proc; while true (inc - p); auto => /#.
by do 2! call multiply_ll; call spread_ll; auto.
qed.
