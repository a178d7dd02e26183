(* ntt/ntt32.jinc and its table: each layer takes eight rows from one stage to the next. *)
require import AllCore List IntDiv StdOrder BitEncoding Counters PowerMod.
require import Fp24 Fp24Theory Lanes Cells P24 P24Facts Q24_jazz Lanes32.
from Jasmin require import JModel_x86.
import BS2Int BitReverse.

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
by move: (ZModpRing.exp _ _) => x; rewrite W32.to_uint_small //; have /# := asint_range x.
qed.

(* ---- Batches and counters ---- *)

(* The first `count` entries of x are written: entry i of row l is X l i. *)
op [opaque smt_opaque] filled (count : int) (X : int -> int -> zmod) (x : BArray4096.t) : bool =
  forall i, 0 <= i < count => residues (fun l => X l i) (BArray4096.get256 x i).

lemma filled_none X x : filled 0 X x.
proof. by rewrite /filled /#. qed.

lemma filled_get X x i :
  filled 128 X x => 0 <= i < 128 => residues (fun l => X l i) (BArray4096.get256 x i).
proof. by rewrite /filled => + ?; apply. qed.

lemma filled_set count X Y x w : 0 <= count < 128 => filled count X x => residues Y w =>
  (forall l, X l count = Y l) => filled (count + 1) X (BArray4096.set256 x count w).
proof.
rewrite /filled => ? xE wE same i ?; rewrite BArray4096.get_set256E 1,2:/#.
case: (count = i) => [<-|?]; last by apply xE => /#.
by have -> : (fun l => X l count) = Y by apply fun_ext.
qed.

lemma filledE X x : filled 128 X x <=>
  forall l i, 0 <= l < 8 => 0 <= i < 128 => batch_word x l i = asint (X l i).
proof.
rewrite /filled /residues /=; split=> [xE l i ? ?|xE i ? l ?]; first by rewrite -batch_get // xE.
by rewrite batch_get // xE.
qed.

lemma counter_below i limit : 0 <= i <= 128 => 0 <= limit <= 128 =>
  (W64.of_int i \ult W64.of_int limit) = (i < limit).
proof. by move=> ? ?; rewrite ultE !W64.to_uint_small /#. qed.

lemma entry_offset i : W64.of_int i `<<` W8.of_int 5 = W64.of_int (32 * i).
proof. by rewrite W64.shl_shlw // W64.shlMP // mulzC. qed.

(* ---- The weights ---- *)

lemma ntt32_weigh_h X weights0 :
  hoare [M.ntt32_weigh : weights = weights0 /\ reduced_row weights0 /\ filled 128 X x ==>
    filled 128 (fun l i => (row_of weights0).[i] * X l i) res].
proof.
proc => /=; pose Y l i := (row_of weights0).[i] * X l i.
while (#pre /\ exists n, i = W64.of_int n /\ 0 <= n <= 128 /\ filled n Y y); last first.
+ wp; skip => &m pre; rewrite power_of_two //= pre /=.
  split=> [|i y exit_ [n] [iE [hn yE]]]; first by exists 0; rewrite filled_none.
  by move: exit_; rewrite iE counter_below // => ?; have <- : n = 128 by smt().
elim* => n; wp; call (lanes_multiply_h (fun l => X l n) (fun _ => (row_of weights0).[n])).
wp; skip => &m [#] -> reduced xE -> ? ? yE; rewrite power_of_two //= counter_below // => ?.
have hn : 0 <= n < 128 by done.
rewrite entry_offset !W64.to_uint_small 1,2:/# filled_get //= reduced xE /=.
split=> [|_ w wE].
+ by rewrite /residues => l ?; rewrite cell_broadcast //= -row_wordE // /row_word /Row.word.
exists (n + 1); do 2! (split; first smt()).
by apply (filled_set _ _ _ _ _ hn yE wE) => l; apply ZModpRing.mulrC.
qed.

(* ---- One layer ---- *)

lemma twiddle_residues layer i : 0 <= layer < 7 => 0 <= i < 64 =>
  residues (fun _ => twiddle zeta_tree layer i)
    (VPBROADCAST_8u32 (BArray512.get32 tWIDDLES (W64.to_uint
      ((W64.of_int i `&` W64.of_int ((1 `<<` layer) - 1)) + W64.of_int (1 `<<` layer))))).
proof.
move=> [? ?] ?; have : 0 <= 2 ^ layer + i %% 2 ^ layer < 128.
+ have := IntOrder.expr_gt0 layer 2; have /= := IntOrder.ler_weexpn2l 2 _ layer 6 => //.
  by move: (2 ^ layer) => /#.
rewrite power_of_two // W64.and_mod // (W64.to_uint_small i) 1:/# -W64.of_intD (addzC (_ %% _)).
rewrite zeta_twiddle; move: (2 ^ layer + _) => k hk; rewrite W64.to_uint_small 1:/#.
by rewrite /residues => l ?; rewrite cell_broadcast // twiddles_table.
qed.

abbrev stages (F : int -> poly) (layer : int) = fun l => stage 128 zeta_tree layer (F l).

(* The byte offsets at which butterfly n reads and writes. *)
lemma butterfly_offsets n : 0 <= n < 64 => let offset = W64.of_int n `<<` W8.of_int 5 in
  W64.to_uint offset = 32 * n /\
  W64.to_uint (offset + W64.of_int 2048) = 32 * (n + 64) /\
  W64.to_uint (W64.of_int 2 * offset) = 32 * (2 * n) /\
  W64.to_uint (W64.of_int 2 * offset + W64.of_int 32) = 32 * (2 * n + 1).
proof. by move=> ?; rewrite entry_offset /= !W64.of_uintK /= /#. qed.

lemma butterfly_stored F layer n y total difference : 0 <= layer < 7 => 0 <= n < 64 =>
  let low = fun l => stages F layer l n in
  let high = fun l => stages F layer l (n + 64) * twiddle zeta_tree layer n in
  residues (fun l => low l + high l) total => residues (fun l => low l - high l) difference =>
  filled (2 * n) (stages F (layer + 1)) y =>
  filled (2 * (n + 1)) (stages F (layer + 1))
    (BArray4096.set256 (BArray4096.set256 y (2 * n) total) (2 * n + 1) difference).
proof.
move=> range hn; have [even odd] : 0 <= 2 * n < 128 /\ 0 <= 2 * n + 1 < 128 by smt().
have -> : 2 * (n + 1) = 2 * n + 1 + 1 by ring.
move=> /= totalE differenceE yE.
have butterfly := stage_layer 7 128 zeta_tree layer.
apply (filled_set _ _ _ _ _ odd _ differenceE); first apply (filled_set _ _ _ _ _ even yE totalE).
+ move=> l /=; have /= [-> _] := butterfly (F l) n zeta_roots dvd_n range hn.
  by rewrite ZModpRing.mulrC.
move=> l /=; have /= [_ ->] := butterfly (F l) n zeta_roots dvd_n range hn.
by rewrite ZModpRing.mulrC.
qed.

lemma ntt32_layer_h (F : int -> poly) layer0 :
  hoare [M.ntt32_layer : layer = layer0 /\ 0 <= layer0 < 7 /\ filled 128 (stages F layer0) x ==>
    filled 128 (stages F (layer0 + 1)) res].
proof.
proc => /=; pose X := stages F layer0; pose Y := stages F (layer0 + 1).
pose W := twiddle zeta_tree layer0.
pose has_twiddles (t : BArray512.t) := forall i, 0 <= i < 64 => residues (fun _ => W i)
  (VPBROADCAST_8u32 (BArray512.get32 t (W64.to_uint
    ((W64.of_int i `&` W64.of_int ((1 `<<` layer0) - 1)) + W64.of_int (1 `<<` layer0))))).
while (#pre /\ has_twiddles twiddles /\
  exists n, i = W64.of_int n /\ 0 <= n <= 64 /\ filled (2 * n) Y y); last first.
+ seq 2 : (#pre /\ has_twiddles twiddles).
  - by wp; skip => &m [-> [range xE]]; split=> [//|i]; apply twiddle_residues.
  wp; skip => &m [pre table]; rewrite power_of_two //= pre table /=.
  split=> [|i y exit_ [n] [iE [hn yE]]]; first by exists 0; rewrite filled_none.
  by move: exit_ yE; rewrite iE counter_below 1:/# // => ?; have -> : n = 64 by smt().
elim* => n; wp; call (lanes_subtract_h (fun l => X l n) (fun l => X l (n + 64) * W n)).
call (lanes_add_h (fun l => X l n) (fun l => X l (n + 64) * W n)).
call (lanes_multiply_h (fun l => X l (n + 64)) (fun _ => W n)); wp; skip.
move=> &m [[[-> [range xE]] [table [-> [bounds yE]]]]].
rewrite (power_of_two 7) 1:// /= counter_below 2:// => [|more]; first by move: bounds; clear; smt().
have [hn [low [high next]]] : 0 <= n < 64 /\ 0 <= n < 128 /\ 0 <= n + 64 < 128 /\ 0 <= n + 1 <= 64.
+ by move: bounds more; clear; smt().
have /= [#] 4!-> := butterfly_offsets n hn.
rewrite (table n hn) (filled_get X _ _ xE low) (filled_get X _ _ xE high) range xE table /=.
move=> product -> /= total totalE difference differenceE; exists (n + 1); rewrite next /=.
exact (butterfly_stored F layer0 n _ _ _ range hn totalE differenceE yE).
qed.

(* ---- The transform ---- *)

lemma q24_ntt_h f0 weights0 :
  hoare [M.q24_ntt : f = f0 /\ weights = weights0 /\ reduced_batch f /\ reduced_row weights ==>
    reduced_batch res /\
    forall l, 0 <= l < 8 => row_in res l = ntt (entrywise (row_of weights0) (row_in f0 l))].
proof.
pose F l := entrywise (row_of weights0) (row_in f0 l).
conseq (: _ ==> filled 128 (stages F 7) res).
+ move=> &m _ r /filledE rE; apply (row_inP r (fun l => ntt (F l))) => [l|l i ? ?] /=.
  - exact size_ntt.
  by rewrite rE //=; have /= -> := stage_last (F l) i 0.
proc; call (: f = f0 /\ weights = weights0 /\ reduced_batch f /\ reduced_row weights ==>
  filled 128 (stages F 7) res); last by auto.
proc => /=; while (inc = 3 /\ 0 <= pair <= 3 /\ filled 128 (stages F (2 * pair + 1)) values).
+ wp; ecall (ntt32_layer_h F (2 * pair + 2)); ecall (ntt32_layer_h F (2 * pair + 1)).
  skip => &m [#] -> ? ? valuesE ? /=; rewrite valuesE /=; split=> [/#|_ x ->] /=.
  by split=> [/#|_ y]; rewrite mulzDr /= => -> /#.
wp; call (ntt32_layer_h F 0); call (ntt32_weigh_h (fun l i => (row_in f0 l).[i]) weights0).
wp; skip => &m [#] 2!-> reduced -> /=; split=> [|_ x /filledE /= xE].
+ by apply filledE => l i; apply batch_wordE.
split=> [|_ y -> /= pair z ? [?]]; last by have -> : pair = 3 by smt().
apply filledE => l i ? ? /=.
by rewrite xE // stage_first 2:size_entrywise // get_entrywise.
qed.

(* ---- Termination ---- *)

lemma counter_advances (i : W64.t) limit :
  i \ult limit => W64.to_uint (i + W64.one) = W64.to_uint i + 1.
proof.
have := W64.to_uint_cmp i; have := W64.to_uint_cmp limit.
by rewrite ultE to_uintD /= /#.
qed.

lemma ntt32_weigh_ll : islossless M.ntt32_weigh.
proof.
proc; while true (128 - W64.to_uint i); last first.
+ by wp; skip => &m _; rewrite power_of_two //= => i; rewrite ultE /= /#.
move=> z; wp; call lanes_multiply_ll; wp; skip => &m [+ <-].
by rewrite power_of_two //= => /counter_advances -> /#.
qed.

lemma ntt32_layer_ll : islossless M.ntt32_layer.
proof.
proc; while true (64 - W64.to_uint i); last first.
+ by wp; skip => &m _; rewrite power_of_two //= => i; rewrite ultE /= /#.
move=> z; wp; call lanes_subtract_ll; call lanes_add_ll; call lanes_multiply_ll.
by wp; skip => &m [+ <-]; rewrite power_of_two //= => /counter_advances -> /#.
qed.

lemma q24_ntt_ll : islossless M.q24_ntt.
proof.
proc; inline M.ntt32; wp; while true (inc - pair).
+ by move=> z; wp; do 2! call ntt32_layer_ll; skip => /#.
by wp; call ntt32_layer_ll; call ntt32_weigh_ll; auto => /#.
qed.

lemma q24_ntt_correct f0 weights0 :
  phoare [M.q24_ntt : f = f0 /\ weights = weights0 /\ reduced_batch f /\ reduced_row weights ==>
    reduced_batch res /\
    forall l, 0 <= l < 8 => row_in res l = ntt (entrywise (row_of weights0) (row_in f0 l))] = 1%r.
proof. by conseq q24_ntt_ll (q24_ntt_h f0 weights0). qed.

lemma q24_ntt_witness : exists f weights, reduced_batch f /\ reduced_row weights.
proof. by exists zero_batch zero_row; rewrite reduced_zero_batch reduced_zero_row. qed.
