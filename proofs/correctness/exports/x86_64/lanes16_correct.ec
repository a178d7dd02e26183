(* The exports of lanes16.jazz. *)
require import AllCore List IntDiv Q3329 Lanes16Blocks Lanes16_jazz Word_arithmetic Field_packing.
from Jasmin require import JModel_x86.

lemma lanes16_add_multiple_correct f0 g0 k0 :
  phoare [M.lanes16_add_multiple : f = f0 /\ g = g0 /\ factor = k0 ==>
    words_of res = add_multiple (W16.to_uint (BArray2.get16 k0 0)) (words_of f0) (words_of g0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call add_multiple_ll; auto.
by proc; call (add_multiple_h f0 g0 k0); auto.
qed.

lemma lanes16_scale_correct f0 k0 :
  phoare [M.lanes16_scale : f = f0 /\ constants = k0 ==>
    words_of res = scale (constant k0 0) (constant k0 1) (constant k0 2) (words_of f0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call scale_ll; auto.
by proc; call (scale_h f0 k0); auto.
qed.

lemma lanes16_binomial_correct f0 e :
  phoare [M.lanes16_binomial : f = f0 /\ is_width e width ==>
    words_of res = binomial e (words_of f0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call binomial_ll; auto.
by proc; call (binomial_h f0 e); auto.
qed.

lemma lanes16_binomial_witness : exists e width, is_width e width.
proof. by exists 0 (BArray8.set64 witness 0 W64.zero); rewrite /is_width BArray8.get_set64E. qed.

lemma lanes16_pack_correct f0 w :
  phoare [M.lanes16_pack : f = f0 /\ is_field_width w width ==>
    byte_decode w (BArray512.to_list res) = map (fun x => x %% 2 ^ w) (words_of f0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call pack_ll; auto.
by proc; call (pack_h f0 w); auto.
qed.

lemma lanes16_pack_witness : exists w width, is_field_width w width.
proof. by exists 1 (BArray8.set64 witness 0 W64.one); rewrite /is_field_width BArray8.get_set64E. qed.

lemma lanes16_unpack_correct p w :
  phoare [M.lanes16_unpack : packed = p /\ is_field_width w width ==>
    words_of res = byte_decode w (BArray512.to_list p)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call unpack_ll; auto.
by proc; call (unpack_h p w); auto.
qed.

lemma lanes16_unpack_witness : exists w width, is_field_width w width.
proof. exact lanes16_pack_witness. qed.
