(* The exports of matrix16.jazz, and the products of whole matrices that are made of them. *)
require import AllCore List IntDiv Matrix16 Matrix16Theory Tiles Matrix16Calls.
require import Matrix16_jazz BArray24 BArray128 BArray2048 Tile_products Table_noise Sparse_ternary.
from Jasmin require import JModel_x86.
import NoiseBlocks.

(* ---- Tiles ---- *)

lemma matrix16_add_product_h c0 s0 a0 :
  hoare [M.matrix16_add_product : c = c0 /\ s = s0 /\ a = a0 ==>
    forall i j, 0 <= i < 8 => 0 <= j < 128 =>
      panel res i j = add_product 8 (panel c0) (square s0) (panel a0) i j].
proof. by proc; call (add_panel_product_h c0 s0 a0); auto. qed.

lemma matrix16_add_product_ll : islossless M.matrix16_add_product.
proof. by proc; call add_panel_product_ll; auto. qed.

lemma matrix16_add_product_correct c0 s0 a0 :
  phoare [M.matrix16_add_product : c = c0 /\ s = s0 /\ a = a0 ==>
    forall i j, 0 <= i < 8 => 0 <= j < 128 =>
      panel res i j = add_product 8 (panel c0) (square s0) (panel a0) i j] = 1%r.
proof. by conseq matrix16_add_product_ll (matrix16_add_product_h c0 s0 a0). qed.

lemma matrix16_add_dots_h c0 a0 b0 :
  hoare [M.matrix16_add_dots : c = c0 /\ a = a0 /\ b = b0 ==>
    forall i j, 0 <= i < 8 => 0 <= j < 8 =>
      square res i j = add_product 128 (square c0) (panel a0) (transposed (panel b0)) i j].
proof. by proc; call (add_panel_dots_h c0 a0 b0); auto. qed.

lemma matrix16_add_dots_ll : islossless M.matrix16_add_dots.
proof. by proc; call add_panel_dots_ll; auto. qed.

lemma matrix16_add_dots_correct c0 a0 b0 :
  phoare [M.matrix16_add_dots : c = c0 /\ a = a0 /\ b = b0 ==>
    forall i j, 0 <= i < 8 => 0 <= j < 8 =>
      square res i j = add_product 128 (square c0) (panel a0) (transposed (panel b0)) i j] = 1%r.
proof. by conseq matrix16_add_dots_ll (matrix16_add_dots_h c0 a0 b0). qed.

(* ---- Noise ---- *)

lemma matrix16_noise_correct block0 table0 :
  phoare [M.matrix16_noise : block = block0 /\ table = table0 /\ below_sign_bit table ==>
    forall n, 0 <= n < 256 =>
      entry res n = table_noise (thresholds table0) (entry block0 n) %% 65536] = 1%r.
proof. by proc; call (fill_with_noise_ph block0 table0); auto. qed.

lemma matrix16_noise_witness : exists table, below_sign_bit table.
proof.
exists (BArray24.of_list16 (nseq 12 W16.zero)) => t ?.
by rewrite /threshold BArray24.get16_of_list16 1:size_nseq // nth_nseq.
qed.

lemma matrix16_sparse_ternary_correct coins0 :
  phoare [M.matrix16_sparse_ternary : coins = coins0 ==>
    marks res 738 = sparse_ternary (coins_of coins0)] = 1%r.
proof. by proc; call (empty_urn_ph coins0); auto. qed.

(* So the kernel's vector has the fixed weights, whatever its coins. *)
lemma sparse_ternary_kernel_weights :
  hoare [M.matrix16_sparse_ternary : true ==> perm_eq (marks res 738) (ternary_urn 158 158 422)].
proof.
exlim coins => coins0; proc; call (empty_urn_h coins0); wp; skip => &m [<- _] /= vector ->.
by have [all_coins sizeE] := coins_of_range coins0; apply sparse_ternary_weights.
qed.

(* ---- Whole matrices ---- *)

(* For every dimension n, spec/calls/Matrix16Calls.ec computes S A + E and A S + E. The secret
   factor is padded with zeros, and the public one with anything. *)

lemma wide_at w p i k : 0 <= k < 128 => wide w i (128 * p + k) = panel (w p) i k.
proof.
by move=> ?; rewrite /wide (_ : (128 * p + k) %/ 128 = p) 1:/# (_ : (128 * p + k) %% 128 = k) 1:/#.
qed.

lemma square_columns w k i j : 0 <= i < 8 => 0 <= j < 8 =>
  square (columns w k) i j = wide w i (8 * k + j).
proof.
move=> range_i range_j; rewrite /square /Squares.entry /columns BArray128.get16_of_list16 1:size_mkseq //.
rewrite nth_mkseq 1:/# /= (_ : (8 * i + j) %/ 8 = i) 1:/# (_ : (8 * i + j) %% 8 = j) 1:/#.
by rewrite of_uintK pmod_small // PanelShorts.entry_bounds.
qed.

(* ---- A S + E, and the 8 by 8 products ---- *)

lemma add_dots_h n0 sum0 x0 y0 :
  hoare [Calls.add_dots : n = n0 /\ sum = sum0 /\ x = x0 /\ y = y0 /\ 0 <= n /\ zero_from n y ==>
    forall i j, 0 <= i < 8 => 0 <= j < 8 =>
      square res i j = add_product n0 (square sum0) (wide x0) (transposed (wide y0)) i j].
proof.
proc; while (0 <= p /\ n = n0 /\ x = x0 /\ y = y0 /\ forall i j, 0 <= i < 8 => 0 <= j < 8 =>
  square sum i j = add_product (128 * p) (square sum0) (wide x0) (transposed (wide y0)) i j).
+ wp; ecall (matrix16_add_dots_h sum (x p) (y p)); skip => &m /= [#] ? 3!-> sumE ? /= next nextE.
  split=> [|i j range_i range_j]; first by clear sumE nextE; smt().
  rewrite nextE // mulzDr /=; apply add_product_split => //; 1,2: by rewrite ?sumE //;
    clear sumE nextE; smt().
  by move=> k ?; rewrite /transposed !wide_at.
wp; skip => &m /= [#] 4!-> ? zeros /=;
  split=> [i j range_i range_j|p sum ? [? sumE] i j range_i range_j].
+ by rewrite add_product_none pmod_small // SquareShorts.entry_bounds.
rewrite sumE //; apply add_product_padded => [|k [? _]]; first by clear sumE zeros; smt().
by right; apply zeros.
qed.

lemma add_dots_ll : islossless Calls.add_dots.
proof.
proc; while true (n - 128 * p); last by auto => /#.
by move=> z; wp; call matrix16_add_dots_ll; auto => /#.
qed.

lemma product_correct n0 sum0 x0 y0 :
  phoare [Calls.add_dots : n = n0 /\ sum = sum0 /\ x = x0 /\ y = y0 /\ 0 <= n /\ zero_from n y ==>
    forall i j, 0 <= i < 8 => 0 <= j < 8 =>
      square res i j = add_product n0 (square sum0) (wide x0) (transposed (wide y0)) i j] = 1%r.
proof. by conseq add_dots_ll (add_dots_h n0 sum0 x0 y0). qed.

lemma a_times_h n0 a0 s0 e0 :
  hoare [Calls.a_times : n = n0 /\ a = a0 /\ s = s0 /\ e = e0 /\ 0 <= n /\ zero_from n s ==>
    forall i j, 0 <= i < n0 => 0 <= j < 8 =>
      tall res i j = add_product n0 (tall e0) (whole a0) (transposed (wide s0)) i j].
proof.
proc; while (0 <= k /\ n = n0 /\ a = a0 /\ s = s0 /\ 0 <= n0 /\ zero_from n0 s0 /\
  (forall r, k <= r => e r = e0 r) /\ forall i j, 0 <= i < 8 * k => 0 <= j < 8 =>
    tall e i j = add_product n0 (tall e0) (whole a0) (transposed (wide s0)) i j).
+ wp; ecall (add_dots_h n (e k) (a k) s); skip => &m /= [#] ? 3!-> -> -> rest eE ? /= sum sumE.
  split; first by clear eE sumE rest; smt().
  split=> [r ?|i j range_i range_j]; first by rewrite /with_entry ifF 1:/# rest 1:/#.
  rewrite {1}/tall /with_entry; case (i %/ 8 = k{m}) => [kE|?]; last by rewrite -eE // /#.
  by rewrite sumE // 1:/# rest // -kE.
wp; skip => &m /= [#] 4!-> -> -> /=; split=> [i j ?|e k ? [#] _ _ eE i j range_i range_j].
+ by have : false by smt().
by apply eE => //; clear eE; smt().
qed.

lemma a_times_correct n0 a0 s0 e0 :
  phoare [Calls.a_times : n = n0 /\ a = a0 /\ s = s0 /\ e = e0 /\ 0 <= n /\ zero_from n s ==>
    forall i j, 0 <= i < n0 => 0 <= j < 8 =>
      tall res i j = add_product n0 (tall e0) (whole a0) (transposed (wide s0)) i j] = 1%r.
proof.
conseq (: true ==> true) (a_times_h n0 a0 s0 e0) => //.
proc; while true (n - 8 * k); last by auto => /#.
by move=> z; wp; call add_dots_ll; auto => /#.
qed.

(* ---- S A + E ---- *)

lemma add_strip_h n0 e0 factors0 strip0 :
  hoare [Calls.add_strip : n = n0 /\ e = e0 /\ factors = factors0 /\ strip = strip0 ==>
    forall i j, 0 <= i < 8 => 0 <= j < n0 =>
      wide res i j = add_product 8 (wide e0) (square factors0) (wide strip0) i j].
proof.
proc; while (0 <= p /\ n = n0 /\ factors = factors0 /\ strip = strip0 /\
  (forall r, p <= r => e r = e0 r) /\ forall i j, 0 <= i < 8 => 0 <= j < 128 * p =>
    wide e i j = add_product 8 (wide e0) (square factors0) (wide strip0) i j).
+ wp; ecall (matrix16_add_product_h (e p) factors (strip p)).
  skip => &m /= [#] ? 3!-> rest eE ? /= sum sumE; split; first by clear eE sumE rest; smt().
  split=> [r ?|i j range_i range_j]; first by rewrite /with_entry ifF 1:/# rest 1:/#.
  rewrite {1}/wide /with_entry; case (j %/ 128 = p{m}) => [pE|?]; last by rewrite -eE // /#.
  by rewrite sumE // 1:/# rest // -pE.
wp; skip => &m /= [#] 4!-> /=; split=> [i j range_i range_j|e p ? [#] _ _ eE i j range_i range_j].
+ by have : false by smt().
by apply eE => //; clear eE; smt().
qed.

lemma times_a_h n0 s0 a0 e0 :
  hoare [Calls.times_a : n = n0 /\ s = s0 /\ a = a0 /\ e = e0 /\ zero_from n s ==>
    forall i j, 0 <= i < 8 => 0 <= j < n0 =>
      wide res i j = add_product n0 (wide e0) (wide s0) (whole a0) i j].
proof.
proc; while (0 <= k /\ n = n0 /\ s = s0 /\ a = a0 /\ forall i j, 0 <= i < 8 => 0 <= j < n0 =>
  wide e i j = add_product (8 * k) (wide e0) (wide s0) (whole a0) i j).
+ wp; ecall (add_strip_h n e (columns s k) (a k)); skip => &m /= [#] ? 3!-> eE ? /= next nextE.
  split=> [|i j range_i range_j]; first by clear eE nextE; smt().
  rewrite nextE // mulzDr /=; apply add_product_split => //; 1,2: by rewrite ?eE //; clear eE nextE; smt().
  move=> r ?; clear eE nextE; rewrite square_columns //= /whole.
  by rewrite (_ : (8 * k{m} + r) %/ 8 = k{m}) 1:/# (_ : (8 * k{m} + r) %% 8 = r) 1:/#.
wp; skip => &m /= [#] 4!-> zeros /=; split=> [i j range_i range_j|e k ? [? eE] i j range_i range_j].
+ by rewrite add_product_none pmod_small // PanelShorts.entry_bounds.
rewrite eE //; apply add_product_padded => [|r [? _]]; first by clear eE zeros; smt().
by left; apply zeros.
qed.

lemma times_a_correct n0 s0 a0 e0 :
  phoare [Calls.times_a : n = n0 /\ s = s0 /\ a = a0 /\ e = e0 /\ zero_from n s ==>
    forall i j, 0 <= i < 8 => 0 <= j < n0 =>
      wide res i j = add_product n0 (wide e0) (wide s0) (whole a0) i j] = 1%r.
proof.
conseq (: true ==> true) (times_a_h n0 s0 a0 e0) => //.
proc; while true (n - 8 * k); last by auto => /#.
move=> z; wp; call (: true ==> true); last by auto => /#.
proc; while true (n - 128 * p); last by auto => /#.
by move=> z'; wp; call matrix16_add_product_ll; auto => /#.
qed.

lemma zero_from_witness n : exists w, zero_from n w.
proof.
exists (fun _ => BArray2048.of_list16 (nseq 1024 W16.zero)) => i j range_i le_j.
by rewrite /wide /panel /Panels.entry BArray2048.get16_of_list16 1:size_nseq // nth_nseq 1:/#.
qed.
