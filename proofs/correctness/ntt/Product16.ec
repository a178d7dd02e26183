(* ntt/product16.jinc: the exports q3329_add_product_2, _3 and _4. They differ only in their
   rank, so one proof covers them. *)
require import AllCore List IntDiv StdOrder Ring3329 Ring3329Theory Lanes Lanes16 Shuffles16 Q3329.
require import Q3329_jazz BArray1024 BArray1536 BArray2048 FpLanes16 Twiddles16.
from Jasmin require import JModel_x86 JByte_array.

(* ---- One vector of eight residues ---- *)

(* The cells of even and odd stand for the two coefficients of each residue in vector i of p. *)
op [opaque] cells (limit : int) (p : poly) (i : int) (even odd : W256.t) : bool =
  forall c, 0 <= c < 8 =>
    (cell even c < limit /\ inzmod (cell even c) = p.[2 * (8 * i + c)]) /\
    (cell odd c < limit /\ inzmod (cell odd c) = p.[2 * (8 * i + c) + 1]).

(* More than any term of a sum. *)
abbrev term_limit = 67108864.

(* x is vector i of p, reduced. *)
op [opaque] residues (p : poly) (i : int) (x : W256.t) : bool =
  forall l, 0 <= l < 16 => short x l = asint p.[16 * i + l].

lemma residues_get f i : reduced f => 0 <= i < 16 => residues (poly_of f) i (BArray512.get256 f i).
proof. by rewrite /residues => ?? l ?; rewrite short_get // asint_poly_of // /#. qed.

lemma residue_of (p : poly) i x c : residues p i x => 0 <= c < 8 =>
  (short x (2 * c) < q /\ inzmod (short x (2 * c)) = p.[2 * (8 * i + c)]) /\
  (short x (2 * c + 1) < q /\ inzmod (short x (2 * c + 1)) = p.[2 * (8 * i + c) + 1]).
proof.
rewrite /residues => xE ?; rewrite !xE 1,2:/# !asintK !gtp_asint /=.
by split; congr; ring.
qed.

lemma widen_h p i : hoare [M.widen : residues p i x ==> cells term_limit p i res.`1 res.`2].
proof.
proc; wp; skip; rewrite /cells => &m xE /= c range_c.
rewrite !cell_shift_down // cell_shift_up // mulzK // -short_even -short_odd.
by have [[? ->] [? ->]] := residue_of _ _ _ _ xE range_c; smt().
qed.

lemma add_two_products limit total x y c : 0 <= c < 8 => limit + term_limit <= 2 ^ 32 =>
  cell total c < limit => short x (2 * c) < 2 * q => short x (2 * c + 1) < 2 * q =>
  short y (2 * c) < q => short y (2 * c + 1) < q =>
  let s = cell (VPADD_8u32 total (VPMADDWD_256 x y)) c in
  s < limit + term_limit /\
  inzmod s = inzmod (cell total c) + (inzmod (short x (2 * c)) * inzmod (short y (2 * c)) +
                                      inzmod (short x (2 * c + 1)) * inzmod (short y (2 * c + 1))).
proof.
move=> /= ???????; rewrite cell_add // cell_multiply_add // 1..4:/# -!inzmodM.
have small : forall l, short x l < 2 * q => short y l < q =>
  0 <= short x l * short y l <= 2 * q * q.
+ move=> l ??; have ? := short_range x l; have ? := short_range y l.
  by split=> [|_]; [apply IntOrder.mulr_ge0 | apply IntOrder.ler_pmul]; smt().
have := small (2 * c) _ _ => //; have := small (2 * c + 1) _ _ => //; clear small.
have := cell_range total c; move: (short x _ * _) (short x _ * _) => /= u v ???.
by rewrite modzDmr pmod_small 1:/#; split=> [/#|]; rewrite !inzmodD.
qed.

lemma residue_range i c : 0 <= i < 16 => 0 <= c < 8 =>
  0 <= 8 * i + c < 128 /\ 0 <= 2 * (8 * i + c) < 256 /\ 0 <= 2 * (8 * i + c) + 1 < 256.
proof. smt(). qed.

lemma accumulate_h limit p f g i0 :
  hoare [M.accumulate : i = i0 /\ 0 <= i0 < 16 /\ limit + term_limit <= 2 ^ 32 /\
                        cells limit p i0 even odd /\ residues f i0 a /\ residues g i0 b ==>
    cells (limit + term_limit) (add p (ntt_mul f g)) i0 res.`1 res.`2].
proof.
proc; wp; ecall (multiply_h b (BArray1024.get256 gAMMAS i) (BArray1024.get256 gAMMAS (16 + i))).
skip => &m; have := gammas_table i0; have := short_swap b{m}.
move: (BArray1024.of_list16 _) (VPSHUFB_256 b{m} _) => table swapped /= swapE gammas.
move=> [-> [range_i [room [sums [aE bE]]]]] t tE; rewrite /cells => c range_c.
move: (gammas range_i) (swapE c range_c); rewrite /gamma_vectors /factor_in; clear gammas swapE.
move=> /(_ c range_c) [[oneE ratio0] [gammaE ratio1]] [swap0 swap1].
have [range0 range1] : 0 <= 2 * c < 16 /\ 0 <= 2 * c + 1 < 16 by clear tE; smt().
have [? t0] := tE _ range0 ratio0; have [? t1] := tE _ range1 ratio1; clear tE ratio0 ratio1.
have [range_n [??]] := residue_range _ _ range_i range_c.
rewrite !get_add 1,2://; have [-> ->] := base_case_multiply f g _ range_n.
move: sums; rewrite /cells => /(_ c range_c) [[? <-] [? <-]].
have [[? <-] [? <-]] := residue_of _ _ _ _ aE range_c.
have [[small0 <-] [small1 <-]] := residue_of _ _ _ _ bE range_c; split.
+ have /= [-> ->] := add_two_products limit even{m} t a{m} c _ _ _ _ _ _ _ => //=.
  by rewrite t0 t1 oneE gammaE; ring.
have /= [-> ->] := add_two_products limit odd{m} swapped a{m} c _ _ _ _ _ _ _ => //=.
+ by rewrite swap0 (ltz_trans q).
+ by rewrite swap1 (ltz_trans q).
by rewrite swap0 swap1; ring.
qed.

(* The low and the high halves of the cells, each in the lane of its coefficient. *)
lemma split_cells limit (p : poly) i even odd l : cells limit p i even odd => 0 <= l < 16 =>
  exists v, inzmod v = p.[16 * i + l] /\
    short (VPBLEND_16u16 even (VPSLL_8u32 odd (W128.of_int 16)) (W8.of_int 170)) l = v %% 65536 /\
    short (VPBLEND_16u16 (VPSRL_8u32 even (W128.of_int 16)) odd (W8.of_int 170)) l = v %/ 65536.
proof.
move=> sums ?; have [c [range_c lE]] : exists c, 0 <= c < 8 /\ (l = 2 * c \/ l = 2 * c + 1).
+ by exists (l %/ 2) => /#.
move: sums; rewrite /cells => /(_ c range_c) [[_ evenE] [_ oddE]].
have [low0 low1] := short_blend even (VPSLL_8u32 odd (W128.of_int 16)) c range_c.
have [high0 high1] := short_blend (VPSRL_8u32 even (W128.of_int 16)) odd c range_c.
case: lE => ->; [exists (cell even c) | exists (cell odd c)].
+ rewrite evenE low0 high0 !short_even cell_shift_down //=; split; first by congr; ring.
  by have := cell_range even c; clear evenE oddE low0 low1 high0 high1 => /= /#.
by rewrite oddE low1 high1 !short_odd cell_shift_up // mulzK //=; congr; ring.
qed.

lemma narrow_h limit p i : hoare [M.narrow : cells limit p i even odd ==> residues p i res].
proof.
proc; ecall (add_h low high); ecall (scale_h high 2285); ecall (scale_h low 1).
wp; skip; rewrite /(`<<`) /residues => &m sums /= low lowE high highE r rE l range_l.
have [v [<- [lowV highV]]] := split_cells _ _ _ _ _ _ sums range_l.
move: (rE l range_l); rewrite lowE // highE // lowV highV !ltz_pmod //= => ->.
by rewrite modzDm inzmodK; clear lowE highE rE lowV highV; smt().
qed.

lemma widen_ll : islossless M.widen by islossless.
lemma accumulate_ll : islossless M.accumulate by islossless.
lemma narrow_ll : islossless M.narrow by islossless.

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
rewrite /reduced_vector => small /small {small} ??.
have -> : A.get256 v (16 * j + i) = BArray512.get256 (element v j) i; last exact residues_get.
apply W32u8.wordP => k ?; rewrite A.get256d_byte // BArray512.get256d_byte //.
by rewrite /element BArray512.initiE 1:/# /=; congr; ring.
qed.

(* The code of the exports, with the rank left open. *)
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
    skip => &m /= [#] 2!-> small_a small_b ???? -> ?; rewrite !residues_element //=.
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

lemma add_product_correct h0 a0 b0 :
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

(* ---- The exports ---- *)

lemma q3329_add_product_2_correct h0 a0 b0 :
  phoare [M.q3329_add_product_2 : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank2.reduced_vector a /\ Rank2.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (ntt_dot 2 (Rank2.vector_of a0) (Rank2.vector_of b0))] = 1%r.
proof.
have same : equiv [M.q3329_add_product_2 ~ Products2.Product.add_product : ={h, a, b} ==> ={res}].
+ by sim.
by conseq same (Products2.add_product_correct h0 a0 b0) => // &m ?; exists arg{m}.
qed.

lemma q3329_add_product_2_witness :
  exists h a b, reduced h /\ Rank2.reduced_vector a /\ Rank2.reduced_vector b.
proof. exact Products2.add_product_witness. qed.

lemma q3329_add_product_3_correct h0 a0 b0 :
  phoare [M.q3329_add_product_3 : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank3.reduced_vector a /\ Rank3.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (ntt_dot 3 (Rank3.vector_of a0) (Rank3.vector_of b0))] = 1%r.
proof.
have same : equiv [M.q3329_add_product_3 ~ Products3.Product.add_product : ={h, a, b} ==> ={res}].
+ by sim.
by conseq same (Products3.add_product_correct h0 a0 b0) => // &m ?; exists arg{m}.
qed.

lemma q3329_add_product_3_witness :
  exists h a b, reduced h /\ Rank3.reduced_vector a /\ Rank3.reduced_vector b.
proof. exact Products3.add_product_witness. qed.

lemma q3329_add_product_4_correct h0 a0 b0 :
  phoare [M.q3329_add_product_4 : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank4.reduced_vector a /\ Rank4.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (ntt_dot 4 (Rank4.vector_of a0) (Rank4.vector_of b0))] = 1%r.
proof.
have same : equiv [M.q3329_add_product_4 ~ Products4.Product.add_product : ={h, a, b} ==> ={res}].
+ by sim.
by conseq same (Products4.add_product_correct h0 a0 b0) => // &m ?; exists arg{m}.
qed.

lemma q3329_add_product_4_witness :
  exists h a b, reduced h /\ Rank4.reduced_vector a /\ Rank4.reduced_vector b.
proof. exact Products4.add_product_witness. qed.
