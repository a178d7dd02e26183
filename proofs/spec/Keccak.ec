(* Keccak-f[1600], bit by bit as in sections 3.1 to 3.4 of FIPS 202. *)
require import AllCore Bool List IntDiv.
from Jasmin require import JWord.

(* 25 lanes of 64 bits. Word x + 5y is lane (x, y), and its bit of weight 2^z is A[x, y, z]. *)
type state = W64.t list.

(* A.[x, y, z], with coordinates modulo 5, 5 and 64. *)
op "_.[_]" (A : state) (position : int * int * int) : bool =
  let (x, y, z) = position in (nth W64.zero A (x %% 5 + 5 * (y %% 5))).[z %% 64].

op of_bits (bit : int -> int -> int -> bool) : state =
  mkseq (fun i => W64.init (bit (i %% 5) (i %/ 5))) 25.

(* Algorithm 1. *)
op theta (A : state) : state =
  let C = fun x z => A.[x, 0, z] ^^ A.[x, 1, z] ^^ A.[x, 2, z] ^^ A.[x, 3, z] ^^ A.[x, 4, z] in
  let D = fun x z => C (x - 1) z ^^ C (x + 1) (z - 1) in
  of_bits (fun x y z => A.[x, y, z] ^^ D x z).

(* Algorithm 2. Step t of a walk over all lanes but (0, 0) has offset (t + 1)(t + 2) / 2. *)
op rho_walk (t : int) : int * int =
  iter t (fun (p : int * int) => let (x, y) = p in (y, (2 * x + 3 * y) %% 5)) (1, 0).

op rho_offset (x y : int) : int =
  if (x, y) = (0, 0) then 0
  else let t = index (x, y) (mkseq rho_walk 24) in (t + 1) * (t + 2) %/ 2.

op rho (A : state) : state = of_bits (fun x y z => A.[x, y, z - rho_offset x y]).

(* Algorithm 3. *)
op pi (A : state) : state = of_bits (fun x y z => A.[x + 3 * y, x, z]).

(* Algorithm 4. *)
op chi (A : state) : state =
  of_bits (fun x y z => A.[x, y, z] ^^ (!A.[x + 1, y, z] /\ A.[x + 2, y, z])).

(* Algorithm 5. A step puts a zero in front of R, adds R[8] to R[0], R[4], R[5] and R[6], and
   drops R[8]. *)
op lfsr_step (R : bool list) : bool list =
  let r = nth false (false :: R) in
  [r 0 ^^ r 8; r 1; r 2; r 3; r 4 ^^ r 8; r 5 ^^ r 8; r 6 ^^ r 8; r 7].

op rc (t : int) : bool = head false (iter (t %% 255) lfsr_step (true :: nseq 7 false)).

(* Algorithm 6. Bit 2^j - 1 of round i's constant is rc(j + 7i), for j from 0 to 6. *)
op round_constant (i : int) : W64.t =
  W64.init (fun z => has (fun j => z = 2 ^ j - 1 /\ rc (j + 7 * i)) (range 0 7)).

(* `iota` is a keyword of EasyCrypt. *)
op iota_step (i : int) (A : state) : state =
  of_bits (fun x y z => A.[x, y, z] ^^ ((x, y) = (0, 0) /\ (round_constant i).[z])).

(* Rnd, and Algorithm 7 with 24 rounds. *)
op keccak_round (i : int) (A : state) : state = iota_step i (chi (pi (rho (theta A)))).

op keccak_f (A : state) : state = iteri 24 keccak_round A.
