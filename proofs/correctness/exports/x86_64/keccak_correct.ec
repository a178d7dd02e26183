(* The exports of keccak.jazz. *)
require import AllCore Keccak KeccakLayout Keccak_jazz Word64 Word256.
from Jasmin require import JModel_x86.

lemma keccak_f1600_correct a :
  phoare [M.keccak_f1600 : state = a ==> state_of res = keccak_f (state_of a)] = 1%r.
proof. by proc; call (x1_permute_ph a); auto. qed.

lemma keccak_f1600_x4_correct a :
  phoare [M.keccak_f1600_x4 :
    states = a ==> forall l, 0 <= l < 4 => state_in l res = keccak_f (state_in l a)] = 1%r.
proof. by proc; call (x4_permute_ph a); auto. qed.
