(* The six exports of lanes32.jazz that transform and multiply. EasyCrypt recomputes their tables. *)
require import AllCore List IntDiv Counters Lanes32_jazz Ring32Arrays Modular32 Twiddles1024.
from Jasmin require import JModel_x86.
require Ntt1024Layers.

lemma forward_transform_ll : islossless M.forward_transform.
proof.
have layer : islossless M.forward_layer.
+ proc => /=; while true (512 - W64.to_uint i); last by auto => /> i; apply has_arrived.
  by move=> z; inline *; auto => /> &m /comes_nearer; apply.
by proc; while true (5 - pair); [move=> z; wp; do 2! call layer | ]; auto => /#.
qed.

lemma inverse_transform_ll : islossless M.inverse_transform.
proof.
have layer : islossless M.inverse_layer.
+ proc => /=; while true (512 - W64.to_uint i); last by auto => /> i; apply has_arrived.
  by move=> z; inline *; auto => /> &m /comes_nearer; apply.
proc; call (: true ==> true).
+ proc; while true (1024 - W64.to_uint i); last by inline *; auto => /> i; apply has_arrived.
  by move=> z; inline *; auto => /> &m /comes_nearer; apply.
by while true (5 - pair); [move=> z; wp; do 2! call layer | ]; auto => /#.
qed.

lemma multiply_add_ll : islossless M.multiply_add.
proof.
proc; while true (1024 - W64.to_uint i); last by auto => /> i; apply has_arrived.
by move=> z; inline *; auto => /> &m /comes_nearer; apply.
qed.

(* ---- The small prime ---- *)

clone Ntt1024Layers as SmallLayers with
  op q <- 12289, op root <- 7, op shift_ <- 12, op inverse_root <- 8778,
  theory Quotient <- Small, op reduced <- Small.reduced, op poly_of <- Small.poly_of
  proof * by done.

lemma small_twiddles : SmallLayers.has_twiddles 7 sMALL_TWIDDLES.
proof. by apply SmallLayers.computed_twiddles; rewrite /twiddle_word; congr; cbv delta. qed.

lemma small_inverse_twiddles : SmallLayers.has_twiddles 8778 sMALL_INVERSE_TWIDDLES.
proof. by apply SmallLayers.computed_twiddles; rewrite /twiddle_word; congr; cbv delta. qed.

lemma lanes32_ntt_small_correct f0 :
  phoare [M.lanes32_ntt_small : f = f0 /\ Small.reduced f ==>
    Small.reduced res /\ Small.poly_of res = Small.Rq.ntt (Small.poly_of f0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call forward_transform_ll; auto.
by proc; call (SmallLayers.forward_transform_h f0); wp; skip => &m [-> ->]; rewrite small_twiddles.
qed.

lemma lanes32_inverse_ntt_small_correct f0 :
  phoare [M.lanes32_inverse_ntt_small : f = f0 /\ Small.reduced f ==>
    Small.reduced res /\ Small.poly_of res = Small.Rq.inverse_ntt (Small.poly_of f0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call inverse_transform_ll; auto.
by proc; call (SmallLayers.inverse_transform_h f0); wp; skip => &m [-> ->]; rewrite small_inverse_twiddles.
qed.

lemma lanes32_multiply_add_small_correct h0 f0 g0 :
  phoare [M.lanes32_multiply_add_small : h = h0 /\ f = f0 /\ g = g0 /\
    Small.reduced h /\ Small.reduced f /\ Small.reduced g ==>
    Small.reduced res /\ Small.poly_of res =
      Small.Rq.add (Small.poly_of h0) (Small.Rq.ntt_mul (Small.poly_of f0) (Small.poly_of g0))] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call multiply_add_ll; auto.
by proc; call (SmallLayers.multiply_add_h h0 f0 g0); wp; skip => &m /= [#] 3!-> 3!->.
qed.

lemma lanes32_ntt_small_witness : exists f, Small.reduced f by exact SmallLayers.some_reduced.
lemma lanes32_inverse_ntt_small_witness : exists f, Small.reduced f by exact SmallLayers.some_reduced.
lemma lanes32_multiply_add_small_witness : exists f, Small.reduced f by exact SmallLayers.some_reduced.

(* ---- The large prime ---- *)

clone Ntt1024Layers as LargeLayers with
  op q <- 536856577, op root <- 127625803, op shift_ <- 27, op inverse_root <- 13425751,
  theory Quotient <- Large, op reduced <- Large.reduced, op poly_of <- Large.poly_of
  proof * by done.

lemma large_twiddles : LargeLayers.has_twiddles 127625803 lARGE_TWIDDLES.
proof. by apply LargeLayers.computed_twiddles; rewrite /twiddle_word; congr; cbv delta. qed.

lemma large_inverse_twiddles : LargeLayers.has_twiddles 13425751 lARGE_INVERSE_TWIDDLES.
proof. by apply LargeLayers.computed_twiddles; rewrite /twiddle_word; congr; cbv delta. qed.

lemma lanes32_ntt_large_correct f0 :
  phoare [M.lanes32_ntt_large : f = f0 /\ Large.reduced f ==>
    Large.reduced res /\ Large.poly_of res = Large.Rq.ntt (Large.poly_of f0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call forward_transform_ll; auto.
by proc; call (LargeLayers.forward_transform_h f0); wp; skip => &m [-> ->]; rewrite large_twiddles.
qed.

lemma lanes32_inverse_ntt_large_correct f0 :
  phoare [M.lanes32_inverse_ntt_large : f = f0 /\ Large.reduced f ==>
    Large.reduced res /\ Large.poly_of res = Large.Rq.inverse_ntt (Large.poly_of f0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call inverse_transform_ll; auto.
by proc; call (LargeLayers.inverse_transform_h f0); wp; skip => &m [-> ->]; rewrite large_inverse_twiddles.
qed.

lemma lanes32_multiply_add_large_correct h0 f0 g0 :
  phoare [M.lanes32_multiply_add_large : h = h0 /\ f = f0 /\ g = g0 /\
    Large.reduced h /\ Large.reduced f /\ Large.reduced g ==>
    Large.reduced res /\ Large.poly_of res =
      Large.Rq.add (Large.poly_of h0) (Large.Rq.ntt_mul (Large.poly_of f0) (Large.poly_of g0))] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call multiply_add_ll; auto.
by proc; call (LargeLayers.multiply_add_h h0 f0 g0); wp; skip => &m /= [#] 3!-> 3!->.
qed.

lemma lanes32_ntt_large_witness : exists f, Large.reduced f by exact LargeLayers.some_reduced.
lemma lanes32_inverse_ntt_large_witness : exists f, Large.reduced f by exact LargeLayers.some_reduced.
lemma lanes32_multiply_add_large_witness : exists f, Large.reduced f by exact LargeLayers.some_reduced.
