(* Arithmetic on each of 256 words modulo 2^16. They are packed as FIPS 203 packs its numbers, so
   `byte_encode` and `byte_decode` are those of Q3329.ec. *)
require import AllCore List IntDiv.

type words = int list.

op add_multiple (k : int) (f g : words) : words =
  mkseq (fun i => (nth 0 f i + k * nth 0 g i) %% 2 ^ 16) 256.

op scale (k c shift : int) (f : words) : words = map (fun x => (k * x + c) %% 2 ^ 16 %/ 2 ^ shift) f.

(* How many of the low e bits of x are set. *)
op [opaque] weight (e x : int) : int = count (fun k => x %/ 2 ^ k %% 2 <> 0) (iota_ 0 e).

(* This is the centred binomial distribution, from -e to e, if the low 2e bits are uniform. *)
op binomial (e : int) (f : words) : words =
  map (fun x => (weight e x - weight e (x %/ 2 ^ e)) %% 2 ^ 16) f.
