(* ternary/fixed_weight.jinc. *)
require import AllCore List IntDiv BitEncoding Bytes Counters Lanes16 Ternary TernaryWords Ternary_jazz.
from Jasmin require import JModel_x86.
import BS2Int.

(* ---- Random ranks, for a shuffle ---- *)

lemma rank_in_window random start shift i : 0 <= shift < 8 => 8 * start + shift = 30 * i =>
  W32.to_uint (truncateu32 (BArray3124.get64d random start `>>` W8.of_int shift) `<<` W8.of_int 2)
  = 4 * shuffle_rank (BArray3124.to_list random) i.
proof.
move=> ? position; rewrite /(`<<`) /(`>>`) !W8.to_uint_small // 1:/# W32.to_uint_shl //.
pose low := W2u32.truncateu32 _;
  suff <- : W32.to_uint low %% 2 ^ 30 = shuffle_rank (BArray3124.to_list random) i.
+ by move: (W32.to_uint low) => /= /#.
rewrite /shuffle_rank W32.to_uintE bs2int_mod // W32.w2bitsE take_mkseq //; congr.
apply eq_in_mkseq => k ? /=; rewrite /low /bit BArray3124.get_to_list.
rewrite (_ : W2u32.truncateu32 _ = (BArray3124.get64d random start `>>>` shift) \bits32 0).
+ by rewrite W2u32.bits32_div.
rewrite W2u32.bits32iE 1:/# W64.shrwE /= (_ : 0 <= k < 64) 1:/# /=.
by rewrite W8u8.get_bits8 1:/# BArray3124.get64d_byte /#.
qed.

lemma randomize_keys_ph keys0 random0 :
  phoare [M.randomize_keys : keys = keys0 /\ random = random0 ==>
    forall i, 0 <= i < 832 =>
      sort_key res i = (sort_key keys0 i + 4 * shuffle_rank (BArray3124.to_list random0) i) %% 2 ^ 32] = 1%r.
proof.
have [ranked rankedE] : exists ranked, forall i,
  (sort_key keys0 i + 4 * shuffle_rank (BArray3124.to_list random0) i) %% 2 ^ 32 = ranked i.
+ by exists (fun i => (sort_key keys0 i + 4 * shuffle_rank (BArray3124.to_list random0) i) %% 2 ^ 32).
conseq (: _ ==> forall i, 0 <= i < 832 => sort_key res i = ranked i).
+ by move=> &m _ r; split=> all_ i /all_; rewrite rankedE.
proc; while (random = random0 /\ 4 * W64.to_uint at = 15 * W64.to_uint i /\ W64.to_uint i <= 832 /\
  forall n, 0 <= n < 832 => sort_key keys n = if n < W64.to_uint i then ranked n else sort_key keys0 n)
  (832 - W64.to_uint i); last first.
+ by clear rankedE; wp; skip => &m [-> ->] /=; split=> [|at i keys]; rewrite ?ultE /= /#.
move=> z; wp; while (random = random0 /\ 4 * W64.to_uint at = 15 * W64.to_uint i /\
  W64.to_uint i < 832 /\ 0 <= k <= 4 /\ forall n, 0 <= n < 832 =>
    sort_key keys n = if n < W64.to_uint i + k then ranked n else sort_key keys0 n) (4 - k); last first.
+ clear rankedE; wp; skip => &m /= [#] -> atE le_i keysE + <- /=; rewrite ultE /= => ?.
  by split=> [/#|k keys]; rewrite !advance /#.
move=> z'; wp; skip => &m /= [#] -> atE lt_i ge0_k le_k keysE ? <- /=;
  have [? _] := W64.to_uint_cmp i{m}.
move: (rankedE (W64.to_uint i{m} + k{m})) (keysE (W64.to_uint i{m} + k{m})) => {rankedE} rankedE here.
split; last by clear; smt().
do 3! (split; first by clear rankedE keysE; smt()); move=> n range_n.
rewrite !advance 1,2:/# {1}/sort_key BArray3328.get_set32E 1,2:/#.
case (n = W64.to_uint i{m} + k{m}) => [->|?]; last by have := keysE n range_n; clear keysE rankedE; smt().
rewrite ifT // to_uintD (rank_in_window _ _ _ (W64.to_uint i{m} + k{m})) 1,2:/# -/(sort_key _ _).
by rewrite here 1:/# ifF 1:/# ifT 1:/# rankedE.
qed.

(* ---- The top priority of each place ---- *)

lemma top_priority0 start places priorities n : top_priority start places priorities 0 n = start.
proof. by rewrite /top_priority range_geq. qed.

lemma top_priorityS start places priorities j n : 0 <= j =>
  top_priority start places priorities (j + 1) n =
  let so_far = top_priority start places priorities j n in
  if places j = n then max so_far (priorities j) else so_far.
proof.
move=> ?; rewrite /top_priority rangeSr // filter_rcons /=.
by case (places j = n) => //; rewrite map_rcons foldl_rcons.
qed.

lemma short_max a b l : 0 <= l < 16 => short (VPMAXU_16u16 a b) l = max (short a l) (short b l).
proof. by move=> ?; rewrite /short /VPMAXU_16u16 W16u16.map2bE //; beta; rewrite fun_if. qed.

lemma short_if_equal a b v l : 0 <= l < 16 =>
  short (VPCMPEQ_16u16 a b `&` v) l = if short a l = short b l then short v l else 0.
proof.
move=> ?; rewrite /short W16u16.andb16E /VPCMPEQ_16u16 W16u16.map2bE // /wcmp.
have -> : (W16.to_sint (a \bits16 l) = W16.to_sint (b \bits16 l)) =
  (W16.to_uint (a \bits16 l) = W16.to_uint (b \bits16 l)).
+ have := W16.to_uint_cmp (a \bits16 l); have := W16.to_uint_cmp (b \bits16 l).
  by rewrite /to_sint /smod /=; move: (W16.to_uint _) (W16.to_uint _) => /#.
by case (W16.to_uint (a \bits16 l) = W16.to_uint (b \bits16 l)) => _;
  rewrite ?W16.of_intN ?W16.minus_one ?W16.and1w ?W16.and0w.
qed.

lemma lane_constants l : 0 <= l < 16 => short lANE_NUMBERS l = l /\ short sIXTEENS l = 16.
proof. by move=> range_l; rewrite !short_constant //; move: l range_l; apply short_cases. qed.

(* `after j n` is the top priority of place n among the first j draws, and each pass over the list
   takes it from j to j + 1. *)
lemma prioritize_places_ph best0 places0 priorities0 :
  phoare [M.prioritize_places : best = best0 /\ places = places0 /\ priorities = priorities0 ==>
    forall n, 0 <= n < 832 =>
      entry res n = top_priority (entry best0 n) (of_draw places0) (of_draw priorities0) 224 n] = 1%r.
proof.
have [after afterE] : exists after, forall j n,
  after j n = top_priority (entry best0 n) (of_draw places0) (of_draw priorities0) j n.
+ by exists (fun j n => top_priority (entry best0 n) (of_draw places0) (of_draw priorities0) j n).
proc => /=.
while (places = places0 /\ priorities = priorities0 /\ step = sIXTEENS /\ W64.to_uint j <= 224 /\
  forall n, 0 <= n < 832 => entry best n = after (W64.to_uint j) n) (224 - W64.to_uint j); last first.
+ wp; skip => &m /= [#] 3!-> /=; split=> [n _|best j]; first by rewrite afterE top_priority0.
  by rewrite ultE /= /#.
move=> z; wp; while (step = sIXTEENS /\
  drawn = VPBROADCAST_16u16 (BArray448.get16 places0 (W64.to_uint j)) /\
  priority = VPBROADCAST_16u16 (BArray448.get16 priorities0 (W64.to_uint j)) /\
  (forall l, 0 <= l < 16 => short lane_places l = W64.to_uint at %/ 2 + l) /\
  rewritten at best (after (W64.to_uint j + 1)) (after (W64.to_uint j))) (1664 - W64.to_uint at).
+ move=> z'; wp; skip => &m /= [#] 3!-> placesE /rewritten_step one_vector /one_vector
    [#] aligned ge0_place le_place next old store <- /=.
  rewrite next; split; last by clear; smt().
  split=> [l range_l|].
  - have [_ sixteen] := lane_constants l range_l.
    by rewrite short_add // placesE // sixteen; clear afterE placesE one_vector old store sixteen; smt().
  apply store => l range_l; have := short_range (BArray1664.get256d best{m} (W64.to_uint at{m})) l.
  rewrite short_max // short_if_equal // !short_broadcast // placesE // old // !afterE.
  by have [? _] := W64.to_uint_cmp j{m}; rewrite top_priorityS // /of_draw; clear; smt().
clear afterE; wp; skip => &m /= [#] 3!-> ? bestE + <- /=; rewrite ultE /= => ?;
  split=> [|at best lane_places].
+ by split=> [l /lane_constants [] //|]; rewrite /rewritten /= /#.
split=> [_|more [_ /rewritten_end /(_ more) ?]]; first exact rewritten_ends.
by rewrite advance /#.
qed.
