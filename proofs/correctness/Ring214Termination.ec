(* Every procedure of q214.jazz terminates: each loop counts up to a constant. *)
require import AllCore IntDiv Q214_jazz.
from Jasmin require import JModel_x86.

(* The variant of a loop on a 64-bit counter. *)
lemma counts_up (n : W64.t) step limit : n \ult W64.of_int limit => 0 < step <= 8192 =>
  0 <= limit <= 8192 => limit - to_uint (n + W64.of_int step) < limit - to_uint n.
proof. by have := W64.to_uint_cmp n; rewrite ultE to_uintD !of_uintK /= /#. qed.

lemma counted (n : W64.t) limit :
  0 <= limit <= 8192 => limit - to_uint n <= 0 => !(n \ult W64.of_int limit).
proof. by rewrite ultE of_uintK /= /#. qed.

(* ---- fp ---- *)

lemma spill_ll : islossless M.spill.
proof. by proc; while true (8 - k); auto => /#. qed.

lemma add_ll : islossless M.add.
proof. by proc; while true (8 - k); auto => /#. qed.

lemma product_ll : islossless M.product.
proof.
proc; while true (inc - k); last by auto => /#.
by move=> z; wp; while true (8 - i); auto => /#.
qed.

lemma propagate_ll : islossless M.propagate.
proof. by proc; while true (inc - k); auto => /#. qed.

lemma carry_out_ll : islossless M.carry_out.
proof. by proc; while true (8 - k); auto => /#. qed.

lemma subtract_ll : islossless M.subtract.
proof. by proc; while true (8 - k); [auto => /# | wp; call add_ll; auto => /#]. qed.

lemma fold_columns_ll : islossless M.fold_columns.
proof. by proc; while true (inc - k); auto => /#. qed.


lemma fold_top_ll : islossless M.fold_top.
proof. by islossless. qed.

lemma loosen_ll : islossless M.loosen.
proof. by proc; call propagate_ll; call fold_top_ll; call propagate_ll. qed.

lemma reduce_ll : islossless M.reduce.
proof. by proc; call loosen_ll; call fold_columns_ll; auto. qed.

lemma multiply_ll : islossless M.multiply.
proof. by proc; call reduce_ll; call product_ll; auto. qed.

lemma canonical_ll : islossless M.canonical.
proof.
proc; inline M.times_delta; wp; call propagate_ll; wp.
by call carry_out_ll; call fold_top_ll.
qed.

lemma load_quad_ll : islossless M.load_quad.
proof. by proc; inline *; while true (8 - k); auto => /#. qed.

lemma store_quad_ll : islossless M.store_quad.
proof. by proc; inline *; while true (8 - k); auto => /#. qed.

lemma load_alternate_ll : islossless M.load_alternate.
proof. by proc; inline *; while true (8 - k); auto => /#. qed.

lemma store_pairs_ll : islossless M.store_pairs.
proof. by proc; inline *; while true (8 - k); auto => /#. qed.

lemma normalize_ll : islossless M.normalize.
proof.
proc; while true (256 - to_uint n); last by auto; smt(counted).
move=> z; wp; call store_quad_ll; call canonical_ll; call load_quad_ll.
by auto; smt(counts_up).
qed.

lemma q214_add_ll : islossless M.q214_add.
proof.
by proc; call normalize_ll; while true (8192 - to_uint offset); auto => /=; smt(counts_up counted).
qed.

(* ---- ntt ---- *)

lemma forward_layer_ll : islossless M.forward_layer.
proof.
proc; inline M.twiddles; while true (128 - to_uint n); last by auto => /=; smt(counted).
move=> z; wp; call store_pairs_ll; wp; call subtract_ll; call load_quad_ll; call spill_ll.
call add_ll; call load_quad_ll; call spill_ll; call multiply_ll; call load_quad_ll.
by auto => /=; smt(counts_up).
qed.

lemma interleave_ll : islossless M.interleave_0.
proof.
proc; while true (128 - to_uint n); last by auto => /=; smt(counted).
move=> z; wp; call store_pairs_ll; wp; call load_quad_ll; wp; call spill_ll; call load_quad_ll.
by auto => /=; smt(counts_up).
qed.

lemma inverse_layer_ll : islossless M.inverse_layer.
proof.
proc; inline M.twiddles; while true (128 - to_uint n); last by auto => /=; smt(counted).
move=> z; wp; call store_quad_ll; wp; call multiply_ll; wp; call subtract_ll.
call load_alternate_ll; call store_quad_ll; call loosen_ll; call add_ll; call load_alternate_ll.
by call spill_ll; call load_alternate_ll; auto => /=; smt(counts_up).
qed.

lemma separate_ll : islossless M.separate.
proof.
proc; while true (128 - to_uint n); last by auto => /=; smt(counted).
move=> z; do 2! (wp; call store_quad_ll; wp; call multiply_ll; call load_alternate_ll).
by auto => /=; smt(counts_up).
qed.

lemma q214_ntt_ll : islossless M.q214_ntt.
proof.
proc; call normalize_ll; call interleave_ll; while true (7 - layer); last by auto => /#.
move=> z; inline M.layer_schedule; sp.
by if; wp; call forward_layer_ll; auto => /#.
qed.

lemma q214_inverse_ntt_ll : islossless M.q214_inverse_ntt.
proof.
proc; call normalize_ll; while true (7 - done_0); last by wp; call separate_ll; auto => /#.
move=> z; inline M.layer_schedule; sp.
by if; wp; call inverse_layer_ll; auto => /#.
qed.

lemma gather_ll : islossless M.gather.
proof.
proc; inline *; while true (8192 - to_uint target); last by auto => /=; smt(counted).
by move=> z; wp; while true (8 - k); auto => /=; smt(counts_up).
qed.

lemma operand_ll : islossless M.operand.
proof. by proc; while true (inc - k); auto => /#. qed.

lemma accumulate_ll : islossless M.accumulate.
proof.
proc; while true (inc - i); last by auto => /#.
by move=> z; wp; while true (inc_0 - j); auto => /#.
qed.

lemma block_dot_ll : islossless M.block_dot.
proof.
proc; while true (inc - k); first by auto => /#.
wp; while true (8192 - to_uint offset).
+ by move=> z; wp; call accumulate_ll; do 2! call operand_ll; auto => /=; smt(counts_up).
by wp; while true (inc - k); auto => /=; smt(counted).
qed.

lemma dot_ll : islossless M.dot.
proof.
proc; while true (inc - k); first by auto => /#.
by wp; do 3! call block_dot_ll; auto => /#.
qed.

lemma residue_dot_ll : islossless M.residue_dot.
proof.
proc; call reduce_ll; call spill_ll; call add_ll; call reduce_ll; call spill_ll; call multiply_ll.
call reduce_ll; call (: true); first by while true (inc - k); auto => /#.
by do 3! call dot_ll; auto.
qed.

lemma q214_inner_product_ll : islossless M.q214_inner_product.
proof.
proc; inline M.offset_of; call normalize_ll.
while true (256 - to_uint n); last by auto; smt(counted).
move=> z; wp; call store_pairs_ll; call residue_dot_ll; wp; do 2! call gather_ll.
by auto; smt(counts_up).
qed.

(* ---- codec ---- *)

lemma q214_noise_ll : islossless M.q214_noise.
proof.
proc; while true (64 - to_uint i); last by auto => /=; smt(counted).
move=> z; wp; call store_quad_ll; wp; call (: true); first by wp; while true (8 - k); auto => /#.
by auto => /=; smt(counts_up).
qed.

lemma q214_decode_ll : islossless M.q214_decode.
proof.
proc; inline M.sum_lanes; wp; while true (256 - to_uint n); last by auto; smt(counted).
move=> z; wp; call store_quad_ll; wp; call carry_out_ll.
call (: true); first by inline *; while true (8 - k); auto => /#.
by auto; smt(counts_up).
qed.

lemma q214_encode_ll : islossless M.q214_encode.
proof.
proc; inline M.offset_of M.inside_entry; while true (256 - to_uint n); last by auto; smt(counted).
move=> z; wp; while true (inc - i); last by auto; smt(counts_up).
move=> z'; wp; call (: true); first by while true (8 - k); auto => /#.
by auto => /#.
qed.

lemma in_middle_ll : islossless M.in_middle.
proof.
proc; while true (256 - to_uint n); last by auto; smt(counted).
by move=> z; wp; do 2! call carry_out_ll; call load_quad_ll; auto; smt(counts_up).
qed.

lemma q214_round_ll : islossless M.q214_round.
proof.
proc; while true (32 - to_uint i); last by wp; call in_middle_ll; auto => /=; smt(counted).
move=> z; wp; call (: true); first by while true (8 - k); auto => /#.
by auto => /=; smt(counts_up).
qed.
