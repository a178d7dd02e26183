(* The proof of planted_word.jinc. *)
require import AllCore BArray16 Planted_jazz PlantedLayout.
from Jasmin require import JModel_x86.

lemma copy_word_spec :
  phoare [M.copy_word : nonzero x ==> get64 res 0 <> W64.zero] = 1%r.
proof. by proc; auto. qed.
