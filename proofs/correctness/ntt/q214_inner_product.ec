(* ntt/q214_inner_product.jinc: the columns do not wrap, so they stand for sums in F_q. *)
require import AllCore List IntDiv StdBigop Q214 Q214Theory Lanes Q214Arrays.
require import Q214_jazz Q214_limbs Q214_field Q214_polynomial.
require import Q214_twiddles Q214_columns SBArray8192_256.
from Jasmin require import JModel_x86.
import Bigint.

lemma fq_dot_column count (x y : int -> limbs) : 0 <= count =>
  inzmod (value 15 (dot_column count 8 x y)) = sum count (fun j => fq (x j) * fq (y j)).
proof.
rewrite /dot_column (value_sum 15 count (fun j => column 8 (x j) (y j))).
elim: count => [|count ? ih]; first by rewrite BIA.big_geq // BAdd.big_geq.
by rewrite BIA.big_int_recr // BAdd.big_int_recr //= inzmodD ih (value_column 8) inzmodM.
qed.

(* 32 products of 8 limbs stay below 2^62, so two such sums can be reduced at once. *)
lemma dot_column_bound (a b : BArray8192.t) c d l k :
  entries_below radix a => entries_below radix b => 0 <= c < 2 => 0 <= d < 2 => 0 <= l < 4 =>
  0 <= dot_column 32 8 (coefficient_of a c l) (coefficient_of b d l) k < two63 %/ 2.
proof.
move=> ha hb hc hd hl; rewrite /dot_column.
pose F j := column 8 (coefficient_of a c l j) (coefficient_of b d l j) k.
have small : forall s e j, entries_below radix s => 0 <= e < 2 => 0 <= j < 32 =>
  bounded 8 radix (coefficient_of s e l j).
+ move=> s e j hs e_range j_range i hi; have := hs (8 * j + 2 * l) _ i hi; first smt().
  by have := hs (8 * j + 2 * l + 1) _ i hi; rewrite /coefficient_of /pick /#.
suff : forall n, 0 <= n => n <= 32 =>
  0 <= BIA.bigi predT F 0 n <= n * (8 * (radix - 1) * (radix - 1)).
+ by move=> /(_ 32) /#.
elim=> [|n ? ih] ?; first by rewrite BIA.big_geq.
have := column_bound 8 _ _ _ _ k _ (small a c n ha hc _) (small b d n hb hd _) => //; 1,2: smt().
by rewrite BIA.big_int_recr // -/(F n); move: (F n) (BIA.bigi _ _ _ _) ih => /#.
qed.

(* Coefficient c of the residue in lane l of each tile, times coefficient d, summed. *)
op strip_dot (a b : BArray8192.t) (c d l : int) : zmod =
  sum 32 (fun j => fq (coefficient_of a c l j) * fq (coefficient_of b d l j)).

lemma residue_dot_h a0 b0 g :
  hoare [M.residue_dot : a = a0 /\ b = b0 /\ gamma = g /\ below radix g /\
                         entries_below radix a0 /\ entries_below radix b0 ==>
    below two32 res.`1 /\ below two32 res.`2 /\ forall l, 0 <= l < 4 =>
      fq (limbs res.`1 l) = strip_dot a0 b0 0 0 l + strip_dot a0 b0 1 1 l * fq (limbs g l) /\
      fq (limbs res.`2 l) = strip_dot a0 b0 0 1 l + strip_dot a0 b0 1 0 l].
proof.
(* Each sum of columns is below 2^63, so its value modulo 2^64 is exact, even for the cross terms.
   *)
pose D c d l := dot_column 32 8 (coefficient_of a0 c l) (coefficient_of b0 d l).
pose stands (s : BArray480.t) (V : int -> zmod) := forall l, 0 <= l < 4 =>
  bounded 15 two63 (limbs s l) /\ inzmod (value 15 (limbs s l)) = V l.
proc => /=; seq 10 : (gamma = g /\ below radix g /\ stands first_0 (strip_dot a0 b0 0 0) /\
  stands second (strip_dot a0 b0 1 1) /\
  stands cross (fun l => strip_dot a0 b0 0 1 l + strip_dot a0 b0 1 0 l)).
+ ecall (cross_terms_h cross first_0 second).
  call (dot_h a0 b0 2); call (dot_h a0 b0 1); call (dot_h a0 b0 0); wp;
    skip => &m [#] 3!-> hg ha hb.
  rewrite ha hb hg /= => s0 s0E s1 s1E s2 s2E s3 s3E.
  have small : forall c d l k, 0 <= c < 2 => 0 <= d < 2 => 0 <= l < 4 =>
    0 <= D c d l k < two63 %/ 2.
  - by move=> c d l k; apply dot_column_bound.
  have plain : forall c (s : BArray480.t), 0 <= c < 2 =>
    (forall l k, 0 <= l < 4 => 0 <= k < 15 => limbs s l k = D c c l k %% two64) =>
    stands s (strip_dot a0 b0 c c).
  - move=> c s hc sE l hl; have exact_ : forall k, 0 <= k < 15 => limbs s l k = D c c l k.
    * by move=> k hk; rewrite sE // pmod_small //; have /# := small c c l k hc hc hl.
    rewrite (eq_value 15 _ _ exact_) fq_dot_column //= => k hk.
    by rewrite exact_ //; have /# := small c c l k hc hc hl.
  rewrite (plain 0 s0) // (plain 1 s1) //= => l hl.
  have exact_ : forall k, 0 <= k < 15 => limbs s3 l k = D 0 1 l k + D 1 0 l k.
  - move=> k hk; rewrite s3E // s0E // s1E // s2E //.
    rewrite -(modzDml (_ - _ %% two64)) (modzBm (dot_column _ _ _ _ _)) modzBm.
    rewrite -(pmod_small (D 0 1 l k + D 1 0 l k) two64).
    * by have := small 0 1 l k; have := small 1 0 l k; smt().
    congr; congr; rewrite /D /dot_column !BIA.sumrB -BIA.big_split; apply BIA.eq_bigr => j _ /=.
    by rewrite -column_cross.
  rewrite (value_add 15 _ _ _ exact_) inzmodD !fq_dot_column //= => k hk.
  by rewrite exact_ //; have := small 0 1 l k; have := small 1 0 l k; smt().
ecall (reduce_fq cross); ecall (spill_h t); ecall (add_fq t wrapped loose loose).
ecall (reduce_fq first_0); ecall (spill_h t); ecall (multiply_fq t g); ecall (reduce_fq second).
skip => &m [#] -> hg hfirst hsecond hcross.
split=> [/#|_ t1 [b1 E1]]; split=> [/#|_ t2 [b2 E2]]; split=> // _ _ ->.
split=> [/#|_ t3 [b3 E3]]; split=> // _ t4 [b4 E4]; split=> // _ _ ->.
split=> [/#|_ t5 [b5 E5]] /=; do 2! (split; first smt()); move=> l hl.
rewrite E4 // E3 // E2 // E1 // E5 //.
by have [_ ->] := hfirst l hl; have [_ ->] := hsecond l hl; have [_ ->] := hcross l hl.
qed.

(* The strip holds entries n to n + 7 of each polynomial of the vector. *)
op is_strip (v : BArray262144.t) (n : int) (s : BArray8192.t) : bool =
  forall j i k, 0 <= j < 32 => 0 <= i < 8 => 0 <= k < 8 =>
    entry s (8 * j + i) k = entry (element v j) (n + i) k.

lemma strip_below v n s :
  vector_below radix v => 0 <= n <= 248 => is_strip v n s => entries_below radix s.
proof.
move=> hv hn sE m hm k hk; rewrite (_ : m = 8 * (m %/ 8) + m %% 8) 1:/# sE 1,2:/# //.
by apply hv => /#.
qed.

lemma strip_dotE a b sa sb t c d l : is_strip a (8 * t) sa => is_strip b (8 * t) sb =>
  0 <= t < 32 => 0 <= c < 2 => 0 <= d < 2 => 0 <= l < 4 =>
  strip_dot sa sb c d l
  = sum 32 (fun j => (vector_of a j).[2 * (4 * t + l) + c] * (vector_of b j).[2 * (4 * t + l) + d]).
proof.
move=> ha hb ht hc hd hl; apply BAdd.eq_big_int => j hj /=.
suff same : forall v s e, is_strip v (8 * t) s => 0 <= e < 2 =>
  fq (coefficient_of s e l j) = (vector_of v j).[2 * (4 * t + l) + e].
+ by rewrite (same a) // (same b).
move=> v s e sE he; rewrite /vector_of poly_ofE 1:/#; apply eq_fq => k hk.
rewrite (_ : 2 * (4 * t + l) + e = 8 * t + (2 * l + e)) 1:/# -sE // 1:/#.
by rewrite /coefficient_of /pick; have [] -> /= : e = 0 \/ e = 1; smt().
qed.

lemma poly_inner_product_h a0 b0 :
  hoare [M.poly_inner_product :
    a = a0 /\ b = b0 /\ vector_below radix a /\ vector_below radix b ==>
    canonical_poly res /\ poly_of res = ntt_dot 32 (vector_of a0) (vector_of b0)].
proof.
(* Turn t of the loop writes residues 4t to 4t + 3, from tile t of every polynomial. *)
proc => /=; ecall (normalize_h h); pose goal_ := ntt_dot 32 (vector_of a0) (vector_of b0).
while (a = a0 /\ b = b0 /\ vector_below radix a0 /\ vector_below radix b0 /\ gammas = gAMMAS /\
  exists t, n = W64.of_int (8 * t) /\ 0 <= t <= 32 /\
  forall m, 0 <= m < 8 * t => fq (entry h m) = goal_.[m]); last first.
+ wp; skip => &m [#] 4!-> /=; split=> [|h n exit_ [t] [#] nE t_ge0 t_le inv r [-> ->]];
    first by exists 0 => /#.
  move: exit_; rewrite nE counter_ult 1:/# //= => ?.
  by apply (poly_eq 256); rewrite ?size_poly_of ?size_ntt_dot // => i hi;
    rewrite poly_ofE // inv /#.
elim* => t; wp; ecall (store_pairs_h h (8 * t) constant linear).
ecall (residue_dot_h strip_a strip_b gamma); wp; call (offset_of_h (8 * t)).
call (gather_h b0 (8 * t)); call (gather_h a0 (8 * t));
  skip => &m [#] 2!-> ha hb 2!-> t_ge0 t_le inv.
rewrite counter_ult 1:/# // => ?; have ht : 0 <= t < 32 by smt().
split=> [/#|_ sa saE]; split=> [/#|_ sb sbE]; split=> [/#|_ w ->].
rewrite (_ : place (8 * t) = 256 * t) 1:/# W64.to_uint_small 1:/#.
have /= [small gammaE] := gammas_table t ht; move: (SBArray8192_256.get_sub _ _) small gammaE.
move=> g small gammaE; rewrite (strip_below a0 (8 * t) sa) // 1:/#.
rewrite (strip_below b0 (8 * t) sb) // 1:/#.
rewrite small ha hb /= => -[even odd] /= [#] -> -> rE /=; split=> [/#|_ r entryE].
exists (t + 1); split; first by congr; ring.
split=> [/#|i hi]; case: (i < 8 * t) => ?.
+ by rewrite -inv 1:/#; apply eq_fq => k hk; rewrite entryE 1,2:/# ifF 1:/#.
pose l := (i - 8 * t) %/ 2; have hl : 0 <= l < 4 by smt().
have [evenE oddE] := rE l hl.
rewrite (eq_fq _ (limbs (if i %% 2 = 0 then even else odd) l)).
+ by move=> k hk; rewrite entryE 1,2:/# ifT 1:/#.
case: (i %% 2 = 0) => parity.
+ rewrite (_ : i = 2 * (4 * t + l)) 1:/# ntt_dot_even 1:/# evenE gammaE //.
  by rewrite !(strip_dotE a0 b0 sa sb t) //= ZModpRing.mulrC.
rewrite (_ : i = 2 * (4 * t + l) + 1) 1:/# ntt_dot_odd 1:/# oddE.
by rewrite !(strip_dotE a0 b0 sa sb t) //= -BAdd.big_split.
qed.

lemma residue_dot_ll : islossless M.residue_dot.
proof.
proc; call reduce_ll; call spill_ll; call add_ll; call reduce_ll; call spill_ll; call multiply_ll.
call reduce_ll; call (: true); first by while true (inc - k); auto => /#.
by do 3! call dot_ll; auto.
qed.

lemma poly_inner_product_ll : islossless M.poly_inner_product.
proof.
proc; inline M.offset_of; call normalize_ll.
while true (256 - to_uint n); last by auto; smt(counted).
move=> z; wp; call store_pairs_ll; call residue_dot_ll; wp; do 2! call gather_ll.
by auto; smt(counts_up).
qed.

lemma poly_inner_product_p a0 b0 :
  phoare [M.poly_inner_product :
    a = a0 /\ b = b0 /\ vector_below radix a /\ vector_below radix b ==>
    canonical_poly res /\ poly_of res = ntt_dot 32 (vector_of a0) (vector_of b0)] = 1%r.
proof. by conseq poly_inner_product_ll (poly_inner_product_h a0 b0). qed.
