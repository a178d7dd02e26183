(* The generic theory at the parameters of spec/Q24.ec, and what the key proof relies on. *)
require import AllCore List IntDiv StdOrder BitEncoding PowerMod Q24.
require NegacyclicTheory.
from Jasmin require import JUtils.
import BS2Int BitReverse ZModpRing FpPolys.Sums.BAdd.

lemma pE : p = 16580609.
proof. by rewrite /p. qed.

(* ---- F_p is a field, by trial division ---- *)

lemma no_small_factor d : 2 <= d < 4096 => !(d %| p).
proof.
have /List.allP searched : all (fun high => all (fun low =>
  64 * high + low < 2 \/ 16580609 %% (64 * high + low) <> 0) (iotared 0 64)) (iotared 0 64).
+ by cbv delta.
move=> ?; have /List.allP := searched (d %/ 64) _; first by rewrite iotaredE mem_iota /#.
move=> /(_ (d %% 64) _); first by clear searched; rewrite iotaredE mem_iota /#.
by clear searched; beta; rewrite (mulzC 64) -divz_eq dvdzE pE /#.
qed.

lemma prime_p : prime p.
proof.
split=> [|d divides]; first by rewrite pE.
have /dvdzP [e product] : `|d| %| p.
+ by case/dvdzP: divides => e ?; apply/dvdzP; exists (if 0 <= d then e else - e) => /#.
have := no_small_factor `|d|; have := no_small_factor e.
rewrite {1 2}product dvdz_mulr 1:dvdzz dvdz_mull 1:dvdzz /=.
move: `|d| (IntOrder.normr_ge0 d) product => c; rewrite pE.
by have := IntOrder.ler_pmul 4096 e 4096 c; clear; smt().
qed.

(* ---- zeta is a root of X^128 + 1 ---- *)

lemma computed_power (x : int) exponent :
  inzmod (power_mod 16580609 x exponent) = exp (inzmod x) (bs2int exponent).
proof.
rewrite -pE power_modE -inzmod_mod; elim: (bs2int exponent) (bs2int_ge0 exponent) => [|e ? IH].
+ by rewrite Ring.IntID.expr0 expr0.
by rewrite Ring.IntID.exprS // exprS // inzmodM IH.
qed.

lemma zeta_128 : exp zeta_ 128 = - one.
proof.
have := computed_power 12928047 [false; false; false; false; false; false; false; true].
rewrite !BS2Int.bs2int_cons bs2int_nil /b2i /= => <-.
by rewrite -inzmodN -eq_inzmod pE.
qed.

clone export NegacyclicTheory as RpTheory with
  type coeff <- zmod, theory Coeff <- ZModpRing, theory Polys <- FpPolys,
  op n <- 128, op depth <- 7, op degree <- 1, op zeta_ <- zeta_, theory Spec <- Rp
  proof *.
realize ge0_depth by done.
realize gt0_degree by done.
realize nE by done.
realize zeta_order by exact zeta_128.
realize unit_two.
proof. by exists (inzmod ((p + 1) %/ 2)); rewrite -inzmodD -inzmodM -eq_inzmod pE. qed.

(* Its order is exactly 256: doubling a smaller exponent often enough gives 128 modulo 256. *)
lemma zeta_primitive k : 0 < k < 256 => exp zeta_ k <> one.
proof.
move=> ?; have [m t kE] : exists m t, k * m = 128 * (2 * t + 1).
+ have : has (fun m => k * m %% 256 = 128) [1; 2; 4; 8; 16; 32; 64; 128] by rewrite /= /#.
  by move=> /hasP [m [_ /= half]]; exists m (k * m %/ 256); move: (k * m) half => /#.
apply/negP => order; have : exp zeta_ (k * m) = one by rewrite exprM order expr1z.
rewrite kE exprM zeta_128 exprD 1:unitrN1 exprM expr2 mulrNN mulr1 expr1z expr1 mul1r.
by rewrite -inzmodN -eq_inzmod pE.
qed.

(* ---- The transform evaluates ---- *)

lemma size_entrywise f g : size (entrywise f g) = 128.
proof. by rewrite /entrywise size_mkseq. qed.

lemma get_entrywise (f g : poly) i : 0 <= i < 128 => (entrywise f g).[i] = f.[i] * g.[i].
proof. by rewrite /entrywise &(get_mkseq). qed.

lemma ntt_weighted (weights f : poly) j : 0 <= j < 128 =>
  (ntt (entrywise weights f)).[j]
  = sum 128 (fun i => weights.[i] * f.[i] * exp zeta_ ((2 * bsrev 7 j + 1) * i)).
proof.
move=> ?; have /= -> // := get_ntt (entrywise weights f) j 0 (size_entrywise _ _).
by apply eq_big_int => i ? /=; rewrite get_entrywise // /gamma exprM.
qed.

(* The powers of shift / zeta move the points to the coset of the 128th roots of unity at shift. *)
lemma ntt_on_coset (f : poly) shift k : size f = 128 => 0 <= k < 128 =>
  (ntt (entrywise (mkseq (exp (shift * inv zeta_)) 128) f)).[bsrev 7 k]
  = evaluate f (shift * exp zeta_ (2 * k)).
proof.
move=> size_f ?; have /= /mem_range ? := bsrev_range 7 k.
rewrite ntt_weighted // bsrev_involutive 1:// 1:mem_range // /evaluate size_f.
apply eq_big_int => i ? /=; rewrite get_mkseq // mulrAC exprM -exprMn 1:/# mulrC.
by rewrite exprD 1:unit_zeta expr1 (mulrC _ zeta_) -(mulrA shift) mulKr 1:unit_zeta.
qed.
