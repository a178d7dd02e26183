(* What the arrays of the unit q24 stand for. *)
require import AllCore List IntDiv Q24 BArray512 BArray4096.
from Jasmin require import JModel_x86.

(* The 32-bit word at a byte offset. *)
theory Row.
op [opaque smt_opaque] word (x : BArray512.t) (offset : int) : int =
  W32.to_uint (BArray512.get32d x offset).
end Row.

theory Batch.
op [opaque smt_opaque] word (x : BArray4096.t) (offset : int) : int =
  W32.to_uint (BArray4096.get32d x offset).
end Batch.

export Row Batch.

(* ---- A row is 128 words of 32 bits ---- *)

op row_word (f : BArray512.t) (i : int) : int = word f (4 * i).

op [opaque] row_of (f : BArray512.t) : poly = mkseq (fun i => inzmod (row_word f i)) 128.

op reduced_row (f : BArray512.t) : bool = forall i, 0 <= i < 128 => row_word f i < p.

(* ---- A batch is eight rows side by side: word i of row l is at [i][l] ---- *)

op batch_word (f : BArray4096.t) (l i : int) : int = word f (32 * i + 4 * l).

op [opaque] row_in (f : BArray4096.t) (l : int) : poly =
  mkseq (fun i => inzmod (batch_word f l i)) 128.

op reduced_batch (f : BArray4096.t) : bool =
  forall l i, 0 <= l < 8 => 0 <= i < 128 => batch_word f l i < p.
