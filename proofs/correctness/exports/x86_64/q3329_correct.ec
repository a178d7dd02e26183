(* The exports of q3329.jazz, and the sequences of calls in spec/calls/Q3329Calls.ec. *)
require import AllCore List IntDiv Bytes Q3329 Q3329Theory Q3329Arrays Q3329Calls Q3329_jazz.
require import BArray32 BArray128 BArray160 BArray192 BArray320 BArray352 BArray384.
require import BArray1024 BArray1536 BArray2048.
require import Q3329_field Q3329_ntt Q3329_product Q3329_encoding Q3329_ciphertext Q3329_noise.
require import Q3329_rejection.
from Jasmin require import JModel_x86 JByte_array.

lemma q3329_subtract_correct f0 g0 :
  phoare [M.q3329_subtract : f = f0 /\ g = g0 /\ reduced f /\ reduced g ==>
    reduced res /\ poly_of res = subtract (poly_of f0) (poly_of g0)] = 1%r.
proof. by proc; call (poly_subtract_p f0 g0); auto. qed.

lemma q3329_subtract_witness : exists f g, reduced f /\ reduced g.
proof. by have [f ?] := some_reduced; exists f f. qed.

lemma q3329_ntt_correct f0 :
  phoare [M.q3329_ntt : f = f0 /\ reduced f ==>
    reduced res /\ poly_of res = ntt (poly_of f0)] = 1%r.
proof. by proc; call (poly_ntt_p f0); auto. qed.

lemma q3329_ntt_witness : exists f, reduced f.
proof. exact some_reduced. qed.

lemma q3329_inverse_ntt_correct f0 :
  phoare [M.q3329_inverse_ntt : f = f0 /\ reduced f ==>
    reduced res /\ poly_of res = inverse_ntt (poly_of f0)] = 1%r.
proof. by proc; call (poly_inverse_ntt_p f0); auto. qed.

lemma q3329_inverse_ntt_witness : exists f, reduced f.
proof. exact some_reduced. qed.

lemma q3329_add_product_2_correct h0 a0 b0 :
  phoare [M.q3329_add_product_2 : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank2.reduced_vector a /\ Rank2.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (ntt_dot 2 (Rank2.vector_of a0) (Rank2.vector_of b0))] = 1%r.
proof. by proc; call (rank2_add_product_p h0 a0 b0); auto. qed.

lemma q3329_add_product_2_witness :
  exists h a b, reduced h /\ Rank2.reduced_vector a /\ Rank2.reduced_vector b.
proof. exact Products2.add_product_witness. qed.

lemma q3329_add_product_3_correct h0 a0 b0 :
  phoare [M.q3329_add_product_3 : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank3.reduced_vector a /\ Rank3.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (ntt_dot 3 (Rank3.vector_of a0) (Rank3.vector_of b0))] = 1%r.
proof. by proc; call (rank3_add_product_p h0 a0 b0); auto. qed.

lemma q3329_add_product_3_witness :
  exists h a b, reduced h /\ Rank3.reduced_vector a /\ Rank3.reduced_vector b.
proof. exact Products3.add_product_witness. qed.

lemma q3329_add_product_4_correct h0 a0 b0 :
  phoare [M.q3329_add_product_4 : h = h0 /\ a = a0 /\ b = b0 /\
    reduced h /\ Rank4.reduced_vector a /\ Rank4.reduced_vector b ==>
    reduced res /\
    poly_of res = add (poly_of h0) (ntt_dot 4 (Rank4.vector_of a0) (Rank4.vector_of b0))] = 1%r.
proof. by proc; call (rank4_add_product_p h0 a0 b0); auto. qed.

lemma q3329_add_product_4_witness :
  exists h a b, reduced h /\ Rank4.reduced_vector a /\ Rank4.reduced_vector b.
proof. exact Products4.add_product_witness. qed.

lemma q3329_encode_correct f0 :
  phoare [M.q3329_encode : f = f0 /\ reduced f ==>
    BArray384.to_list res = encode (poly_of f0)] = 1%r.
proof. by proc; call (poly_encode_p f0); auto. qed.

lemma q3329_encode_witness : exists f, reduced f.
proof. exact some_reduced. qed.

lemma q3329_decode_correct bytes0 :
  phoare [M.q3329_decode : bytes = bytes0 ==>
    reduced res.`1 /\ poly_of res.`1 = decode (BArray384.to_list bytes0) /\
    res.`2 = if is_encoding (BArray384.to_list bytes0) then W64.zero else W64.one] = 1%r.
proof. by proc; call (poly_decode_p bytes0); auto. qed.

lemma q3329_compress_1_correct f0 :
  phoare [M.q3329_compress_1 : f = f0 /\ reduced f ==>
    BArray32.to_list res = byte_encode 1 (map (compress 1) (poly_of f0))] = 1%r.
proof. by proc; call (width1_compress_p f0); auto. qed.

lemma q3329_compress_1_witness : exists f, reduced f by exact some_reduced.

lemma q3329_compress_4_correct f0 :
  phoare [M.q3329_compress_4 : f = f0 /\ reduced f ==>
    BArray128.to_list res = byte_encode 4 (map (compress 4) (poly_of f0))] = 1%r.
proof. by proc; call (width4_compress_p f0); auto. qed.

lemma q3329_compress_4_witness : exists f, reduced f by exact some_reduced.

lemma q3329_compress_5_correct f0 :
  phoare [M.q3329_compress_5 : f = f0 /\ reduced f ==>
    BArray160.to_list res = byte_encode 5 (map (compress 5) (poly_of f0))] = 1%r.
proof. by proc; call (width5_compress_p f0); auto. qed.

lemma q3329_compress_5_witness : exists f, reduced f by exact some_reduced.

lemma q3329_compress_10_correct f0 :
  phoare [M.q3329_compress_10 : f = f0 /\ reduced f ==>
    BArray320.to_list res = byte_encode 10 (map (compress 10) (poly_of f0))] = 1%r.
proof. by proc; call (width10_compress_p f0); auto. qed.

lemma q3329_compress_10_witness : exists f, reduced f by exact some_reduced.

lemma q3329_compress_11_correct f0 :
  phoare [M.q3329_compress_11 : f = f0 /\ reduced f ==>
    BArray352.to_list res = byte_encode 11 (map (compress 11) (poly_of f0))] = 1%r.
proof. by proc; call (width11_compress_p f0); auto. qed.

lemma q3329_compress_11_witness : exists f, reduced f by exact some_reduced.

lemma q3329_add_decompressed_1_correct f0 s :
  phoare [M.q3329_add_decompressed_1 : f = f0 /\ BArray32.to_list bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (map (decompress 1) (byte_decode 1 s))] = 1%r.
proof. by proc; call (width1_add_decompressed_p f0 s); auto. qed.

lemma q3329_add_decompressed_1_witness : exists f, reduced f by exact some_reduced.

lemma q3329_add_decompressed_4_correct f0 s :
  phoare [M.q3329_add_decompressed_4 : f = f0 /\ BArray128.to_list bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (map (decompress 4) (byte_decode 4 s))] = 1%r.
proof. by proc; call (width4_add_decompressed_p f0 s); auto. qed.

lemma q3329_add_decompressed_4_witness : exists f, reduced f by exact some_reduced.

lemma q3329_add_decompressed_5_correct f0 s :
  phoare [M.q3329_add_decompressed_5 : f = f0 /\ BArray160.to_list bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (map (decompress 5) (byte_decode 5 s))] = 1%r.
proof. by proc; call (width5_add_decompressed_p f0 s); auto. qed.

lemma q3329_add_decompressed_5_witness : exists f, reduced f by exact some_reduced.

lemma q3329_add_decompressed_10_correct f0 s :
  phoare [M.q3329_add_decompressed_10 : f = f0 /\ BArray320.to_list bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (map (decompress 10) (byte_decode 10 s))] = 1%r.
proof. by proc; call (width10_add_decompressed_p f0 s); auto. qed.

lemma q3329_add_decompressed_10_witness : exists f, reduced f by exact some_reduced.

lemma q3329_add_decompressed_11_correct f0 s :
  phoare [M.q3329_add_decompressed_11 : f = f0 /\ BArray352.to_list bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (map (decompress 11) (byte_decode 11 s))] = 1%r.
proof. by proc; call (width11_add_decompressed_p f0 s); auto. qed.

lemma q3329_add_decompressed_11_witness : exists f, reduced f by exact some_reduced.

lemma q3329_add_noise_2_correct f0 s :
  phoare [M.q3329_add_noise_2 : f = f0 /\ bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (noise 2 (BArray128.to_list s))] = 1%r.
proof. by proc; call (poly_add_noise_2_p f0 s); auto. qed.

lemma q3329_add_noise_2_witness : exists f, reduced f.
proof. exact some_reduced. qed.

lemma q3329_add_noise_3_correct f0 s :
  phoare [M.q3329_add_noise_3 : f = f0 /\ bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (noise 3 (BArray192.to_list s))] = 1%r.
proof. by proc; call (poly_add_noise_3_p f0 s); auto. qed.

lemma q3329_add_noise_3_witness : exists f, reduced f.
proof. exact some_reduced. qed.

(* The first `res.`2` entries of `accepted` are the list that SampleNTT has so far. *)
lemma q3329_sample_vartime_correct s :
  phoare [M.q3329_sample_vartime : bytes = s ==>
    mkseq (Sampled.entry res.`1) (to_uint res.`2)
    = uniform_entries 336 (BArray512.to_list s)] = 1%r.
proof. by proc; call (poly_sample_vartime_p s); auto. qed.

(* ---- Each kernel meets the precondition of the next, and together they compute in
   Z_q[X]/(X^256 + 1) ---- *)

lemma q3329_ntt_h p :
  hoare [M.q3329_ntt : poly_of f = p /\ reduced f ==> reduced res /\ poly_of res = ntt p].
proof. by proc; call (poly_ntt_h p); auto. qed.

lemma q3329_ntt_ll : islossless M.q3329_ntt.
proof. by proc; call poly_ntt_ll; auto. qed.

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
(* The product kernel turns transforms into the transform of the sum, and the inverse undoes that.
   *)
move=> kernel h0 a0 b0.
have inverse : forall p, size p = 256 => phoare [M.q3329_inverse_ntt :
  poly_of f = ntt p /\ reduced f ==> reduced res /\ poly_of res = p] = 1%r.
+ move=> p size_p; proc; call (: poly_of f = ntt p /\ reduced f ==> reduced res /\ poly_of res = p).
  - by conseq poly_inverse_ntt_ll (poly_inverse_ntt_h p size_p).
  by auto.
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
