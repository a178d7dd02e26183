(* fp/lanes32_polynomial.jinc, word by word and for any modulus that fits. *)
require import AllCore List IntDiv Counters Lanes Cells WordArrays Lanes32Arrays.
require import Lanes32_jazz Lanes32_modular.
from Jasmin require import JModel_x86.

(* ---- This unit's copy of fp/lanes32_modular.jinc ---- *)

lemma splat_h v :
  hoare [M.splat : value = v ==> is_splat v res].
proof.
have same : equiv [M.splat ~ Modular.splat : ={arg} ==> ={res}] by sim.
by conseq same (splat_cells v) => // &m pre; exists arg{m}.
qed.

lemma modular_subtract_h a0 b0 p0 :
  hoare [M.modular_subtract : a = a0 /\ b = b0 /\ p = p0 ==> is_difference p0 a0 b0 res].
proof.
have same : equiv [M.modular_subtract ~ Modular.modular_subtract : ={arg} ==> ={res}] by sim.
by conseq same (subtract_cells a0 b0 p0) => // &m pre; exists arg{m}.
qed.

lemma modular_add_h a0 b0 p0 :
  hoare [M.modular_add : a = a0 /\ b = b0 /\ p = p0 ==> is_sum p0 a0 b0 res].
proof.
have same : equiv [M.modular_add ~ Modular.modular_add : ={arg} ==> ={res}] by sim.
by conseq same (add_cells a0 b0 p0) => // &m pre; exists arg{m}.
qed.

lemma modular_multiply_h a0 b0 p0 s :
  hoare [M.modular_multiply : a = a0 /\ b = b0 /\ p = p0 /\ shift = s ==>
    is_product p0 s a0 b0 res].
proof.
have same : equiv [M.modular_multiply ~ Modular.modular_multiply : ={arg} ==> ={res}] by sim.
by conseq same (multiply_cells a0 b0 p0 s) => // &m pre; exists arg{m}.
qed.

(* ---- Polynomials ---- *)

lemma scale_h f0 w0 p0 s : fits p0 s => 0 <= w0 < p0 =>
  hoare [M.scale : f = f0 /\ factor = w0 /\ p = p0 /\ shift = s /\ Polys.below p0 f0 ==>
    forall k, 0 <= k < 1024 => Polys.entry res k = Polys.entry f0 k * w0 %% p0].
proof.
move=> fit [w_ge0 w_lt]; have [_ [_ p_small]] := fits_range _ _ fit.
proc; while (p = p0 /\ shift = s /\ Polys.below p0 f0 /\
  PolyWords.written (fun k => Polys.entry f0 k * w0 %% p0) f0 i f /\
  forall l, 0 <= l < 8 => cell w l = w0).
+ wp; ecall (modular_multiply_h a w p0 s); wp; skip => &m /= [#] 2!-> f_reduced so_far wE more a aE.
  have [inside [old store]] := PolyWords.written_next _ _ _ _ so_far more.
  rewrite f_reduced /=; split=> //; apply store => l l_range; have := aE l l_range.
  by rewrite PolyWords.entry_get256 // old // wE // f_reduced 1:inside //; apply.
wp; call (splat_h w0); skip => &m /= [#] 5!-> /= w wE; rewrite PolyWords.written_none /=.
split=> [l l_range|f i finished [so_far _]]; first by rewrite wE // pmod_small /#.
exact (PolyWords.written_all _ _ _ _ so_far finished).
qed.

lemma multiply_add_words h0 f0 g0 p0 s : fits p0 s =>
  hoare [M.multiply_add : h = h0 /\ f = f0 /\ g = g0 /\ p = p0 /\ shift = s /\
    Polys.below p0 h0 /\ Polys.below p0 f0 /\ Polys.below p0 g0 ==> forall k, 0 <= k < 1024 =>
      Polys.entry res k = (Polys.entry h0 k + Polys.entry f0 k * Polys.entry g0 k) %% p0].
proof.
move=> fit; have [_ [p_ge2 p_small]] := fits_range _ _ fit.
pose F k := (Polys.entry h0 k + Polys.entry f0 k * Polys.entry g0 k) %% p0.
proc; while (#{/~h = h0}pre /\ PolyWords.written F h0 i h).
+ wp; ecall (modular_add_h sum a p0); ecall (modular_multiply_h a b p0 s); wp; skip.
  move=> &m /= [#] 4!-> h_reduced f_reduced g_reduced so_far more a aE total totalE.
  have [inside [old store]] := PolyWords.written_next _ _ _ _ so_far more.
  rewrite h_reduced f_reduced g_reduced /=; apply store => l l_range.
  have k_range := inside l l_range; move: (aE l l_range) (totalE l l_range).
  rewrite !PolyWords.entry_get256 // old // h_reduced // f_reduced // g_reduced // => -> //.
  by rewrite modzDmr ltz_pmod 1:(ltz_trans 1) 1:// 1:ltzE //; apply.
wp; skip => &m /= [#] 8!-> /=; rewrite PolyWords.written_none /= => h i finished so_far.
exact (PolyWords.written_all _ _ _ _ so_far finished).
qed.

lemma scale_ll : islossless M.scale.
proof.
proc; while true (1024 - W64.to_uint i); last by inline *; auto => /> i; apply has_arrived.
by move=> z; inline *; auto => /> &m /comes_nearer; apply.
qed.

lemma multiply_add_ll : islossless M.multiply_add.
proof.
proc; while true (1024 - W64.to_uint i); last by auto => /> i; apply has_arrived.
by move=> z; inline *; auto => /> &m /comes_nearer; apply.
qed.
