(* Facts about proofs/spec/Matrix16.ec. *)
require import AllCore List IntDiv StdBigop Matrix16.
(*---*) import Bigint Bigint.BIA.

(* ---- Products ---- *)

lemma add_product_none c a b i j : add_product 0 c a b i j = c i j %% 65536.
proof. by rewrite /add_product big_geq. qed.

lemma add_product_next n c a b i j : 0 <= n =>
  add_product (n + 1) c a b i j = (add_product n c a b i j + a i n * b n j) %% 65536.
proof. by move=> ?; rewrite /add_product big_int_recr // modzDml addzA. qed.

lemma add_product_identity n (a : matrix) i j : 0 <= j < n =>
  add_product n (fun _ _ => 0) a (fun k l => b2i (k = l)) i j = a i j %% 65536.
proof.
move=> ?; rewrite /add_product (bigD1 _ _ j) ?mem_range ?range_uniq //= big1 //.
by move=> k; rewrite /predC1 /= => ->.
qed.

(* The first m terms, and then n more. *)
lemma add_product_split m n c a b (c' a' b' : matrix) i j i' j' : 0 <= m => 0 <= n =>
  c' i' j' = add_product m c a b i j =>
  (forall k, 0 <= k < n => a' i' k = a i (m + k) /\ b' k j' = b (m + k) j) =>
  add_product n c' a' b' i' j' = add_product (m + n) c a b i j.
proof.
move=> ? + cE; elim: n => [_|n ? IH same]; first by rewrite add_product_none cE /add_product modz_mod.
rewrite addzA !add_product_next // 1:/# IH; first by move=> k ?; apply same => /#.
by have [-> ->] := same n _; first smt().
qed.

lemma add_product_padded n m c (a b : matrix) i j : 0 <= n <= m =>
  (forall k, n <= k < m => a i k = 0 \/ b k j = 0) =>
  add_product m c a b i j = add_product n c a b i j.
proof.
move=> ? zeros; rewrite /add_product (big_cat_int n 0 m) 1,2:/# (big1_seq _ _ (range n m)) //.
by move=> k [_ /mem_range /zeros] /= [] ->.
qed.

(* (s' a) s = s' (a s), which is why the two parties of an exchange come close. *)
lemma add_product_associative n (s' a s : matrix) i j :
  let zero = fun (_ _ : int) => 0 in
  add_product n zero (add_product n zero s' a) s i j
  = add_product n zero s' (add_product n zero a s) i j.
proof.
have congruent : forall (f g : int -> int) (r : int list),
  (forall k, f k %% 65536 = g k %% 65536) => big predT f r %% 65536 = big predT g r %% 65536.
+ by move=> f g r same; elim: r => // k r IH; rewrite !big_consT -modzDm IH same modzDm.
rewrite /add_product /=.
rewrite (congruent _ (fun l => bigi predT (fun k => s' i k * a k l * s l j) 0 n)).
+ by move=> l /=; rewrite modzMml mulr_suml.
rewrite exchange_big; apply congruent => k /=; rewrite modzMmr mulr_sumr; do 2! congr.
by apply eq_bigr => l _ /=; rewrite mulzA.
qed.

(* ---- Noise ---- *)

lemma table_noise_symmetric thresholds v :
  table_noise thresholds (2 * v + 1) = - table_noise thresholds (2 * v) /\
  0 <= table_noise thresholds (2 * v) <= size thresholds.
proof.
rewrite /table_noise (_ : (2 * v + 1) %/ 2 = 2 * v %/ 2) 1:/# oddS oddM odd2 /=.
by rewrite count_ge0 count_size /#.
qed.

(* ---- The urn ---- *)

op coin (x : int) : bool = 0 <= x < 2 ^ 32.

lemma pointed_range urn x : coin x => 0 < size urn => 0 <= pointed urn x < size urn.
proof.
rewrite /coin /pointed; move: (size urn) (2 ^ 32) => n bound [ge0_x lt_x] ?.
rewrite divz_ge0 1:/# ltz_divLR 1:/# (mulzC n) StdOrder.IntOrder.ltr_pmul2r //.
by rewrite StdOrder.IntOrder.mulr_ge0 /#.
qed.

lemma draw_permutes coins urn : all coin coins => size urn = size coins =>
  perm_eq (draw urn coins) urn.
proof.
elim: coins urn => [|x rest IH] urn /=; first by move/size_eq0 => ->.
move=> [is_coin all_coins] sizes; have := pointed_range urn x is_coin _; first smt(size_ge0).
move: (pointed urn x) => p ?; have /perm_eqP same := IH (trim urn p) all_coins _.
+ by rewrite size_trim // /#.
apply perm_eqP => f /=; rewrite same /trim -{4}(cat_take_drop p urn) (drop_nth 0 p) //.
by rewrite !count_cat /= /#.
qed.

lemma size_ternary_urn p m z : 0 <= p => 0 <= m => 0 <= z => size (ternary_urn p m z) = p + m + z.
proof. by rewrite /ternary_urn !size_cat !size_nseq /#. qed.

lemma nth_ternary_urn p m z k : 0 <= p => 0 <= m => 0 <= k =>
  nth 0 (ternary_urn p m z) k = if k < p then 1 else if k < p + m then -1 else 0.
proof. by rewrite /ternary_urn !nth_cat !size_cat !size_nseq !nth_nseq_if /#. qed.

lemma trim_ternary_urn p m z k : 0 <= p => 0 <= m => 0 <= z => 0 <= k < p + m + z =>
  trim (ternary_urn p m z) k
  = ternary_urn (p - b2i (k < p)) (m - b2i (p <= k < p + m)) (z - b2i (p + m <= k)).
proof.
move=> ge0_p ge0_m ge0_z range_k; have sizeE := size_ternary_urn p m z _ _ _ => //.
apply (eq_from_nth 0) => [|i [? _]]; first by rewrite size_trim sizeE // size_ternary_urn /#.
rewrite /trim nth_cat size_take 1:/# sizeE (_ : k < p + m + z) 1:/# /=.
by case (i < k) => ?; [rewrite nth_take 1,2:/# | rewrite nth_drop 1,2:/#];
  rewrite !nth_ternary_urn /#.
qed.

(* Whatever the coins, a secret vector has 158 entries of each sign, and 422 zeros. *)
lemma sparse_ternary_weights coins : all coin coins => size coins = 738 =>
  perm_eq (sparse_ternary coins) (ternary_urn 158 158 422).
proof. by move=> ? sizes; apply draw_permutes => //; rewrite size_ternary_urn // sizes. qed.
