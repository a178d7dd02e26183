(* The generic theory at ML-KEM's parameters, and the forms of it that the code proofs use. *)
require import AllCore List IntDiv BitEncoding PowerMod Q3329.
require NegacyclicTheory.
from Jasmin require import JUtils.
import BS2Int BitReverse ZModpRing FqPolys.Sums.BAdd.

lemma inzmod_exp (x e : int) : 0 <= e => inzmod (x ^ e) = exp (inzmod x) e.
proof.
elim: e => [|e ? IH]; first by rewrite expr0.
by rewrite Ring.IntID.exprS // exprS // inzmodM IH.
qed.

lemma zeta_128 : exp zeta_ 128 = - one.
proof. by rewrite -inzmod_exp // -inzmodN -eq_inzmod. qed.

lemma unit_2 : unit (one + one).
proof. by exists (inzmod 1665); rewrite -inzmodD -inzmodM -eq_inzmod. qed.

clone export NegacyclicTheory as RqTheory with
  type coeff <- zmod, theory Coeff <- ZModpRing, theory Polys <- FqPolys,
  op n <- 256, op depth <- 7, op degree <- 2, op zeta_ <- zeta_, theory Spec <- Rq
  proof *.
realize ge0_depth by done.
realize gt0_degree by done.
realize nE by done.
realize zeta_order by exact zeta_128.
realize unit_two by exact unit_2.

(* FIPS 203's BaseCaseMultiply. *)
lemma base_case_multiply (a b : poly) i : 0 <= i < 128 =>
  (ntt_mul a b).[2 * i] = a.[2 * i] * b.[2 * i] + a.[2 * i + 1] * b.[2 * i + 1] * gamma i /\
  (ntt_mul a b).[2 * i + 1] = a.[2 * i] * b.[2 * i + 1] + a.[2 * i + 1] * b.[2 * i].
proof.
move=> ?; have /= -> // := get_ntt_mul a b i 0; rewrite get_ntt_mul //.
by rewrite !(big_ltn 0) // !(big_int1 1) /= !get_mkseq_if /=; split; ring.
qed.
