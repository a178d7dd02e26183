(* fp/lanes32_modular.jinc, cell by cell and for any modulus that fits. Each unit's model has a copy
   of the code, and shows by `sim` that it is this one. The lemmas have no preconditions, so that
   `ecall` applies them; their conclusions say which cells are right. *)
require import AllCore List IntDiv StdOrder Counters Lanes Cells Barrett.
from Jasmin require import JModel_x86.
import IntOrder.

module Modular = {
  proc splat(value : int) : W256.t = {
    var constant, x;
    constant <- W32.of_int value;
    x <- VPBROADCAST_8u32 constant;
    return x;
  }

  proc modular_subtract(a b : W256.t, p : int) : W256.t = {
    var difference, raised;
    difference <- VPSUB_8u32 a b;
    raised <@ splat(p);
    raised <- VPADD_8u32 raised difference;
    difference <- VPMINU_8u32 difference raised;
    return difference;
  }

  proc modular_reduce(a : W256.t, p : int) : W256.t = {
    var lowered;
    lowered <@ splat(p);
    lowered <- VPSUB_8u32 a lowered;
    a <- VPMINU_8u32 a lowered;
    return a;
  }

  proc modular_add(a b : W256.t, p : int) : W256.t = {
    var sum;
    sum <- VPADD_8u32 a b;
    sum <@ modular_reduce(sum, p);
    return sum;
  }

  proc estimate_quotient(a b : W256.t, p shift : int) : W256.t = {
    var factor, product;
    factor <@ splat((1 `<<` (32 + shift)) %/ p);
    product <- VPMULU_256 a b;
    product <- VPSRL_4u64 product (W128.of_int shift);
    product <- VPMULU_256 product factor;
    return product;
  }

  proc modular_multiply(a b : W256.t, p shift : int) : W256.t = {
    var a_odd, b_odd, even, odd, quotient, multiple, product;
    even <@ estimate_quotient(a, b, p, shift);
    even <- VPSRL_4u64 even (W128.of_int 32);
    a_odd <- VPSRL_4u64 a (W128.of_int 32);
    b_odd <- VPSRL_4u64 b (W128.of_int 32);
    odd <@ estimate_quotient(a_odd, b_odd, p, shift);
    quotient <- VPBLEND_8u32 even odd (W8.of_int 170);
    multiple <@ splat(p);
    multiple <- VPMULL_8u32 quotient multiple;
    product <- VPMULL_8u32 a b;
    product <- VPSUB_8u32 product multiple;
    product <@ modular_reduce(product, p);
    return product;
  }
}.

op fits (p shift : int) : bool = 0 <= shift <= 27 /\ 2 * 2 ^ shift <= p < 4 * 2 ^ shift.

lemma fits_range p shift : fits p shift => 0 < 2 ^ shift <= 134217728 /\ 2 <= p < 536870912.
proof.
move=> [?]; have := expr_gt0 shift 2; have /= := ler_weexpn2l 2 _ shift 27 => //.
by move: (2 ^ shift) => /#.
qed.

abbrev is_splat (v : int) (r : W256.t) = forall l, 0 <= l < 8 => cell r l = v %% 4294967296.

abbrev is_difference (p : int) (a b r : W256.t) = forall l, 0 <= l < 8 =>
  p < 536870912 => cell a l < p => cell b l < p => cell r l = (cell a l - cell b l) %% p.

abbrev is_sum (p : int) (a b r : W256.t) = forall l, 0 <= l < 8 =>
  p < 536870912 => cell a l < p => cell b l < p => cell r l = (cell a l + cell b l) %% p.

abbrev is_product (p shift : int) (a b r : W256.t) = forall l, 0 <= l < 8 =>
  fits p shift => cell a l < p => cell b l < p => cell r l = cell a l * cell b l %% p.

lemma splat_cells v :
  hoare [Modular.splat : value = v ==> is_splat v res].
proof. by proc; wp; skip => &m -> l ?; rewrite cell_constant. qed.

lemma subtract_cells a0 b0 p0 :
  hoare [Modular.modular_subtract : a = a0 /\ b = b0 /\ p = p0 ==> is_difference p0 a0 b0 res].
proof.
proc; wp; call (splat_cells p0); wp; skip => &m [#] 3!-> /= s sE l ?.
rewrite cell_min // cell_add // cell_sub // sE //; have /= := cell_range a0 l;
  have /= := cell_range b0 l.
move: (cell a0 l) (cell b0 l) => x y y_range x_range p_small x_lt y_lt; clear sE;
  case (y <= x) => ?.
+ by rewrite (pmod_small (x - y) p0) /#.
by rewrite -(modzDl (x - y) p0) (pmod_small _ p0) /#.
qed.

lemma reduce_cells a0 p0 :
  hoare [Modular.modular_reduce : a = a0 /\ p = p0 ==>
    forall l, 0 <= l < 8 => p0 < 536870912 => cell a0 l < 2 * p0 => cell res l = cell a0 l %% p0].
proof.
proc; wp; call (splat_cells p0); skip => &m [#] 2!-> /= s sE l ?.
rewrite cell_min // cell_sub // sE //; have /= := cell_range a0 l.
move: (cell a0 l) => x x_range p_small x_lt; clear sE; case (x < p0) => ?;
  first by rewrite (pmod_small x p0) /#.
by rewrite -(modzMDr (-1) x p0) (pmod_small (x + _) p0) /#.
qed.

lemma add_cells a0 b0 p0 :
  hoare [Modular.modular_add : a = a0 /\ b = b0 /\ p = p0 ==> is_sum p0 a0 b0 res].
proof.
proc; ecall (reduce_cells sum p0); wp; skip => &m [#] 3!-> /= r rE l l_range p_small a_lt b_lt.
have /= ? := cell_range a0 l; have /= ? := cell_range b0 l; have := rE l; clear rE.
by rewrite cell_add // (pmod_small _ (2 ^ 32)) 1:/#; apply => /#.
qed.

abbrev barrett (p shift x : int) = estimate p (2 ^ shift) 4294967296 x.

lemma product_top p shift (x y : int) : fits p shift => 0 <= x < p => 0 <= y < p =>
  0 <= x * y /\ 2 * (x * y %/ 2 ^ shift) < 4294967296.
proof.
move=> ^ /fits_range + [_] + x_range y_range; move: (2 ^ shift) => d d_range p_range; split;
  first smt().
suff : x * y %/ d < 2147483648 by smt().
rewrite ltz_divLR 1:/#; have := ler_pmul x 536870911 y (4 * d); smt().
qed.

lemma estimate_cells a0 b0 p0 s :
  hoare [Modular.estimate_quotient : a = a0 /\ b = b0 /\ p = p0 /\ shift = s ==>
    forall l, 0 <= l < 4 => fits p0 s => cell a0 (2 * l) < p0 => cell b0 (2 * l) < p0 =>
      cell res (2 * l + 1) = barrett p0 s (cell a0 (2 * l) * cell b0 (2 * l))].
proof.
proc; wp; ecall (splat_cells ((1 `<<` (32 + shift)) %/ p));
  skip => &m [#] 4!-> /= f fE l ? fit a_lt b_lt.
have [[s_ge0 s_le] bounds] := fit; have [power_range p_range] := fits_range _ _ fit.
have [product_ge0 top_small] := product_top p0 s (cell a0 (2 * l)) (cell b0 (2 * l)) fit _ _;
  1,2: smt(cell_range).
rewrite cell_odd lane_mul // lane_shr // 1:/# lane_mul // -!cell_even fE 1:/#; clear fE.
rewrite power_of_two 1:/# Ring.IntID.exprD_nneg // /estimate /= !pmod_small //.
+ by rewrite divz_ge0 1:/# /#.
by rewrite divz_ge0 1:/# ltz_divLR /#.
qed.

lemma multiply_cells a0 b0 p0 s :
  hoare [Modular.modular_multiply : a = a0 /\ b = b0 /\ p = p0 /\ shift = s ==>
    is_product p0 s a0 b0 res].
proof.
proc; ecall (reduce_cells product p0); wp; call (splat_cells p0); wp.
ecall (estimate_cells a_odd b_odd p0 s); wp; call (estimate_cells a0 b0 p0 s).
skip => &m /= [#] 4!-> /= even evenE odd oddE modulus modulusE r + l hl fit small_a small_b =>
  /(_ l hl).
rewrite cell_sub // !cell_mul // modulusE //; pose guess := cell (VPBLEND_8u32 _ _ _) l.
have {evenE oddE modulusE} -> : guess = barrett p0 s (cell a0 l * cell b0 l).
+ rewrite /guess cell_interleave //; move: small_a small_b.
  have [k [hk [] ->]] : exists k, 0 <= k < 4 /\ (l = 2 * k \/ l = 2 * k + 1).
  - by exists (l %/ 2); move: hl; clear; smt().
  - by rewrite modzMr /= cell_move_down //; apply evenE.
  by rewrite ifF 1:/#; have := oddE k hk fit; rewrite !cell_move_down.
have [[? _] [? small]] := fits_range _ _ fit; have [_ [? _]] := fit.
have [product_ge0 top_small] := product_top p0 s (cell a0 l) (cell b0 l) fit _ _;
  1,2: smt(cell_range).
have := estimate_close p0 (2 ^ s) 4294967296 (cell a0 l * cell b0 l) _ _ _ _ _ => //; first smt().
rewrite /= modzMmr modzBm; move: (estimate _ _ _ _) => e; move: (cell a0 l * _) => x close.
by rewrite (pmod_small (x - _)) 1:/# => -> //; [smt() | rewrite -Ring.IntID.mulNr modzMDr].
qed.
