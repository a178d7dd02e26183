(* Sums in GF(2), and the product of two polynomials from the products of their 64-bit words. *)
require import AllCore List IntDiv Bool Gf2x.
from Jasmin require import JModel_x86.

(* GF(2) is `bool`, with ^^ as sum and /\ as product. This is F a + ... + F (b - 1). *)
op [opaque smt_opaque] parity (a b : int) (F : int -> bool) : bool = odd (count F (range a b)).

lemma parity_empty a b F : b <= a => parity a b F = false.
proof. by move=> ?; rewrite /parity range_geq //= odd0. qed.

lemma parity_split m a b F : a <= m <= b => parity a b F = parity a m F ^^ parity m b F.
proof. by move=> [le_a le_b]; rewrite /parity (range_cat m) // count_cat oddD /#. qed.

lemma parity_one a F : parity a (a + 1) F = F a.
proof. by rewrite /parity rangeS /=; case (F a); rewrite /b2i /= ?odd0 ?odd1. qed.

lemma parity_first a b F : a < b => parity a b F = F a ^^ parity (a + 1) b F.
proof. by move=> ?; rewrite (parity_split (a + 1)) 1:/# parity_one. qed.

lemma parity_last a b F : a <= b => parity a (b + 1) F = parity a b F ^^ F b.
proof. by move=> ?; rewrite (parity_split b) 1:/# parity_one. qed.

lemma parity_add a b F G : parity a b F ^^ parity a b G = parity a b (fun i => F i ^^ G i).
proof.
rewrite /parity; elim (range a b) => [|i s ih] /=; first by rewrite odd0.
by rewrite !oddD -ih; case (F i); case (G i); rewrite /b2i /(^^) /= ?odd0 ?odd1 /#.
qed.

(* Two sums are equal if a shift by d takes the nonzero terms of one to those of the other. *)
lemma parity_shift d a b a' b' F G :
  (forall i, (a <= i < b /\ F i) = (a' <= d + i < b' /\ G (d + i))) =>
  parity a b F = parity a' b' G.
proof.
move=> same; rewrite /parity -!size_filter -(size_map (fun i => d + i)); congr.
apply/perm_eq_size/uniq_perm_eq; last first.
+ move=> j; rewrite mapP mem_filter mem_range; split=> [[i]|?].
  - by rewrite mem_filter mem_range /= /#.
  by exists (j - d); rewrite mem_filter mem_range /=; have := same (j - d); smt().
+ by rewrite map_inj_in_uniq 1:/# filter_uniq range_uniq.
by rewrite filter_uniq range_uniq.
qed.

lemma parity_eq a b F G : (forall i, a <= i < b => F i = G i) => parity a b F = parity a b G.
proof. by move=> ?; apply (parity_shift 0) => /#. qed.

lemma parity_zero a b F : (forall i, a <= i < b => !F i) => parity a b F = false.
proof. by move=> ?; rewrite -(parity_empty 0 0 F) //; apply (parity_shift 0) => /#. qed.

lemma parity_scale (c : bool) a b F : (c /\ parity a b F) = parity a b (fun i => c /\ F i).
proof. by case c => _ /=; [apply parity_eq | rewrite parity_zero]. qed.

lemma parity_words F n : 0 <= n =>
  parity 0 (64 * n) F = parity 0 n (fun i => parity 0 64 (fun v => F (64 * i + v))).
proof.
elim n => [|n ? ih]; first by rewrite !parity_empty.
rewrite parity_last // -ih (parity_split (64 * n)) 1:/# /=; congr.
by apply/eq_sym/(parity_shift (64 * n)) => /#.
qed.

(* ---- Pairs of words ---- *)

(* Coefficient t of the low half of x times the high half of y. *)
op [opaque smt_opaque] times (x y : W128.t) (t : int) : bool =
  parity 0 64 (fun v => 0 <= t - v < 64 /\ x.[t - v] /\ y.[64 + v]).

lemma clmulq_bit x y t : (clmulq x y).[t] = parity 0 64 (fun v => x.[t - v] /\ y.[v]).
proof.
have terms : forall s, all (fun v => 0 <= v < 64) s =>
  (foldr (fun v r => (if y.[v] then zeroextu128 x `<<<` v else W128.zero) `^` r) W128.zero s).[t]
  = odd (count (fun v => x.[t - v] /\ y.[v]) s).
+ elim=> [|v s ih [? /ih] /= ->]; first by rewrite /= odd0.
  have -> : (if y.[v] then zeroextu128 x `<<<` v else W128.zero).[t] = (x.[t - v] /\ y.[v]).
  - by case y.[v] => _ //=; rewrite W2u64.zeroextu128_bit; smt(W64.get_out).
  by rewrite oddD; case (x.[t - v] /\ y.[v]); rewrite /b2i /= ?odd0 ?odd1 /#.
by rewrite /parity -terms; [apply List.allP => v /mem_range | rewrite /clmulq /range /zeroextu128].
qed.

lemma pclmulqdq_bit x t : (PCLMULQDQ x x (W8.of_int 16)).[t] = times x x t.
proof.
rewrite /PCLMULQDQ !W8.of_intwE /int_bit /b2i /= clmulq_bit /times; apply parity_eq => v ? /=.
by case (0 <= t - v < 64) => ?; [rewrite !W2u64.bits64iE | rewrite W64.get_out].
qed.

lemma times_sums x x' y y' t :
  times (x `^` x') (y `^` y') t = times x y t ^^ times x y' t ^^ times x' y t ^^ times x' y' t.
proof. by rewrite /times !parity_add; apply parity_eq => v _ /= /#. qed.

(* Bit t of column c in the product of the two polynomials that n pairs hold. *)
op [opaque smt_opaque] convolution (n : int) (a : int -> W128.t) (c t : int) : bool =
  parity 0 n (fun i => 0 <= c - i < n /\ times (a (c - i)) (a i) t).

lemma convolution_eq n a b c t :
  (forall i, 0 <= i < n => a i = b i) => convolution n a c t = convolution n b c t.
proof. by move=> ?; rewrite /convolution; apply parity_eq => /#. qed.

lemma convolution_outside n a c t : !(0 <= c < 2 * n) => convolution n a c t = false.
proof. by move=> ?; rewrite /convolution parity_zero // /#. qed.

op from_ (a : int -> W128.t) (s : int) : int -> W128.t = fun i => a (s + i).
op halves_added (a : int -> W128.t) (m : int) : int -> W128.t = fun i => a i `^` a (m + i).

lemma karatsuba m a c t : 0 <= m =>
  convolution (2 * m) a c t =
    convolution m a c t ^^ convolution m (from_ a m) (c - 2 * m) t ^^ convolution m a (c - m) t
    ^^ convolution m (from_ a m) (c - m) t ^^ convolution m (halves_added a m) (c - m) t.
proof.
move=> ?; rewrite /convolution (parity_split m) 1:/#.
rewrite -(parity_shift m 0 m m (2 * m)
  (fun i => 0 <= c - (m + i) < 2 * m /\ times (a (c - (m + i))) (a (m + i)) t)) 1:/#.
rewrite !parity_add; apply parity_eq => i ?; rewrite /from_ /halves_added /= times_sums.
rewrite (_ : m + (c - m - i) = c - i) 1:/# (_ : c - (m + i) = c - m - i) 1:/#.
by rewrite (_ : m + (c - 2 * m - i) = c - m - i) /#.
qed.

(* The products f_i g_i for i < n. *)
op [opaque smt_opaque] diagonal (a : int -> W128.t) (n t : int) : bool =
  parity 0 n (fun i => times (a i) (a i) t).

lemma diagonal_0 a t : diagonal a 0 t = false.
proof. by rewrite /diagonal parity_empty. qed.

lemma diagonal_next a n t : 0 <= n => diagonal a (n + 1) t = diagonal a n t ^^ times (a n) (a n) t.
proof. by move=> ?; rewrite /diagonal parity_last. qed.

(* The terms of column c from pair i to pair c - i, and those pairs' own products. *)
op [opaque smt_opaque] cross (a : int -> W128.t) (c i t : int) : bool =
  parity i (c - i + 1) (fun j => times (a (c - j)) (a j) t ^^ times (a j) (a j) t).

lemma cross_none a c i t : c <= 2 * i => cross a c i t = false.
proof. by move=> ?; rewrite /cross parity_zero // /#. qed.

lemma cross_outer a c i t : 2 * i < c =>
  cross a c i t = times (a i `^` a (c - i)) (a i `^` a (c - i)) t ^^ cross a c (i + 1) t.
proof.
move=> ?; rewrite /cross parity_last 1:/# parity_first 1:/# times_sums /=.
rewrite (_ : c - (i + 1) + 1 = c - i) 1:/# (_ : c - (c - i) = i) 1:/#.
by move: (parity _ _ _) => rest /#.
qed.

lemma convolution_by_cross i n a c t : 0 <= i <= c - i + 1 => i = max 0 (c - n + 1) =>
  convolution n a c t = cross a c i t ^^ diagonal a (c - i + 1) t ^^ diagonal a i t.
proof.
move=> range_i iE; rewrite /cross -parity_add /diagonal (parity_split i 0) //.
rewrite /convolution (parity_shift 0 0 n i (c - i + 1) _ (fun j => times (a (c - j)) (a j) t)) 1:/#.
by move: (parity _ _ _) (parity _ _ _) (parity _ _ _) => /#.
qed.

(* ---- From columns to the ring ---- *)

(* Coefficient k of f g, where g has degree below n. *)
op [opaque smt_opaque] long_product (n : int) (f g : bits) (k : int) : bool =
  parity 0 n (fun i => f (k - i) /\ g i).

lemma long_product_by_columns n (a : int -> W128.t) (f g : bits) c t :
  0 <= n => 0 <= t < 64 => reduced (64 * n) f =>
  (forall i v, 0 <= i < n => 0 <= v < 64 =>
    (a i).[v] = f (64 * i + v) /\ (a i).[64 + v] = g (64 * i + v)) =>
  long_product (64 * n) f g (64 * c + t) = convolution n a c t ^^ convolution n a (c - 1) (64 + t).
proof.
move=> ge0_n range_t small aE; rewrite /long_product parity_words // /convolution parity_add.
apply parity_eq => i hi /=; rewrite /times !parity_scale parity_add; apply parity_eq => v hv /=.
have [_ ->] := aE i v hi hv; have := small (64 * c + t - (64 * i + v)).
by have := aE (c - i) (t - v); have := aE (c - 1 - i) (64 + t - v); clear aE small; smt().
qed.

(* The cyclic convolution, which Gf2xProduct.ec shows to be `multiply`. *)
op [opaque smt_opaque] cyclic (r : int) (f g : bits) : bits =
  fun k => 0 <= k < r /\ parity 0 r (fun i => f ((k - i) %% r) /\ g i).

lemma cyclic_by_folding n r f g k : r <= n => reduced r f => reduced r g => 0 <= k < r =>
  cyclic r f g k = long_product n f g k ^^ long_product n f g (r + k).
proof.
move=> ? hf hg hk; rewrite /cyclic hk /long_product parity_add /=.
apply (parity_shift 0) => i /=; case (0 <= i < r) => ?; last smt().
case (i <= k) => ?; first by rewrite pmod_small /#.
by rewrite -(modzDl (k - i)) pmod_small /#.
qed.
