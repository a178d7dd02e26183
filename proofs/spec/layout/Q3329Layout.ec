(* What the arrays of the unit q3329 stand for. *)
require import AllCore List IntDiv Q3329 BArray512 BArray544 BArray1024 BArray1536 BArray2048.
from Jasmin require import JModel_x86 JByte_array.

(* ---- A polynomial is 256 entries of 16 bits, in order ---- *)

op [opaque smt_opaque] entry (f : BArray512.t) (n : int) : int = W16.to_uint (BArray512.get16 f n).

op [opaque] poly_of (f : BArray512.t) : poly = mkseq (fun n => inzmod (entry f n)) 256.
op reduced (f : BArray512.t) : bool = forall n, 0 <= n < 256 => entry f n < q.

(* The sampler's output has room for 16 more. *)
theory Sampled.
op [opaque smt_opaque] entry (f : BArray544.t) (n : int) : int = W16.to_uint (BArray544.get16 f n).
end Sampled.

(* ---- A vector is `rank` polynomials, one after the other ---- *)

abstract theory Vector.
op rank : int.
clone import JByte_array.ByteArray as A.

op [opaque smt_opaque] element (v : A.t) (j : int) : BArray512.t =
  BArray512.init (fun k => A.get8 v (512 * j + k)).

op vector_of (v : A.t) (j : int) : poly = poly_of (element v j).
op [opaque] reduced_vector (v : A.t) : bool = forall j, 0 <= j < rank => reduced (element v j).
end Vector.

clone Vector as Rank2 with op rank <- 2, theory A <- BArray1024 proof *.
clone Vector as Rank3 with op rank <- 3, theory A <- BArray1536 proof *.
clone Vector as Rank4 with op rank <- 4, theory A <- BArray2048 proof *.
