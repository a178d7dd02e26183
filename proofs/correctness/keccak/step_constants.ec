(* keccak/step_constants.jinc. *)
require import AllCore List IntDiv Keccak KeccakTheory.
from Jasmin require import JModel_x86.
require import Keccak_jazz BArray192.

(* ---- rho ---- *)

lemma rho_walk_covers x y :
  coordinate x => coordinate y => ((x, y) \in mkseq rho_walk 24) = ((x, y) <> (0, 0)).
proof. by rewrite rho_walkE /= /#. qed.

lemma rho_offset_walk t :
  0 <= t < 24 => rho_offset (rho_walk t).`1 (rho_walk t).`2 = (t + 1) * (t + 2) %/ 2.
proof.
move=> ht; have step : rho_walk t = nth witness (mkseq rho_walk 24) t by rewrite nth_mkseq.
have : index (rho_walk t) (mkseq rho_walk 24) = t.
+ by rewrite step index_uniq ?size_mkseq // rho_walkE.
have : rho_walk t \in mkseq rho_walk 24 by rewrite step mem_nth size_mkseq.
by rewrite /rho_offset; case: (rho_walk t) => x y /= + ->; rewrite rho_walkE /= /#.
qed.

hoare rho_offset_value u v : M.rho_offset :
  x = u /\ y = v /\ coordinate u /\ coordinate v ==> res = rho_offset u v %% 64.
proof.
proc; while (x = u /\ y = v /\ 0 <= t <= 24 /\ (walk_x, walk_y) = rho_walk t /\
             offset = if (u, v) \in mkseq rho_walk t then rho_offset u v %% 64 else 0).
+ auto => &m [#] -> -> ge0_t _ walk -> lt_t /=.
  have := rho_offset_walk t{m} _; first smt().
  have -> : rho_walk (t{m} + 1) = (walk_y{m}, (2 * walk_x{m} + 3 * walk_y{m}) %% 5).
  + by rewrite /rho_walk iterS // -/(rho_walk _) -walk.
  by rewrite mkseqS // mem_rcons -walk /= => <- /#.
auto => &m [#] -> -> hu1 hu2 hv1 hv2; rewrite mkseq0 {1}/rho_walk iter0 //=.
by have := rho_walk_covers u v; rewrite /rho_offset /#.
qed.

lemma rho_offset_ll : islossless M.rho_offset.
proof. by proc; while true (24 - t); auto => /#. qed.

(* ---- iota ---- *)

lemma round_constants_table i :
  0 <= i < 24 => BArray192.get64 rOUND_CONSTANTS i = round_constant i.
proof.
move=> hi; apply W64.to_uint_eq; rewrite BArray192.get64_of_list64 //.
rewrite -(nth_map _ 0 W64.to_uint) //.
rewrite -(nth_mkseq 0 (fun i => W64.to_uint (round_constant i)) 24) //.
by rewrite round_constants_published; congr.
qed.
