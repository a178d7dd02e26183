(* Sound theorems on planted.jazz, for `make proofs-selftest` to break. *)
require import AllCore BArray16 Planted_jazz PlantedLayout Planted_word.
from Jasmin require import JModel_x86.

lemma planted_copy_correct :
  phoare [M.planted_copy : nonzero x ==> get64 res 0 <> W64.zero] = 1%r.
proof. by proc; call copy_word_spec; auto. qed.

lemma planted_copy_witness : exists x, nonzero x.
proof. by exists (set64 witness 1 W64.one); rewrite /nonzero get_set64E //= W64.to_uint_eq. qed.

abstract theory Positive.
  op n : int.
  axiom positive : 0 < n.
end Positive.

clone Positive as One with op n <- 1 proof * by done.
