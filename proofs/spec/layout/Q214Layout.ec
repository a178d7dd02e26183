(* What the arrays of the unit q214 stand for. *)
require import AllCore List IntDiv StdBigop Q214 BArray8192 BArray262144.
from Jasmin require import JModel_x86.
import Ring.IntID Bigint.BIA.

(* ---- A number is written in radix 2^27. Its digits, or limbs, may exceed the radix. ---- *)

abbrev radix = 134217728.

(* The integer that n limbs denote. *)
op [smt_opaque] value (n : int) (x : int -> int) : int = bigi predT (fun k => x k * radix ^ k) 0 n.

op bounded (n limit : int) (x : int -> int) : bool = forall k, 0 <= k < n => 0 <= x k < limit.
op is_canonical (x : int -> int) : bool = bounded 8 radix x /\ value 8 x < q.

(* ---- In memory, limb k of coefficient n is the 32-bit word [n / 8][k][n % 8] ---- *)

op position (n k : int) : int = 64 * (n %/ 8) + 8 * k + n %% 8.

(* The limbs of coefficient n. *)
op [opaque smt_opaque] entry (f : BArray8192.t) (n : int) : int -> int =
  fun k => W32.to_uint (BArray8192.get32 f (position n k)).

(* ---- Coefficient n of a polynomial is the integer that its limbs denote, modulo q ---- *)

op poly_of (f : BArray8192.t) : poly = mkseq (fun n => inzmod (value 8 (entry f n))) 256.

op entries_below (limit : int) (f : BArray8192.t) : bool =
  forall n, 0 <= n < 256 => bounded 8 limit (entry f n).

op canonical_poly (f : BArray8192.t) : bool = forall n, 0 <= n < 256 => is_canonical (entry f n).

op zero_poly : BArray8192.t = BArray8192.init (fun _ => W8.zero).

(* ---- A vector is 32 polynomials, one after the other ---- *)

op [smt_opaque] element (v : BArray262144.t) (j : int) : BArray8192.t =
  BArray8192.init (fun i => BArray262144.get8 v (8192 * j + i)).

op vector_of (v : BArray262144.t) (j : int) : poly = poly_of (element v j).

op vector_below (limit : int) (v : BArray262144.t) : bool =
  forall j, 0 <= j < 32 => entries_below limit (element v j).
