(* How the kernels represent F_q and its polynomials. Their theorems are stated in these terms. *)
require import AllCore List IntDiv Ring214 Lanes.
require export BArray256 BArray480 BArray8192 BArray262144.
require PseudoMersenne.
from Jasmin require import JModel_x86.

abbrev radix = 134217728.                   (* 2^27 *)
abbrev loose = 201326592.                   (* 1.5 radix *)
abbrev two32 = 4294967296.
abbrev two63 = 9223372036854775808.
abbrev two64 = 18446744073709551616.

clone export PseudoMersenne as Radix27 with
  op radix <- 134217728, op count <- 8, op top <- 33554432, op delta_ <- 255
  proof * by done.

clone export Rows as ElementRows with theory A <- BArray256 proof *.
clone export Rows as ColumnRows with theory A <- BArray480 proof *.
clone export Rows as PolyRows with theory A <- BArray8192 proof *.
clone export Rows as VectorRows with theory A <- BArray262144 proof *.

(* The element of F_q that eight limbs stand for. *)
op [smt_opaque] fq (x : limbs) : zmod = inzmod (value 8 x).
op is_canonical (x : limbs) : bool = bounded 8 radix x /\ value 8 x < q.

(* ---- Four elements in registers: `limbs x l` are the limbs in lane l ---- *)

op below (limit : int) (x : BArray256.t) : bool =
  forall l, 0 <= l < 4 => bounded 8 limit (limbs x l).

(* ---- A polynomial in memory: limb k of entry n is the 32-bit word [n / 8][k][n % 8] ---- *)

op place (n : int) : int = 256 * (n %/ 8) + 4 * (n %% 8).
op entry (f : BArray8192.t) (n : int) : limbs = fun k => word f (place n + 32 * k).

op poly_of (f : BArray8192.t) : poly = mkseq (fun n => fq (entry f n)) 256.

op entries_below (limit : int) (f : BArray8192.t) : bool =
  forall n, 0 <= n < 256 => bounded 8 limit (entry f n).

op canonical_poly (f : BArray8192.t) : bool = forall n, 0 <= n < 256 => is_canonical (entry f n).

(* ---- A vector is 32 polynomials, one after the other ---- *)

op [smt_opaque] element (v : BArray262144.t) (j : int) : BArray8192.t =
  BArray8192.init (fun i => BArray262144.get8 v (8192 * j + i)).

op vector_of (v : BArray262144.t) (j : int) : poly = poly_of (element v j).

op vector_below (limit : int) (v : BArray262144.t) : bool =
  forall j, 0 <= j < 32 => entries_below limit (element v j).
