(* The field of Swoosh's key proof, F_p for p = 253 * 2^16 + 1, and its transform of size 128. *)
require import AllCore List IntDiv.
require ZModP Polynomials Negacyclic.

op [opaque] p : int = 253 * 65536 + 1.

(* `inzmod` reduces an integer modulo p, and `asint` is the representative in [0, p). *)
clone export ZModP.ZModRing as Fp with op p <- p proof * by rewrite /p.

clone export Polynomials as FpPolys with type coeff <- zmod, theory Coeff <- ZModpRing proof *.

(* A primitive 256th root of unity. *)
op zeta_ : zmod = inzmod 12928047.

(* X^128 + 1 has 128 linear factors, so the transform of f lists its values at their roots. *)
clone export Negacyclic as Rp with
  type coeff <- zmod, theory Coeff <- ZModpRing, theory Polys <- FpPolys,
  op n <- 128, op depth <- 7, op degree <- 1, op zeta_ <- zeta_
  proof *.

(* The product of two rows, entry by entry. *)
op [opaque] entrywise (f g : poly) : poly = mkseq (fun i => f.[i] * g.[i]) 128.

(* f(x) *)
op [opaque] evaluate (f : poly) (x : zmod) : zmod =
  sum (size f) (fun i => f.[i] * ZModpRing.exp x i).
