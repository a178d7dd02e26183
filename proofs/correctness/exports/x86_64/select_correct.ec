(* The export of select.jazz. *)
require import AllCore Select_jazz If_equal.

lemma select_if_equal_correct key0 fallback0 a0 b0 :
  phoare [M.select_if_equal : key = key0 /\ fallback = fallback0 /\ a = a0 /\ b = b0 ==>
    res = if a0 = b0 then key0 else fallback0] = 1%r.
proof. by proc; call (keep_if_equal_p key0 fallback0 a0 b0); auto. qed.
