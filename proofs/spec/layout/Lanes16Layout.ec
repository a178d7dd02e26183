(* What the arrays of the unit lanes16 stand for. *)
require import AllCore List Lanes16Blocks BArray6 BArray8 BArray512.
from Jasmin require import JModel_x86.

op [opaque smt_opaque] entry (f : BArray512.t) (n : int) : int = W16.to_uint (BArray512.get16 f n).
op [opaque] words_of (f : BArray512.t) : words = mkseq (entry f) 256.

op constant (k : BArray6.t) (i : int) : int = W16.to_uint (BArray6.get16 k i).

(* The kernel's second argument holds e. *)
op is_width (e : int) (width : BArray8.t) : bool = W64.to_uint (BArray8.get64 width 0) = e /\ e <= 8.

op is_field_width (d : int) (width : BArray8.t) : bool =
  BArray8.get64 width 0 = W64.of_int d /\ 1 <= d <= 16.
