(* The arithmetic of Swoosh, after Figure 5 of Gajland, de Kock, Quaresma, Malavolta and Schwabe,
   ePrint 2023/271. theory/SwooshAgreement.ec proves when the two parties agree. *)
require import AllCore List Bytes Q214.

(* Vectors are read at 0 .. 31, and matrices by row, then column. *)
type vector = int -> poly.
type matrix = int -> int -> poly.

(* Each coefficient of a secret or an error is the difference of two bits. *)
op noise (s : bytes) : poly =
  mkseq (fun t => inzmod (b2i (bit s (2 * t)) - b2i (bit s (2 * t + 1)))) 256.

(* The halves of a public key, before their transform: A^T s + e and A s + e. *)
op left_key (a : matrix) (s e : vector) : vector = fun j => add (dot 32 (fun i => a i j) s) (e j).
op right_key (a : matrix) (s e : vector) : vector = fun i => add (dot 32 (a i) s) (e i).

(* What a party rounds, from its own secret, the peer's opposite half and the offset r. *)
op shared_value (s peer : vector) (r : poly) : poly = add (dot 32 s peer) r.

(* A coefficient gives the bit 1 if it lies between q/4 and 3q/4. *)
op round_bit (x : zmod) : bool = q <= 4 * asint x <= 3 * q.
op round (f : poly) : bool list = map round_bit f.

(* ---- The terms in which agreement is stated ---- *)

(* x is congruent to an integer of absolute value at most `bound`. *)
op within (bound : int) (x : zmod) : bool = exists d, `|d| <= bound /\ x = inzmod d.

op ternary (f : poly) : bool = size f = 256 /\ forall k, within 1 f.[k].
op ternary_vector (v : vector) : bool = forall j, 0 <= j < 32 => ternary (v j).

(* x is more than `margin` away from both q/4 and 3q/4. *)
op clear_of_edges (margin : int) (x : zmod) : bool =
  4 * margin < `|4 * asint x - q| /\ 4 * margin < `|4 * asint x - 3 * q|.
