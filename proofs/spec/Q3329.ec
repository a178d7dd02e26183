(* ML-KEM's ring Z_q[X]/(X^256 + 1) for q = 3329, and the maps of FIPS 203, section 4, between it
   and byte strings. `ntt`, `inverse_ntt` and `ntt_mul` are those of its section 4.3. *)
require import AllCore List IntDiv BitEncoding Bytes.
require ZModP Polynomials Negacyclic.
from Jasmin require import JWord.
import BS2Int BitChunking.

abbrev q = 3329.

(* `inzmod` reduces an integer modulo q, and `asint` is the representative in [0, q). *)
clone export ZModP.ZModRing as Fq with op p <- q proof * by done.

clone export Polynomials as FqPolys with type coeff <- zmod, theory Coeff <- ZModpRing proof *.

(* A primitive 256th root of unity. *)
op zeta_ : zmod = inzmod 17.

(* X^256 + 1 has 128 quadratic factors. *)
clone export Negacyclic as Rq with
  type coeff <- zmod, theory Coeff <- ZModpRing, theory Polys <- FqPolys,
  op n <- 256, op depth <- 7, op degree <- 2, op zeta_ <- zeta_
  proof *.

op [opaque] subtract (f g : poly) : poly = mkseq (fun k => f.[k] - g.[k]) 256.

(* ---- ByteEncode and ByteDecode: numbers of d bits each ---- *)

(* `int2bs d x` lists the low d bits of x, lowest first, and `bs2int` reads such a list. *)
op [opaque] byte_encode (d : int) (values : int list) : bytes =
  map W8.bits2w (chunk 8 (flatten (map (int2bs d) values))).

op [opaque] bit_field (d : int) (s : bytes) (i : int) : int =
  bs2int (mkseq (fun k => bit s (d * i + k)) d).

op [opaque] byte_decode (d : int) (s : bytes) : int list = mkseq (bit_field d s) 256.

(* With 12 bits the numbers are elements of Z_q. `is_encoding` is the modulus check on keys. *)
op encode (f : poly) : bytes = byte_encode 12 (map asint f).
op decode (s : bytes) : poly = map inzmod (byte_decode 12 s).
op is_encoding (s : bytes) : bool = forall i, 0 <= i < 256 => bit_field 12 s i < q.

(* ---- Compress and Decompress ---- *)

(* The integer nearest to a / b. Halves round up. *)
op nearest (a b : int) : int = (2 * a + b) %/ (2 * b).

op [opaque] compress (d : int) (x : zmod) : int = nearest (2 ^ d * asint x) q %% 2 ^ d.
op [opaque] decompress (d y : int) : zmod = inzmod (nearest (q * y) (2 ^ d)).

(* ---- Sampling ---- *)

(* How many of the `length` bits from `start` on are set. *)
op [opaque] ones (s : bytes) (start length : int) : int = count (bit s) (iota_ start length).

(* SamplePolyCBD, with e for the standard's eta. *)
op [opaque] noise (e : int) (s : bytes) : poly =
  mkseq (fun i => inzmod (ones s (2 * e * i) e - ones s (2 * e * i + e) e)) 256.

(* The entries that SampleNTT finds among the first `candidates` 12-bit numbers of its stream. *)
op [opaque] uniform_entries (candidates : int) (s : bytes) : int list =
  take 256 (filter (fun x => x < q) (mkseq (bit_field 12 s) candidates)).
