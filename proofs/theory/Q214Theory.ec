(* The generic theory at Swoosh's parameters, and the forms of it that the code proofs use. *)
require import AllCore List IntDiv BitEncoding PowerMod Q214.
require NegacyclicTheory Q214Formal.
from Jasmin require import JUtils.
import BS2Int BitReverse ZModpRing FqPolys.Sums.BAdd.

lemma qE : q = 26328072917139296674479506920917608079723773850137277813577744129.
proof. by rewrite /q. qed.

lemma inzmod_exp (x e : int) : 0 <= e => inzmod (x ^ e) = exp (inzmod x) e.
proof.
elim: e => [|e ? IH]; first by rewrite expr0.
by rewrite Ring.IntID.exprS // exprS // inzmodM IH.
qed.

(* ---- Powers of zeta, as integers that `cbv delta` computes ---- *)

op zeta_power (exponent : bool list) : int =
  power_mod 26328072917139296674479506920917608079723773850137277813577744129
    201672252035340054691925067809869273728229400462693823634312002 exponent.

lemma zeta_powerE exponent : inzmod (zeta_power exponent) = exp zeta_ (bs2int exponent).
proof. by rewrite /zeta_power -qE power_modE -inzmod_mod inzmod_exp 1:bs2int_ge0. qed.

op reversed_bits (k : int) : bool list =
  map (fun weight => k %/ weight %% 2 <> 0) [64; 32; 16; 8; 4; 2; 1].

lemma reversed_bitsE k : bs2int (reversed_bits k) = bsrev 7 k.
proof. by rewrite /bsrev /int2bs /mkseq -iotaredE. qed.

op twiddle_value (k : int) : int = zeta_power (reversed_bits k).
op gamma_value (i : int) : int = zeta_power (true :: reversed_bits i).

lemma twiddle_valueE k : inzmod (twiddle_value k) = exp zeta_ (bsrev 7 k).
proof. by rewrite zeta_powerE reversed_bitsE. qed.

lemma gamma_valueE i : inzmod (gamma_value i) = gamma i.
proof. by rewrite zeta_powerE BS2Int.bs2int_cons reversed_bitsE /gamma addzC. qed.

lemma zeta_128 : exp zeta_ 128 = - one.
proof.
have := zeta_powerE [false; false; false; false; false; false; false; true].
rewrite !BS2Int.bs2int_cons bs2int_nil /b2i /= => <-.
by rewrite -inzmodN -eq_inzmod qE; cbv delta.
qed.

lemma unit_2 : unit (one + one).
proof. by exists (inzmod ((q + 1) %/ 2)); rewrite -inzmodD -inzmodM -eq_inzmod qE. qed.

clone export NegacyclicTheory as RqTheory with
  type coeff <- zmod, theory Coeff <- ZModpRing, theory Polys <- FqPolys,
  op n <- 256, op depth <- 7, op degree <- 2, op zeta_ <- zeta_, theory Spec <- Rq,
  theory Formal <- Q214Formal.FqX
  proof *.
realize ge0_depth by done.
realize gt0_degree by done.
realize nE by done.
realize zeta_order by exact zeta_128.
realize unit_two by exact unit_2.

(* ---- The inner product of transforms, entry by entry ---- *)

lemma ntt_dot_even rank (a b : int -> poly) i : 0 <= i < 128 =>
  (ntt_dot rank a b).[2 * i] =
    sum rank (fun j => (a j).[2 * i] * (b j).[2 * i]) +
    gamma i * sum rank (fun j => (a j).[2 * i + 1] * (b j).[2 * i + 1]).
proof.
move=> ?; rewrite get_add_all 1:/# mulr_sumr sumrD; apply eq_bigr => j _ /=.
have /= -> // := get_ntt_mul (a j) (b j) i 0.
by rewrite big_ltn // (big_int1 1) /= !get_mkseq_if /=; ring.
qed.

lemma ntt_dot_odd rank (a b : int -> poly) i : 0 <= i < 128 =>
  (ntt_dot rank a b).[2 * i + 1] =
    sum rank (fun j => (a j).[2 * i] * (b j).[2 * i + 1] + (a j).[2 * i + 1] * (b j).[2 * i]).
proof.
move=> ?; rewrite get_add_all 1:/#; apply eq_bigr => j _ /=.
by rewrite get_ntt_mul // big_ltn // (big_int1 1) /= !get_mkseq_if /=; ring.
qed.
