(* ntt/q24_ntt.jinc and its table. *)
require import AllCore List IntDiv StdOrder BitEncoding Counters PowerMod Lanes Cells WordArrays.
require import Q24 Q24Theory Q24Arrays Q24_jazz Lanes32_modular Q24_rows.
from Jasmin require import JModel_x86.
require Lanes32_layers.
import BS2Int BitReverse.

clone import Lanes32_layers as EightRows with
  op q <- p, op shift_ <- 22, op rows <- 8, op depth <- 7, theory Zq <- Fp,
    theory Table <- BArray512
  proof *.
realize q_fits by exact p_fits.
realize shape by done.

(* ---- EasyCrypt recomputes the table ---- *)

op [opaque] twiddle_word (k : int) : int =
  power_mod 16580609 12928047 (map (fun e => k %/ 2 ^ (6 - e) %% 2 <> 0) (iotared 0 7)).

lemma twiddle_wordE k : twiddle_word k = asint (ZModpRing.exp zeta_ (bsrev 7 k)).
proof.
rewrite /twiddle_word; pose bits := List.map _ _.
have -> : bsrev 7 k = bs2int bits by rewrite /bits /bsrev /int2bs /mkseq -iotaredE.
by rewrite -computed_power inzmodK pE power_modE modz_mod.
qed.

lemma twiddles_computed :
  tWIDDLES = BArray512.of_list32 (map (fun k => W32.of_int (twiddle_word k)) (iotared 0 128)).
proof. by rewrite /twiddle_word; congr; cbv. qed.

lemma twiddles_table k : 0 <= k < 128 =>
  W32.to_uint (BArray512.get32 tWIDDLES k) = asint (ZModpRing.exp zeta_ (bsrev 7 k)).
proof.
move=> hk; rewrite twiddles_computed iotaredE BArray512.get32_of_list32.
+ by rewrite size_map size_iota.
rewrite (nth_map 0) 1:size_iota 1:hk nth_iota 1:hk; beta; rewrite add0z twiddle_wordE.
by move: (ZModpRing.exp _ _) => x; rewrite W32.to_uint_small //; have := rg_asint x; rewrite pE /#.
qed.

lemma table_twiddles : has_twiddles 12928047 tWIDDLES.
proof.
rewrite /has_twiddles /first_word /factor => layer n layer_range n_range.
have [n_small k_range] : 0 <= n < 2 ^ layer /\ 0 <= n + 2 ^ layer < 128.
+ have := IntOrder.expr_gt0 layer 2; have /= := IntOrder.ler_weexpn2l 2 _ layer 6 => //.
  by move: (2 ^ layer) n_range => /#.
by rewrite (ifF (8 = 1)) 1:// (twiddles_table _ k_range) (pmod_small _ _ n_small) addzC.
qed.

(* ---- Batches ---- *)

lemma batch_entry f l n : batch_word f l n = entry f (8 * n + l).
proof. by rewrite /batch_word /Batch.word /entry; do 2! congr; ring. qed.

lemma holds_batch (X : int -> int -> zmod) f : holds (side_by_side X) f <=>
  forall l n, 0 <= l < 8 => 0 <= n < 128 => batch_word f l n = asint (X l n).
proof.
rewrite /holds /side_by_side; split=> [fE l n l_range n_range|fE k k_range].
+ by rewrite batch_entry fE 1:/# (mulzC 8) edivz_eq // emodz_eq.
by rewrite -fE 1,2:/# batch_entry (mulzC 8) -divz_eq.
qed.

lemma weigh_h X weights0 :
  hoare [M.weigh : weights = weights0 /\ reduced_row weights0 /\ holds (side_by_side X) x ==>
    holds (side_by_side (fun l n => (row_of weights0).[n] * X l n)) res].
proof.
exlim y => y0; proc => /=; pose Y k := side_by_side (fun l n => (row_of weights0).[n] * X l n) k.
while (weights = weights0 /\ reduced_row weights0 /\ holds (side_by_side X) x /\
  Stored.written (fun k => asint (Y k)) y0 i y); last first.
+ wp; skip => &m /= [#] <- 3!-> /=; rewrite Stored.written_none /= => i y finished so_far.
  by rewrite /holds; apply (Stored.written_all _ _ _ _ so_far finished).
wp; ecall (modular_multiply_h a weight 16580609 22); wp; skip.
move=> &m /= [#] -> w_reduced xE so_far more a aE; rewrite w_reduced xE /=.
have [inside [_]] := Stored.written_next _ _ _ _ so_far more; apply => l l_range.
have k_range := inside l l_range; have [nE n_range] :
  W64.to_uint i{m} %/ 8 = (W64.to_uint i{m} + l) %/ 8 /\ 0 <= (W64.to_uint i{m} + l) %/ 8 < 128.
+ by move: so_far k_range l_range; rewrite /written => -[+ _]; clear; smt().
move: xE (aE l l_range) (row_wordE _ _ w_reduced n_range); rewrite /holds => xE.
rewrite Stored.entry_get256 // cell_broadcast // W64.shr_div //= xE // nE /row_word /Row.word.
by move=> + weightE; rewrite weightE -pE p_fits !gtp_asint -mulE ZModpRing.mulrC; apply.
qed.

(* ---- The transform ---- *)

lemma stages_of (F : int -> poly) :
  are_stages 12928047 (fun layer l => stage 128 zeta_tree layer (F l)).
proof.
rewrite /are_stages /factor /= => layer l n layer_range n_range; rewrite -/zeta_ -zeta_twiddle.
by have /= := stage_layer 7 128 zeta_tree layer (F l) n zeta_roots dvd_n layer_range; apply.
qed.

equiv same_layer : M.forward_layer ~ Layers.forward_layer : ={arg} ==> ={res}.
proof. by sim. qed.

equiv same_layers : M.forward_layers ~ Layers.forward_layers : ={arg} ==> ={res}.
proof. by sim. qed.

lemma batch_ntt_h f0 weights0 :
  hoare [M.batch_ntt : f = f0 /\ weights = weights0 /\ reduced_batch f /\ reduced_row weights ==>
    reduced_batch res /\
    forall l, 0 <= l < 8 => row_in res l = ntt (entrywise (row_of weights0) (row_in f0 l))].
proof.
(* The weighted rows are stage 0, and stage 7 is their transform. *)
pose F l := entrywise (row_of weights0) (row_in f0 l).
pose S layer l := stage 128 zeta_tree layer (F l).
proc => /=; seq 3 : (#pre /\ has_twiddles 12928047 table).
+ by wp; skip => &m pre; split; last exact table_twiddles.
call (: start = 1 /\ p = Q24.p /\ shift = 22 /\ are_stages 12928047 S /\
  has_twiddles 12928047 table /\ holds (side_by_side (S 1)) f ==> holds (side_by_side (S 7)) res).
+ by conseq same_layers (forward_layers_h 12928047 S 1 _ _) => // &m pre; exists arg{m}.
call (: layer = 0 /\ p = Q24.p /\ shift = 22 /\ are_stages 12928047 S /\
  has_twiddles 12928047 table /\ holds (side_by_side (S 0)) x ==> holds (side_by_side (S 1)) res).
+ by conseq same_layer (forward_layer_h 12928047 S 0) => // &m pre; exists arg{m}.
call (weigh_h (fun l n => (row_in f0 l).[n]) weights0); skip => &m /= [#] 2!-> f_reduced -> ->.
rewrite (stages_of F) pE /=; split=> [|_ x /holds_batch /= xE].
+ by apply holds_batch => l n; apply batch_wordE.
split=> [|_ y -> /= r /holds_batch rE].
+ apply holds_batch => l n l_range n_range.
  by rewrite xE // /S stage_first 2:size_entrywise // get_entrywise.
apply (row_inP r (fun l => ntt (F l))) => [l|l n l_range n_range] /=; first exact size_ntt.
by rewrite rE // /S; have /= -> := stage_last (F l) n 0.
qed.

lemma batch_ntt_ll : islossless M.batch_ntt.
proof.
proc; call (: true ==> true).
+ by conseq same_layers forward_layers_ll => // &m _; exists arg{m}.
call (: true ==> true); first by conseq same_layer forward_layer_ll => // &m _; exists arg{m}.
call (: true ==> true); last by auto.
proc; while true (1024 - W64.to_uint i); last by auto => /> i; apply has_arrived.
by move=> z; inline *; auto => /> &m /comes_nearer; apply.
qed.
