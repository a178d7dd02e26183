(* What the arrays of the unit ternary stand for. *)
require import AllCore IntDiv BArray6 BArray12 BArray448 BArray1664 BArray3328.
from Jasmin require import JModel_x86.

op [opaque smt_opaque] entry (f : BArray1664.t) (n : int) : int = W16.to_uint (BArray1664.get16 f n).

op factor (factors : BArray6.t) (i : int) : int = W16.to_uint (BArray6.get16 factors i).

op rule_word (rule : BArray12.t) (i : int) : int = W16.to_uint (BArray12.get16 rule i).

op is_rule (k : int) (rule : BArray12.t) : bool =
  0 <= k <= 16 /\ rule_word rule 1 = 2 ^ k - 1 /\
  0 < rule_word rule 3 /\ rule_word rule 4 = 65535 %/ rule_word rule 3.

op sort_key (keys : BArray3328.t) (i : int) : int = W32.to_uint (BArray3328.get32 keys i).

(* The place, or the priority, of draw j. *)
op of_draw (list : BArray448.t) (j : int) : int = W16.to_uint (BArray448.get16 list j).
