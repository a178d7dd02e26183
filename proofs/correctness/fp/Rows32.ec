(* fp/rows32.jinc, and the three exports that work on a row entry by entry. *)
require import AllCore List IntDiv Fp24 Fp24Theory Lanes Cells P24 P24Facts Q24_jazz Lanes32.
from Jasmin require import JModel_x86.

lemma vectors_in_row : (1 `<<` 7) %/ 8 = 16.
proof. by rewrite /(`<<`). qed.

(* ---- Multiply and add ---- *)

lemma row_residues f i : reduced_row f => 0 <= i < 16 =>
  residues (fun l => (row_of f).[8 * i + l]) (BArray512.get256 f i).
proof. by move=> ? ?; rewrite /residues => l ?; rewrite row_get // row_wordE // /#. qed.

lemma row_multiply_add_h h0 f0 g0 :
  hoare [M.row_multiply_add :
    h = h0 /\ f = f0 /\ g = g0 /\ reduced_row h /\ reduced_row f /\ reduced_row g ==>
    reduced_row res /\ row_of res = add (row_of h0) (entrywise (row_of f0) (row_of g0))].
proof.
proc => /=; pose result := add (row_of h0) (entrywise (row_of f0) (row_of g0)).
pose at_ f i l := (row_of f).[8 * i + l].
while (f = f0 /\ g = g0 /\ inc = 16 /\ 0 <= i <= 16 /\
  reduced_row h0 /\ reduced_row f0 /\ reduced_row g0 /\
  (forall k, 0 <= k < 8 * i => row_word h k = asint result.[k]) /\
  (forall k, 8 * i <= k => row_word h k = row_word h0 k)); last first.
+ wp; skip => &m [#] 3!-> hh hf hg; rewrite vectors_in_row hh hf hg /=.
  split=> [|h i ? [#] _ ? hE _]; first by clear; smt().
  by apply row_ofP => [|k ?]; [apply size_add | apply hE => /#].
exlim i => i0; wp; call (lanes_add_h (at_ h0 i0) (fun l => at_ f0 i0 l * at_ g0 i0 l)).
wp; call (lanes_multiply_h (at_ f0 i0) (at_ g0 i0)); wp; skip.
move=> &m [#] <- 3!-> ? ? hh hf hg new old ?; have hi : 0 <= i0 < 16 by smt().
split=> [|_ product productE]; first by split; apply row_residues.
split=> [|_ total]; first split=> //.
+ by rewrite /residues => l ? /=; rewrite row_get // old 1:/# row_wordE // /#.
rewrite /residues hh hf hg => /= totalE; split; first smt().
split=> [|k ?]; last by rewrite row_unchanged // old /#.
apply (row_extend (fun k => asint result.[k])) => // l ? /=.
by rewrite totalE // /result get_add 1:/# get_entrywise 1:/#.
qed.

lemma q24_multiply_add_ll : islossless M.q24_multiply_add.
proof.
proc; inline M.row_multiply_add; wp; while true (inc - i); last by auto => /#.
by move=> z; wp; call lanes_add_ll; wp; call lanes_multiply_ll; auto => /#.
qed.

lemma q24_multiply_add_correct h0 f0 g0 :
  phoare [M.q24_multiply_add :
    h = h0 /\ f = f0 /\ g = g0 /\ reduced_row h /\ reduced_row f /\ reduced_row g ==>
    reduced_row res /\ row_of res = add (row_of h0) (entrywise (row_of f0) (row_of g0))] = 1%r.
proof.
conseq q24_multiply_add_ll (: _ ==> _) => //.
by proc; call (row_multiply_add_h h0 f0 g0); wp; skip.
qed.

lemma q24_multiply_add_witness : exists h f g, reduced_row h /\ reduced_row f /\ reduced_row g.
proof. by exists zero_row zero_row zero_row; rewrite reduced_zero_row. qed.

(* ---- The range check ---- *)

lemma q24_in_range_h f0 :
  hoare [M.q24_in_range : f = f0 ==>
    forall i, 0 <= i < 128 => row_word res i = if row_word f0 i < p then 2 ^ 32 - 1 else 0].
proof.
pose verdict k := if row_word f0 k < p then 2 ^ 32 - 1 else 0.
proc; call (: f = f0 ==> forall k, 0 <= k < 128 => row_word res k = verdict k); last first.
+ by wp; skip => &m -> /= r rE i /rE ->; rewrite /verdict.
proc => /=.
while (f = f0 /\ inc = 16 /\ largest = VPBROADCAST_8u32 lARGEST_RESIDUE /\ 0 <= i <= 16 /\
  forall k, 0 <= k < 8 * i => row_word verdicts k = verdict k); last first.
+ by wp; skip => &m ->; rewrite vectors_in_row /=; move: verdict => verdict /#.
wp; skip => &m [#] 3!-> ? ? verdictsE ? /=; split; first smt().
apply (row_extend verdict) => // l ?.
by rewrite cell_equal // cell_min // cell_constant // row_get // /verdict pE /= /#.
qed.

lemma q24_in_range_ll : islossless M.q24_in_range.
proof. by proc; inline *; wp; while true (inc - i); auto => /#. qed.

lemma q24_in_range_correct f0 :
  phoare [M.q24_in_range : f = f0 ==>
    forall i, 0 <= i < 128 => row_word res i = if row_word f0 i < p then 2 ^ 32 - 1 else 0] = 1%r.
proof. by conseq q24_in_range_ll (q24_in_range_h f0). qed.

(* ---- Division by 3 ---- *)

lemma one_third v : 0 <= v < 65536 => v * 43691 %% 4294967296 %/ 131072 = v %/ 3.
proof. by move=> ?; rewrite pmod_small /#. qed.

lemma lanes_divide_by_3_h a0 :
  hoare [M.lanes_divide_by_3 : a = a0 ==> forall l, 0 <= l < 8 =>
    cell res.`1 l = cell a0 l %% 2 ^ 16 %/ 3 /\ cell res.`2 l = cell a0 l %% 2 ^ 16 %% 3].
proof.
proc; wp; skip => &m -> /= l hl.
rewrite cell_sub // cell_mul // cell_shr // cell_mul // (cell_mask 16) ?cell_constant //=.
have : 0 <= cell a0 l %% 65536 < 65536 by smt().
move: (cell a0 l %% 65536) => v ?; rewrite one_third //= (pmod_small (_ * 3)) 1:/#.
by rewrite pmod_small /#.
qed.

lemma row_divide_by_3_h f0 :
  hoare [M.row_divide_by_3 : f = f0 ==> forall i, 0 <= i < 128 =>
    row_word res.`1 i = row_word f0 i %% 2 ^ 16 %/ 3 /\
    row_word res.`2 i = row_word f0 i %% 2 ^ 16 %% 3].
proof.
pose Q k := row_word f0 k %% 2 ^ 16 %/ 3; pose R k := row_word f0 k %% 2 ^ 16 %% 3.
proc => /=; while (f = f0 /\ inc = 16 /\ 0 <= i <= 16 /\
  (forall k, 0 <= k < 8 * i => row_word quotients k = Q k) /\
  (forall k, 0 <= k < 8 * i => row_word remainders k = R k)); last first.
+ wp; skip => &m ->; rewrite vectors_in_row /=; split=> [|i q r ? [#] _ _ qE rE k ?].
  - by clear; smt().
  by rewrite qE 1:/# rE 1:/#.
wp; ecall (lanes_divide_by_3_h a); wp; skip => &m [#] 2!-> ? ? qE rE ? /= result resultE.
have hi : 0 <= i{m} < 16 by smt().
split; first by move: hi; clear; smt().
split; [apply (row_extend Q) | apply (row_extend R)] => // l hl.
+ by have [-> _] := resultE l hl; rewrite row_get.
by have [_ ->] := resultE l hl; rewrite row_get.
qed.

lemma q24_divide_by_3_ll : islossless M.q24_divide_by_3.
proof. by proc; inline *; wp; while true (inc - i); auto => /#. qed.

lemma q24_divide_by_3_correct f0 :
  phoare [M.q24_divide_by_3 : f = f0 ==> forall i, 0 <= i < 128 =>
    row_word res.`1 i = row_word f0 i %% 2 ^ 16 %/ 3 /\
    row_word res.`2 i = row_word f0 i %% 2 ^ 16 %% 3] = 1%r.
proof.
conseq q24_divide_by_3_ll (: _ ==> _) => //.
by proc; call (row_divide_by_3_h f0); wp; skip.
qed.
