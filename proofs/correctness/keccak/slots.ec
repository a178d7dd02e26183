(* keccak/slots.jinc: where the lanes are. *)
require import AllCore List IntDiv Keccak KeccakTheory.
from Jasmin require import JModel_x86.
require import Keccak_jazz.

op [smt_opaque] slot (phase x y : int) : int = x + 5 * (((1 `<<` phase) * (x + y) + 4 * x) %% 5).

hoare slot_value p u v : M.slot : phase = p /\ x = u /\ y = v ==> res = slot p u v.
proof. by proc; auto. qed.

lemma slot_range p x y : coordinate x => 0 <= slot p x y < 25.
proof. by rewrite /slot /#. qed.

lemma slot_origin p : slot p 0 0 = 0 by done.

lemma slot_home p x y : p = 0 \/ p = 4 => coordinate y => slot p x y = x + 5 * y.
proof. by case=> ->; rewrite /slot /(`<<`) /= /#. qed.

(* A new lane takes the slot of the old lane of its column that pi brings to its row. *)
lemma slot_next p x y : 0 <= p => slot (p + 1) x y = slot p x ((x + 2 * y) %% 5).
proof.
move=> ge0_p; rewrite /slot /(`<<`) ge0_p addz_ge0 //= Ring.IntID.exprS //; congr; congr.
rewrite -(modzDml (2 ^ p * _)) -(modzMmr (2 ^ p)) modzDmr modzMmr modzDml.
by congr; congr; ring.
qed.

lemma slot_injective p x y u v :
  0 <= p => coordinate x => coordinate y => coordinate u => coordinate v =>
  (slot p x y = slot p u v) = (x = u /\ y = v).
proof.
move=> ge0_p; elim: p ge0_p y v => [|p ge0_p ih] y v hx hy hu hv.
+ by rewrite !slot_home // /#.
by rewrite !slot_next // ih /#.
qed.
