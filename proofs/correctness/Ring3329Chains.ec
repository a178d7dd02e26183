(* In spec/calls/Ring3329Calls.ec each kernel meets the precondition of the next, and
   together they compute in Z_q[X]/(X^256 + 1). *)
require import AllCore List IntDiv Ring3329 Ring3329Theory Q3329.
require import Q3329_jazz BArray1024 BArray1536 BArray2048 Ntt16 Product16.
require import Ring3329Calls.
from Jasmin require import JModel_x86 JByte_array.

abstract theory Chain.
clone include Vector.
clone import Dot as Copy with op rank <- rank, theory A <- A, op element <- element.
import A.

axiom size_vector : A.size = 512 * rank.

lemma element_set v i j f : 0 <= i < rank =>
  element (set_element v j f) i = if i = j then f else element v i.
proof.
move=> ?; apply BArray512.ext_eq => k ?.
rewrite /element BArray512.initiE //= A.filliE 1:size_vector 1:/# /=.
by case (i = j) => ?; [rewrite ifT /# | rewrite ifF 1:/# BArray512.initiE].
qed.

(* v holds the transform of each element of v0. *)
op [opaque] transformed (v0 v : A.t) : bool =
  forall j, 0 <= j < rank => vector_of v j = ntt (vector_of v0 j).

lemma vector_ntt_h v0 :
  hoare [Transform.vector_ntt : v = v0 /\ reduced_vector v ==>
    reduced_vector res /\ transformed v0 res].
proof.
proc => /=; while (0 <= j /\ reduced_vector v /\ forall i, 0 <= i < rank =>
  vector_of v i = if i < j then ntt (vector_of v0 i) else vector_of v0 i).
+ wp; ecall (q3329_ntt_h (vector_of v j)); skip; rewrite /reduced_vector => &m [#] ? small inv ?.
  split=> [|_ f [small_f fE]]; first by split=> //; apply small.
  split; first by clear small inv small_f; smt().
  split=> i range_i; first by rewrite element_set //; case (i = j{m}) => // _; apply small.
  rewrite {1}/vector_of element_set //; case (i = j{m}) => [iE|other].
  - by rewrite fE -iE inv // iE ltzS.
  by rewrite -/(vector_of _ _) inv // ltzS (lez_eqVlt i) other.
wp; skip => &m [-> ->] /=; split=> [i ?|j v ? [#] ? -> inv]; first by rewrite ifF 1:/#.
by rewrite /transformed /= => i ?; rewrite inv // ifT //; clear inv; smt().
qed.

lemma vector_ntt_correct v0 :
  phoare [Transform.vector_ntt : v = v0 /\ reduced_vector v ==>
    reduced_vector res /\ transformed v0 res] = 1%r.
proof.
conseq (: true ==> true) (vector_ntt_h v0) => //.
by proc; while true (rank - j); [move=> z; wp; call q3329_ntt_ll | ]; auto => /#.
qed.

lemma add_dot_correct (K <: Kernel) :
  (forall h0 a0 b0, phoare [K.add_product :
     h = h0 /\ a = a0 /\ b = b0 /\ reduced h /\ reduced_vector a /\ reduced_vector b ==>
     reduced res /\ poly_of res = add (poly_of h0) (ntt_dot rank (vector_of a0) (vector_of b0))]
   = 1%r) =>
  forall h0 a0 b0, phoare [Calls(K).add_dot :
    h = h0 /\ a = a0 /\ b = b0 /\ reduced h /\ reduced_vector a /\ reduced_vector b ==>
    reduced res /\ poly_of res = add (poly_of h0) (dot rank (vector_of a0) (vector_of b0))] = 1%r.
proof.
move=> kernel h0 a0 b0.
have inverse : forall p, size p = 256 => phoare [M.q3329_inverse_ntt :
  poly_of f = ntt p /\ reduced f ==> reduced res /\ poly_of res = p] = 1%r.
+ by move=> p size_p; conseq q3329_inverse_ntt_ll (q3329_inverse_ntt_h p size_p).
have product : phoare [K.add_product :
  (reduced h /\ poly_of h = ntt (poly_of h0)) /\
  (reduced_vector a /\ transformed a0 a) /\ (reduced_vector b /\ transformed b0 b) ==>
  poly_of res = ntt (add (poly_of h0) (dot rank (vector_of a0) (vector_of b0))) /\ reduced res]
  = 1%r.
+ exlim h, a, b => h1 a1 b1; conseq (kernel h1 a1 b1); first by move=> &m [#] 3!<- -> _ -> _ ->.
  rewrite /transformed => &m [#] 3!<- _ hE _ aE _ bE r.
  rewrite ntt_add ?size_poly_of ?size_dot // hE (ntt_dot_ntt rank (vector_of a0) (vector_of b0)).
  - by move=> j range_j; rewrite aE // bE.
  by rewrite andbC.
proc => /=; call (inverse _ (size_add (poly_of h0) (dot rank (vector_of a0) (vector_of b0)))).
call product; call (vector_ntt_correct b0); call (vector_ntt_correct a0).
by call (q3329_ntt_correct h0); skip => |>.
qed.
end Chain.

clone Chain as Chain2 with op rank <- 2, theory A <- BArray1024,
  op element <- Rank2.element, op vector_of <- Rank2.vector_of,
  op reduced_vector <- Rank2.reduced_vector, op Copy.set_element <- Dot2.set_element
  proof * by done.

equiv same_calls_2 :
  Dot2.Calls(Kernel2).add_dot ~ Chain2.Copy.Calls(Kernel2).add_dot : ={arg} ==> ={res}.
proof. by sim. qed.

lemma add_dot_2_correct h0 a0 b0 :
  phoare [Dot2.Calls(Kernel2).add_dot : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank2.reduced_vector a /\ Rank2.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (dot 2 (Rank2.vector_of a0) (Rank2.vector_of b0))] = 1%r.
proof.
have chain := Chain2.add_dot_correct Kernel2 q3329_add_product_2_correct h0 a0 b0.
by conseq same_calls_2 chain => [ &1 ?| &1 &2 ->] //; exists arg{1}.
qed.

clone Chain as Chain3 with op rank <- 3, theory A <- BArray1536,
  op element <- Rank3.element, op vector_of <- Rank3.vector_of,
  op reduced_vector <- Rank3.reduced_vector, op Copy.set_element <- Dot3.set_element
  proof * by done.

equiv same_calls_3 :
  Dot3.Calls(Kernel3).add_dot ~ Chain3.Copy.Calls(Kernel3).add_dot : ={arg} ==> ={res}.
proof. by sim. qed.

lemma add_dot_3_correct h0 a0 b0 :
  phoare [Dot3.Calls(Kernel3).add_dot : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank3.reduced_vector a /\ Rank3.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (dot 3 (Rank3.vector_of a0) (Rank3.vector_of b0))] = 1%r.
proof.
have chain := Chain3.add_dot_correct Kernel3 q3329_add_product_3_correct h0 a0 b0.
by conseq same_calls_3 chain => [ &1 ?| &1 &2 ->] //; exists arg{1}.
qed.

clone Chain as Chain4 with op rank <- 4, theory A <- BArray2048,
  op element <- Rank4.element, op vector_of <- Rank4.vector_of,
  op reduced_vector <- Rank4.reduced_vector, op Copy.set_element <- Dot4.set_element
  proof * by done.

equiv same_calls_4 :
  Dot4.Calls(Kernel4).add_dot ~ Chain4.Copy.Calls(Kernel4).add_dot : ={arg} ==> ={res}.
proof. by sim. qed.

lemma add_dot_4_correct h0 a0 b0 :
  phoare [Dot4.Calls(Kernel4).add_dot : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank4.reduced_vector a /\ Rank4.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (dot 4 (Rank4.vector_of a0) (Rank4.vector_of b0))] = 1%r.
proof.
have chain := Chain4.add_dot_correct Kernel4 q3329_add_product_4_correct h0 a0 b0.
by conseq same_calls_4 chain => [ &1 ?| &1 &2 ->] //; exists arg{1}.
qed.
