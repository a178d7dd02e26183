(* How the kernels of fp24.jazz represent F_p. Their theorems are stated in these terms. *)
require import AllCore List IntDiv Fp24 Lanes.
require export BArray512 BArray4096.

clone export Rows as RowWords with theory A <- BArray512 proof *.
clone export Rows as BatchWords with theory A <- BArray4096 proof *.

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
