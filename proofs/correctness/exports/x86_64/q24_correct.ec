(* The exports of q24.jazz. *)
require import AllCore List IntDiv Q24 Q24Arrays Q24_jazz Q24_rows Q24_ntt.

lemma q24_ntt_correct f0 weights0 :
  phoare [M.q24_ntt : f = f0 /\ weights = weights0 /\ reduced_batch f /\ reduced_row weights ==>
    reduced_batch res /\
    forall l, 0 <= l < 8 => row_in res l = ntt (entrywise (row_of weights0) (row_in f0 l))] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; wp; call batch_ntt_ll; auto.
by proc; wp; call (batch_ntt_h f0 weights0); auto.
qed.

lemma q24_ntt_witness : exists f weights, reduced_batch f /\ reduced_row weights.
proof. by exists zero_batch zero_row; rewrite reduced_zero_batch reduced_zero_row. qed.

lemma q24_multiply_add_correct h0 f0 g0 :
  phoare [M.q24_multiply_add :
    h = h0 /\ f = f0 /\ g = g0 /\ reduced_row h /\ reduced_row f /\ reduced_row g ==>
    reduced_row res /\ row_of res = add (row_of h0) (entrywise (row_of f0) (row_of g0))] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call row_multiply_add_ll; auto.
by proc; call (row_multiply_add_h h0 f0 g0); auto.
qed.

lemma q24_multiply_add_witness : exists h f g, reduced_row h /\ reduced_row f /\ reduced_row g.
proof. by exists zero_row zero_row zero_row; rewrite reduced_zero_row. qed.

lemma q24_in_range_correct f0 :
  phoare [M.q24_in_range : f = f0 ==>
    forall i, 0 <= i < 128 => row_word res i = if row_word f0 i < p then 2 ^ 32 - 1 else 0] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call row_in_range_ll; auto.
by proc; call (row_in_range_h f0); auto.
qed.

lemma q24_divide_by_3_correct f0 :
  phoare [M.q24_divide_by_3 : f = f0 ==> forall i, 0 <= i < 128 =>
    row_word res.`1 i = row_word f0 i %% 2 ^ 16 %/ 3 /\
    row_word res.`2 i = row_word f0 i %% 2 ^ 16 %% 3] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call row_divide_by_3_ll; auto.
by proc; call (row_divide_by_3_h f0); auto.
qed.
