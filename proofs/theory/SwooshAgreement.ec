(* The core of Lemma 1 of the Swoosh paper. The left party computes s_L (A s_R + e_R) + r and the
   right party s_R (A^T s_L + e_L) + r. The terms in A are equal, and the other two are small. *)
require import AllCore List IntDiv Bytes Q214 Q214Theory Swoosh.
import ZModpRing FqPolys.Sums.BAdd.

(* ---- Small elements ---- *)

lemma within_add a b x y : within a x => within b y => within (a + b) (x + y).
proof. by move=> [d [? ->]] [e [? ->]]; exists (d + e); rewrite inzmodD /#. qed.

lemma within_opp a x : within a x => within a (- x).
proof. by move=> [d [? ->]]; exists (- d); rewrite inzmodN /#. qed.

lemma within_mul x y : within 1 x => within 1 y => within 1 (x * y).
proof.
move=> [d [? ->]] [e [? ->]]; exists (d * e); rewrite inzmodM /=.
by have [|[|]] -> : d = -1 \/ d = 0 \/ d = 1; smt().
qed.

lemma within_sum bound count F : 0 <= count =>
  (forall i, 0 <= i < count => within bound (F i)) => within (count * bound) (sum count F).
proof.
elim: count => [_|count ? IH small]; first by rewrite big_geq //; exists 0.
by rewrite big_int_recr // mulzDl /= &(within_add) /#.
qed.

lemma noise_ternary s : ternary (noise s).
proof.
split=> [|k]; first by rewrite size_mkseq.
rewrite get_mkseq_if; case (0 <= k < 256) => _ /=; last by exists 0.
by exists (b2i (bit s (2 * k)) - b2i (bit s (2 * k + 1))) => /#.
qed.

lemma within_ternary_mul f g k : ternary f => ternary g => 0 <= k < 256 => within 256 (mul f g).[k].
proof.
move=> [? small_f] [? small_g] ?; rewrite get_mul //; apply (within_sum 1 256) => // i ? /=.
apply within_mul; first exact small_f.
case (i <= k) => ?.
+ by rewrite (get_out g (k + 256 - i)) 1:/# subr0 small_g.
by rewrite (get_out g (k - i)) 1:/# sub0r &(within_opp) small_g.
qed.

lemma within_ternary_dot s e k : ternary_vector s => ternary_vector e => 0 <= k < 256 =>
  within (32 * 256) (dot 32 s e).[k].
proof.
move=> small_s small_e ?; rewrite get_add_all //; apply (within_sum 256 32) => // j ? /=.
by apply within_ternary_mul; rewrite ?small_s ?small_e.
qed.

(* ---- The two values are close ---- *)

(* Coefficient k of s^T A t. *)
op bilinear (a : matrix) (s t : vector) (k : int) : zmod =
  sum 32 (fun i => sum 32 (fun j => (mul (s i) (mul (a i j) (t j))).[k])).

lemma bilinear_transpose a s t k : bilinear (fun j i => a i j) t s k = bilinear a s t k.
proof.
rewrite /bilinear exchange_big; apply eq_bigr => i _ /=; apply eq_bigr => j _ /=.
by rewrite mulA mulC (mulC (t j)).
qed.

lemma get_shared_value a s t e r k : ternary_vector s => ternary_vector e => 0 <= k < 256 =>
  (shared_value s (right_key a t e) r).[k] = bilinear a s t k + (dot 32 s e).[k] + r.[k].
proof.
move=> small_s small_e ?; rewrite get_add //; congr.
rewrite !get_add_all // sumrD; apply eq_big_int => i ^ /small_s [? _] /small_e [? _] /=.
rewrite /right_key mul_add ?size_dot // get_add // mul_add_all //=.
+ by move=> j _; apply size_mul.
by rewrite get_add_all.
qed.

lemma shared_values_close a s_left e_left s_right e_right r k :
  ternary_vector s_left => ternary_vector e_left =>
  ternary_vector s_right => ternary_vector e_right => 0 <= k < 256 =>
  within (2 * 32 * 256)
    ((shared_value s_left (right_key a s_right e_right) r).[k] -
     (shared_value s_right (left_key a s_left e_left) r).[k]).
proof.
move=> *; have -> : left_key a s_left e_left = right_key (fun j i => a i j) s_left e_left by done.
rewrite !get_shared_value // (bilinear_transpose a).
pose x := (dot 32 s_left e_right).[k]; pose y := (dot 32 s_right e_left).[k].
pose common := bilinear a s_left s_right k.
have -> : common + x + r.[k] - (common + y + r.[k]) = x - y by ring.
by apply (within_add (32 * 256) (32 * 256)); [|apply within_opp]; apply within_ternary_dot.
qed.

(* ---- So they round alike ---- *)

(* Where the two lie on either side of 0 = q, both bits are 0. *)
lemma round_bit_stable margin x y :
  within margin (x - y) => clear_of_edges margin x => round_bit x = round_bit y.
proof.
move=> [d [small dE]]; have -> : y = inzmod (asint x - d) by rewrite inzmodB asintK -dE; ring.
rewrite /clear_of_edges /round_bit inzmodK; have := rg_asint x.
by rewrite qE; smt().
qed.

lemma size_round_shared_value s peer r : size (round (shared_value s peer r)) = 256.
proof. by rewrite size_map size_add. qed.

lemma rounded_bits_agree a s_left e_left s_right e_right r k :
  ternary_vector s_left => ternary_vector e_left =>
  ternary_vector s_right => ternary_vector e_right => 0 <= k < 256 =>
  let v_left = shared_value s_left (right_key a s_right e_right) r in
  let v_right = shared_value s_right (left_key a s_left e_left) r in
  clear_of_edges (2 * 32 * 256) v_left.[k] =>
  nth false (round v_left) k = nth false (round v_right) k.
proof.
move=> small_sl small_el small_sr small_er k_range v_left v_right clear_k;
  rewrite !(nth_map zero) ?size_add //.
by apply (round_bit_stable _ _ _ _ clear_k); apply shared_values_close.
qed.
