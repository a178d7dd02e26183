(* Counting the set bits of a number, as spec/Lanes16Blocks.ec does. *)
require import AllCore List IntDiv BitEncoding Bytes Q3329 BitFields Lanes16Blocks.
import BS2Int.

lemma weight_none x : weight 0 x = 0.
proof. by rewrite /weight iota0. qed.

(* The step of Legendre's formula, by which the weight of x is x - x/2 - x/4 - ... *)
lemma weight_next k x : 0 <= k => weight (k + 1) x = weight k x + x %/ 2 ^ k - 2 * (x %/ 2 ^ (k + 1)).
proof.
move=> ?; rewrite /weight iotaSr // -cats1 count_cat /= Ring.IntID.exprSr // divz_mul.
+ exact StdOrder.IntOrder.expr_ge0.
by move: (count _ _) (x %/ 2 ^ k) => /#.
qed.

lemma weight_low e n x : 0 <= e <= n => weight n (x %% 2 ^ e) = weight e x.
proof.
move=> ?; rewrite /weight (_ : n = e + (n - e)) 1:#ring iota_add 1,2:/# count_cat /=.
rewrite (count_pred0_eq_in _ (iota_ e _)) /=.
+ move=> k /mem_iota ?; rewrite pdiv_small //.
  have := StdOrder.IntOrder.ler_weexpn2l 2 _ e k _; 1,2: smt().
  by have := StdOrder.IntOrder.expr_gt0 e 2 _ => //; smt().
apply eq_in_count => k /mem_iota ? /=; rewrite modz_pow2_div 1:/# modz_dvd //.
by rewrite (dvdz_exp2l 2 1) /#.
qed.
