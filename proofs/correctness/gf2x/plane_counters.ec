(* gf2x/plane_counters.jinc. *)
require import AllCore List IntDiv BitEncoding Gf2x Gf2x_jazz Gf2xArrays Masks.
require Lanes Cells.
from Jasmin require import JModel_x86.
import BS2Int.

op [opaque smt_opaque] digit (x : BArray12544.t) (t b : int) : int = b2i (Planes.bits x (12544 * b + t)).

lemma valueE x t : let d = digit x t in
  value x t = d 0 + 2 * d 1 + 4 * d 2 + 8 * d 3 + 16 * d 4 + 32 * d 5 + 64 * d 6 + 128 * d 7.
proof. by rewrite /value /column /digit /mkseq -iotaredE /= !bs2int_cons bs2int_nil; ring. qed.

lemma votesE x t : let d = digit x t in votes x t = d 0 + d 1 + d 2 + d 3 + d 4 + d 5 + d 6 + d 7.
proof. by rewrite /votes /column /digit /mkseq -iotaredE /idfun /=; ring. qed.

lemma value_range x t : 0 <= value x t < 256.
proof. by rewrite /value bs2int_ge0; have := bs2int_le2Xs (column (Planes.bits x) t); rewrite size_mkseq. qed.

lemma value_bit x t b : 0 <= b < 8 => Planes.bits x (12544 * b + t) = (value x t %/ 2 ^ b %% 2 <> 0).
proof.
move=> ?; have /(congr1 (fun s => nth false s b)) := bs2intK (column (Planes.bits x) t).
by rewrite /value /= size_mkseq /int2bs {2}/column !nth_mkseq //= => ->.
qed.

(* ---- Counting ---- *)

(* Bit k of a vector. It is 0 outside, so a vector stands for a change to all positions. *)
op [opaque smt_opaque] one (w : W256.t) (k : int) : int = b2i w.[k].

lemma one_load x o b t :
  one (BArray12544.get256d x (o + 1568 * b)) (t - 8 * o) = if 0 <= t - 8 * o < 256 then digit x t b else 0.
proof. by rewrite /one /digit PlanesBits.load256 /#. qed.

lemma value_store b x o w t : 0 <= b < 8 /\ 0 <= o <= 1536 /\ 0 <= t < 12544 =>
  value (BArray12544.set256d x (o + 1568 * b) w) t =
  value x t + 2 ^ b * (one w (t - 8 * o) - one (BArray12544.get256d x (o + 1568 * b)) (t - 8 * o)).
proof.
move=> [range_b ?]; pose gain := one w _ - _.
have digits : forall c, 0 <= c < 8 =>
  digit (BArray12544.set256d x (o + 1568 * b) w) t c = digit x t c + if c = b then gain else 0.
+ move=> c ?; rewrite /gain /one /digit PlanesBits.store256 1:/# PlanesBits.load256.
  by have := W256.get_out w (t - 8 * o); smt().
have /= -> := valueE x t; have /= -> := valueE (BArray12544.set256d x (o + 1568 * b) w) t.
rewrite (digits 0) // (digits 1) // (digits 2) // (digits 3) // (digits 4) // (digits 5) //.
rewrite (digits 6) // (digits 7) //; clear digits; move: gain => gain.
by move: b range_b; apply Cells.cell_cases => /=; do! split; ring.
qed.

lemma other_plane x p q w : 0 <= p <= 12512 /\ p + 32 <= q =>
  BArray12544.get256d (BArray12544.set256d x p w) q = BArray12544.get256d x q.
proof. by move=> ?; apply W256.wordP => k ?; rewrite !PlanesBits.load256 PlanesBits.store256 /#. qed.

lemma full_add_h s a0 b0 :
  hoare [M.full_add : sum = s /\ a = a0 /\ b = b0 ==>
    forall k, one res.`1 k + 2 * one res.`2 k = one s k + one a0 k + one b0 k].
proof. by proc; wp; skip => &m /= [#] 3!-> k; rewrite /one /= /#. qed.

lemma add_four_rows_h ones0 twos0 x o n :
  hoare [M.add_four_rows : ones = ones0 /\ twos = twos0 /\ rows = x /\ to_uint i = o /\ first_0 = n ==>
    forall t, let k = t - 8 * o in one res.`1 k + 2 * one res.`2 k + 4 * one res.`3 k =
      one ones0 k + 2 * one twos0 k +
      if 0 <= k < 256 then digit x t n + digit x t (n + 1) + digit x t (n + 2) + digit x t (n + 3) else 0].
proof.
proc; ecall (full_add_h twos left_0 right_0); ecall (full_add_h ones a b); wp.
ecall (full_add_h ones a b); wp; skip => &m /= [#] 5!-> r + s + u + t.
by move=> /(_ (t - 8 * o)) + /(_ (t - 8 * o)) + /(_ (t - 8 * o)); rewrite !one_load /#.
qed.

lemma count_vector_h c x o :
  hoare [M.count_vector : counters = c /\ rows = x /\ to_uint i = o /\ 0 <= o <= 1536 ==>
    forall t, 0 <= t < 12544 =>
      value res t = (value c t + if 0 <= t - 8 * o < 256 then votes x t else 0) %% 256].
proof.
proc; while (to_uint i = o /\ 0 <= o <= 1536 /\ 3 <= b <= 8 /\ forall t, 0 <= t < 12544 =>
  value counters t + 2 ^ b * one carry (t - 8 * o) =
    value c t + if 0 <= t - 8 * o < 256 then votes x t else 0).
+ wp; skip => &m /= [#] -> ge0_o le_o ge3_b le_b before ? /=; do 2! (split; first smt()); move=> t ?.
  rewrite value_store 1:/# -before // Ring.IntID.exprS 1:/# /one /=; clear before.
  by case ((BArray12544.get256d counters{m} (o + 1568 * b{m})).[t - 8 * o]);
    case (carry{m}.[t - 8 * o]) => /= *; ring.
wp; ecall (full_add_h plane left_0 right_0); ecall (add_four_rows_h ones twos x o 4).
ecall (add_four_rows_h ones twos x o 0); wp; skip => &m /= [#] 3!-> ge0_o le_o /= r rE s sE u uE.
split=> [|b carry y ? [#] _ _ ge3_b le_b after t range_t]; last first.
+ have := after t range_t; rewrite (_ : b = 8) 1:/# /= => <-.
  by rewrite mulzC modzMDr pmod_small // value_range.
split=> // t ?; rewrite (value_store 2) // (value_store 1) // (value_store 0 c o) //= !other_plane 1..3:/#.
have /= -> := votesE x t; move: (rE t) (sE t) (uE (t - 8 * o)); clear rE sE uE.
by move: (BArray12544.get256d c) => load; smt().
qed.

lemma count_rows_ph counters0 rows0 :
  phoare [M.count_rows : counters = counters0 /\ rows = rows0 ==>
    forall t, 0 <= t < 12544 => value res t = (value counters0 t + votes rows0 t) %% 256] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ proc => /=; while true (1568 - to_uint i); last by auto => /> i; apply has_arrived.
  move=> z; wp; call (: true ==> true); last by auto => /> &m /comes_nearer; apply.
  by proc; while true (8 - b); [ | inline *]; auto => /#.
proc => /=; while (rows = rows0 /\ to_uint i %% 32 = 0 /\ forall t, 0 <= t < 12544 =>
  value counters t = if t < 8 * to_uint i then
    (value counters0 t + votes rows0 t) %% 256 else value counters0 t).
+ wp; ecall (count_vector_h counters rows0 (to_uint i)); skip => &m /= [#] -> ? before /=.
  rewrite counter_below // => ?; have [? _] := W64.to_uint_cmp i{m}; rewrite advance 1:/#.
  split=> [/#|_ c after]; split=> [/#|t ?]; rewrite after // before //.
  by have := value_range counters0 t; clear before after; smt().
by wp; skip => &m /= [-> ->]; split=> [/#|c i]; rewrite counter_below // /#.
qed.

(* ---- Comparing ---- *)

op masks_of (x : W32.t) (n : int) (masks : BArray256.t) =
  forall b, 0 <= b < n => BArray256.get256 masks b = mask_of x.[b].

lemma threshold_masks_h x : hoare [M.threshold_masks : threshold = x ==> masks_of x 8 res].
proof.
proc; while (threshold = x /\ 0 <= b /\ masks_of x b masks); last by auto => /#.
wp; ecall (mask_of_bit_h x b); skip => &m /= [#] -> ? before ? /=; split=> [/#|_ _ -> /=].
by split=> [/#|c ?]; rewrite BArray256.get_set256E /#.
qed.

lemma reached_h c x o :
  hoare [M.reached : counters = c /\ to_uint i = o /\ masks_of x 8 masks ==>
    forall k, 0 <= k < 256 => res.[k] = (W32.to_uint x %% 256 <= value c (8 * o + k))].
proof.
proc => /=; while (#pre /\ 0 <= b <= 8 /\ forall k, 0 <= k < 256 =>
  verdict.[k] = (W32.to_uint x %% 2 ^ b <= value c (8 * o + k) %% 2 ^ b)).
+ wp; skip => &m /= [#] 2!-> masksE ge0_b le_b before ? /=; split=> //; split=> [/#|k range_k].
  rewrite masksE // mask_bit // before // PlanesBits.load256 range_k !low_digits // W32.get_to_uint.
  rewrite (_ : 8 * (o + 1568 * b{m}) + k = 12544 * b{m} + (8 * o + k)) 1:#ring value_bit //.
  have gt0 := StdOrder.IntOrder.expr_gt0 b{m} 2 _ => //; clear before masksE.
  move: (modz_cmp (W32.to_uint x) _ gt0) (modz_cmp (value c (8 * o + k)) _ gt0).
  move: (2 ^ b{m}) (W32.to_uint x) (value c (8 * o + k)) => d u v.
  by move: (u %/ d %% 2) (v %/ d %% 2) => digit_u digit_v; move: (u %% d) (v %% d) => /#.
wp; skip => &m /= [#] 2!-> -> /=; split=> [k ?|b verdict ? [? after] k ?].
+ rewrite W8u32.get_bits32 // (_ : VPCMPEQ_8u32 _ _ \bits32 (k %/ 32) = W32.onew);
    last by rewrite W32.onewE /#.
  by apply W32.to_uint_eq; rewrite -/(VectorLayout.cell _ _) Cells.cell_equal 1:/# W32.to_uint_onew.
by rewrite after // (_ : b = 8) 1:/# /= (pmod_small (value _ _)) // value_range.
qed.

lemma flip_reached_ph block0 allowed0 counters0 threshold0 :
  phoare [M.flip_reached : block = block0 /\ allowed = allowed0 /\ counters = counters0 /\
    threshold = threshold0 ==> forall t, 0 <= t < 12544 => Block.bits res t =
      (Block.bits block0 t <> (Block.bits allowed0 t /\
        W32.to_uint (BArray4.get32 threshold0 0) %% 256 <= value counters0 t))] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ proc => /=; while true (1568 - to_uint i).
  - by move=> z; inline *; wp; while true (8 - b); auto; smt(comes_nearer).
  by inline *; wp; while true (8 - b); auto; smt(has_arrived).
proc; pose x := BArray4.get32 threshold0 0.
pose new t := Block.bits block0 t <> (Block.bits allowed0 t /\ W32.to_uint x %% 256 <= value counters0 t).
while (allowed = allowed0 /\ counters = counters0 /\ masks_of x 8 masks /\ updated new block0 i block).
+ wp; ecall (reached_h counters0 x (to_uint i)); skip => &m /= [#] 2!-> -> so_far more /= r rE.
  have [_ [old store]] := updated_next _ _ _ _ so_far more; apply store => k ? /=.
  by rewrite rE // old // BlockBits.load256 /new; clear old store rE; smt().
wp; call (threshold_masks_h x); wp; skip => &m /= [#] 4!-> /= masks ->; rewrite updated_none /=.
by move=> block i finished so_far; apply (updated_all _ _ _ _ so_far finished).
qed.
