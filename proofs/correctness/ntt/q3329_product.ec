(* ntt/q3329_product.jinc. The model has a copy for each rank, and one proof covers them. *)
require import AllCore List IntDiv StdOrder Q3329 Q3329Theory Lanes16 Q3329Arrays.
require import Q3329_jazz BArray1024 BArray1536 BArray2048 Q3329_residues.
from Jasmin require import JModel_x86 JByte_array.

(* ---- Partial sums ---- *)

lemma add_no_products (h : poly) a b : size h = 256 => add h (ntt_dot 0 a b) = h.
proof.
move=> ?; apply (poly_eq 256); rewrite ?size_add // => n ?.
by rewrite get_add // get_add_all // Sums.BAdd.big_geq // ZModpRing.addr0.
qed.

lemma add_next_product (h : poly) j a b : 0 <= j =>
  add h (ntt_dot (j + 1) a b) = add (add h (ntt_dot j a b)) (ntt_mul (a j) (b j)).
proof.
move=> ?; apply (poly_eq 256); rewrite ?size_add // => n ?.
by rewrite !get_add // !get_add_all // Sums.BAdd.big_int_recr // ZModpRing.addrA.
qed.

(* ---- Vectors of `rank` polynomials, one after the other ---- *)

abstract theory Vectors.
clone include Vector.
import A.

axiom rank_range : 0 <= rank <= 4.
axiom size_vector : A.size = 512 * rank.

lemma some_reduced_vector : exists v, reduced_vector v.
proof.
have [f ?] := some_reduced; exists (A.init (fun k => BArray512.get8 f (k %% 512))).
rewrite /reduced_vector => j ?; rewrite (_ : element _ j = f) //; apply BArray512.ext_eq => k ?.
by rewrite /element BArray512.initiE //= A.initiE 1:size_vector 1:/# /=; congr => /#.
qed.

lemma residues_element v j i : reduced_vector v => 0 <= j < rank => 0 <= i < 16 =>
  residues (vector_of v j) i (A.get256 v (16 * j + i)).
proof.
rewrite /reduced_vector => small /small {small} j_range i_range.
have -> : A.get256 v (16 * j + i) = BArray512.get256 (element v j) i; last exact residues_get.
apply W32u8.wordP => k ?; rewrite A.get256d_byte // BArray512.get256d_byte //.
by rewrite /element BArray512.initiE 1:/# /=; congr; ring.
qed.

(* The code, with the rank left open. *)
module Product = {
  proc add_product(h : BArray512.t, a b : A.t) : BArray512.t = {
    var inc, i, j, even, odd, aux;
    inc <- 256 %/ 16;
    i <- 0;
    while (i < inc) {
      (even, odd) <@ M.widen(BArray512.get256 h i);
      j <- 0;
      while (j < rank) {
        (even, odd) <@ M.accumulate(even, odd,
          A.get256 a (256 %/ 16 * j + i), A.get256 b (256 %/ 16 * j + i), i);
        j <- j + 1;
      }
      aux <@ M.narrow(even, odd);
      h <- BArray512.set256 h i aux;
      i <- i + 1;
    }
    return h;
  }
}.

lemma add_product_h h0 a0 b0 :
  hoare [Product.add_product :
    h = h0 /\ a = a0 /\ b = b0 /\ reduced h /\ reduced_vector a /\ reduced_vector b ==>
    reduced res /\ poly_of res = add (poly_of h0) (ntt_dot rank (vector_of a0) (vector_of b0))].
proof.
proc => /=; have ? := rank_range.
pose partial j := add (poly_of h0) (ntt_dot j (vector_of a0) (vector_of b0)).
while (a = a0 /\ b = b0 /\ reduced h0 /\ reduced_vector a0 /\ reduced_vector b0 /\
       inc = 16 /\ 0 <= i /\ written (partial rank) h0 i h).
+ wp; ecall (narrow_h (term_limit * (rank + 1)) (partial rank) i).
  while (a = a0 /\ b = b0 /\ reduced_vector a0 /\ reduced_vector b0 /\ 0 <= i < 16 /\
         0 <= j <= rank /\ cells (term_limit * (j + 1)) (partial j) i even odd).
  - wp; ecall (accumulate_h (term_limit * (j + 1)) (partial j) (vector_of a0 j) (vector_of b0 j) i).
    skip => &m /= [#] 2!-> small_a small_b i_ge0 i_lt j_ge0 j_le -> ?;
      rewrite !residues_element //=.
    split=> [/#|_ r]; rewrite small_a small_b /partial add_next_product // (mulzDr _ _ 2) mulzDr.
    by rewrite -addzA /= => -> /#.
  wp; ecall (widen_h (poly_of h0) i); skip => &m /= [#] 2!-> small_h 2!-> -> ? so_far ? /=.
  split=> [|_ r start].
  - by rewrite /residues => l ?; rewrite (written_get _ _ _ _ _ so_far) // asint_poly_of // /#.
  split; first by rewrite /partial add_no_products ?size_poly_of // start /=; clear small_h; smt().
  move=> even j odd ? [#] _ _ _ ?; have -> -> /= x xE : j = rank by clear small_h; smt().
  rewrite small_h /=; split; first by clear small_h; smt().
  by apply written_next => //; move: xE; rewrite /residues.
wp; skip => &m [#] 3!-> 3!-> /=; split=> [|h i ? [_ so_far]]; first by rewrite written_none.
by apply (written_all _ _ _ _ so_far); [smt() | apply size_add].
qed.

lemma add_product_ll : islossless Product.add_product.
proof.
proc; while true (inc - i); last by auto => /#.
move=> z; wp; call narrow_ll; while true (rank - j).
+ by move=> z'; wp; call accumulate_ll; auto => /#.
by wp; call widen_ll; auto => /#.
qed.

lemma add_product_p h0 a0 b0 :
  phoare [Product.add_product :
    h = h0 /\ a = a0 /\ b = b0 /\ reduced h /\ reduced_vector a /\ reduced_vector b ==>
    reduced res /\ poly_of res = add (poly_of h0) (ntt_dot rank (vector_of a0) (vector_of b0))]
  = 1%r.
proof. by conseq add_product_ll (add_product_h h0 a0 b0). qed.

lemma add_product_witness : exists h a b, reduced h /\ reduced_vector a /\ reduced_vector b.
proof. by have [h ?] := some_reduced; have [v ?] := some_reduced_vector; exists h v v. qed.
end Vectors.

clone Vectors as Products2 with op rank <- 2, theory A <- BArray1024,
  op element <- Rank2.element, op vector_of <- Rank2.vector_of,
  op reduced_vector <- Rank2.reduced_vector
  proof * by done.
clone Vectors as Products3 with op rank <- 3, theory A <- BArray1536,
  op element <- Rank3.element, op vector_of <- Rank3.vector_of,
  op reduced_vector <- Rank3.reduced_vector
  proof * by done.
clone Vectors as Products4 with op rank <- 4, theory A <- BArray2048,
  op element <- Rank4.element, op vector_of <- Rank4.vector_of,
  op reduced_vector <- Rank4.reduced_vector
  proof * by done.

(* ---- The three ranks ---- *)

lemma rank2_add_product_p h0 a0 b0 :
  phoare [M.rank2__add_product : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank2.reduced_vector a /\ Rank2.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (ntt_dot 2 (Rank2.vector_of a0) (Rank2.vector_of b0))] = 1%r.
proof.
have same : equiv [M.rank2__add_product ~ Products2.Product.add_product : ={h, a, b} ==> ={res}].
+ by sim.
by conseq same (Products2.add_product_p h0 a0 b0) => // &m ?; exists arg{m}.
qed.

lemma rank3_add_product_p h0 a0 b0 :
  phoare [M.rank3__add_product : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank3.reduced_vector a /\ Rank3.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (ntt_dot 3 (Rank3.vector_of a0) (Rank3.vector_of b0))] = 1%r.
proof.
have same : equiv [M.rank3__add_product ~ Products3.Product.add_product : ={h, a, b} ==> ={res}].
+ by sim.
by conseq same (Products3.add_product_p h0 a0 b0) => // &m ?; exists arg{m}.
qed.

lemma rank4_add_product_p h0 a0 b0 :
  phoare [M.rank4__add_product : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank4.reduced_vector a /\ Rank4.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (ntt_dot 4 (Rank4.vector_of a0) (Rank4.vector_of b0))] = 1%r.
proof.
have same : equiv [M.rank4__add_product ~ Products4.Product.add_product : ={h, a, b} ==> ={res}].
+ by sim.
by conseq same (Products4.add_product_p h0 a0 b0) => // &m ?; exists arg{m}.
qed.
