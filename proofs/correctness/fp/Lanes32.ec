(* fp/lanes32.jinc: arithmetic in F_p on the eight cells of a register. *)
require import AllCore List IntDiv StdOrder Fp24 Lanes Cells Barrett Q24_jazz.
from Jasmin require import JModel_x86.

(* Cell l of w is the representative of X l in [0, p). *)
op [opaque smt_opaque] residues (X : int -> zmod) (w : W256.t) : bool =
  forall l, 0 <= l < 8 => cell w l = asint (X l).

lemma asint_range x : 0 <= asint x < 16580609.
proof. by have := rg_asint x; rewrite /p. qed.

lemma lanes_reduce_h a0 :
  hoare [M.lanes_reduce : a = a0 ==>
    forall l, 0 <= l < 8 => cell a0 l < 2 * p => cell res l = cell a0 l %% p].
proof.
proc; wp; skip => &m -> /= l hl; rewrite cell_min // cell_sub // cell_constant // /p /=.
by have /= := cell_range a0 l; move: (cell a0 l) => /#.
qed.

lemma lanes_add_h X Y :
  hoare [M.lanes_add : residues X a /\ residues Y b ==> residues (fun l => X l + Y l) res].
proof.
proc; ecall (lanes_reduce_h sum); wp; skip; rewrite /residues => &m [aE bE] /= r rE l hl.
have := rE l hl; rewrite cell_add // aE // bE // addE /p /=.
by move: (asint (X l)) (asint (Y l)) (asint_range (X l)) (asint_range (Y l)); clear; smt().
qed.

lemma lanes_subtract_h X Y :
  hoare [M.lanes_subtract : residues X a /\ residues Y b ==> residues (fun l => X l - Y l) res].
proof.
proc; wp; skip; rewrite /residues => &m [aE bE] /= l hl.
rewrite cell_min // cell_add // cell_sub // cell_constant // aE // bE // addE oppE modzDmr /p /=.
by move: (asint (X l)) (asint (Y l)) (asint_range (X l)) (asint_range (Y l)); clear; smt().
qed.

(* ---- Multiplication ---- *)

abbrev barrett (x : int) = estimate 16580609 4194304 4294967296 x.

lemma product_range x y : 0 <= asint x * asint y < 2 ^ 48.
proof.
move: (asint x) (asint y) (asint_range x) (asint_range y) => a b ? ? /=.
by have := IntOrder.ler_pmul a 16580609 b 16580609; smt(IntOrder.mulr_ge0).
qed.

lemma lanes_estimate_quotient_h a0 b0 :
  hoare [M.lanes_estimate_quotient : a = a0 /\ b = b0 ==>
    forall l x y, 0 <= l < 4 => cell a0 (2 * l) = asint x => cell b0 (2 * l) = asint y =>
      cell res (2 * l + 1) = barrett (asint x * asint y)].
proof.
proc; wp; skip => &m [-> ->] /= l x y hl aE bE.
rewrite cell_odd lane_mul // lane_shr // lane_mul // -!cell_even aE bE cell_constant 1:/#.
rewrite /estimate /= pmod_small //; have /= := product_range x y.
by move: (asint x * asint y); clear; smt().
qed.

(* What is left of a product, though computed modulo 2^32. *)
lemma barrett_remainder x y : let product = asint x * asint y in
  let left_ = (product %% 2 ^ 32 - barrett product * 16580609 %% 2 ^ 32) %% 2 ^ 32 in
  left_ < 2 * p /\ left_ %% p = asint (x * y).
proof.
have /= := product_range x y; rewrite mulE /p /=; move: (asint x * asint y) => z ?.
have close := estimate_close 16580609 4194304 4294967296 z _ _ _ _ _ => //; 1,2: smt().
by rewrite modzBm (pmod_small (z - _)) 1:/# -mulNr modzMDr /#.
qed.

lemma lanes_multiply_h X Y :
  hoare [M.lanes_multiply : residues X a /\ residues Y b ==> residues (fun l => X l * Y l) res].
proof.
proc; seq 6 : (#pre /\
  forall l, 0 <= l < 8 => cell quotient l = barrett (asint (X l) * asint (Y l))).
+ wp; ecall (lanes_estimate_quotient_h a_odd b_odd); wp; ecall (lanes_estimate_quotient_h a b).
  skip => &m [ha hb] /= even evenE odd oddE; rewrite ha hb /= => l hl.
  move: ha hb; rewrite /residues cell_interleave // => aE bE.
  have [k [hk [] ->]] : exists k, 0 <= k < 4 /\ (l = 2 * k \/ l = 2 * k + 1).
  - by exists (l %/ 2); move: hl; clear; smt().
  - rewrite modzMr /= cell_move_down //.
    by apply evenE; [done | apply aE | apply bE]; move: hk; clear; smt().
  rewrite ifF; first by clear; smt().
  by apply oddE; rewrite // cell_move_down //; [apply aE | apply bE]; move: hk; clear; smt().
ecall (lanes_reduce_h product); wp; skip; rewrite /residues => &m [[aE bE] quotientE] /= r rE l hl.
have := rE l hl; rewrite cell_sub // !cell_mul // cell_constant // aE // bE // quotientE //=.
by have /= [-> ->] := barrett_remainder (X l) (Y l).
qed.

lemma lanes_add_ll : islossless M.lanes_add by islossless.
lemma lanes_subtract_ll : islossless M.lanes_subtract by islossless.
lemma lanes_multiply_ll : islossless M.lanes_multiply by islossless.
