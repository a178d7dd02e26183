(* select/if_equal.jinc. *)
require import AllCore IntDiv ZeroTest Select_jazz Is_nonzero BArray32 BArray1568.
from Jasmin require import JModel_x86.

lemma is_nonzero_h x0 :
  hoare [M.is_nonzero : x = x0 ==> (res = W64.zero) = (x0 = W256.zero)].
proof.
have same : equiv [M.is_nonzero ~ Nonzero.is_nonzero : ={arg} ==> ={res}] by sim.
conseq same (nonzero_h x0) => [&1 ->| &1 &2 -> ->]; first by exists x0.
by case (x0 = W256.zero); rewrite //= W64.to_uint_eq.
qed.

lemma keep_if_equal_h key0 fallback0 a0 b0 :
  hoare [M.keep_if_equal : key = key0 /\ fallback = fallback0 /\ a = a0 /\ b = b0 ==>
    res = if a0 = b0 then key0 else fallback0].
proof.
proc.
while (0 <= i <= 4 /\ fallback = fallback0 /\ (differ = W64.zero) = (a0 = b0) /\
  forall j, BArray32.get64 key j =
    BArray32.get64 (if a0 <> b0 /\ 0 <= j < i then fallback0 else key0) j).
+ wp; skip => &m [#] i_ge0 i_le -> differE keyE ? /=; do! split => //; 1,2: smt().
  by move=> j; rewrite BArray32.get_set64E 1,2:/# !keyE differE /#.
wp; ecall (is_nonzero_h changed).
while (0 <= i <= 49 /\ a = a0 /\ b = b0 /\ (changed = W256.zero) =
  forall j, 0 <= j < i => BArray1568.get256 a0 j = BArray1568.get256 b0 j).
+ by wp; skip => &m [#] i_ge0 i_le -> -> changedE ? /=; rewrite or_zero xor_zero changedE /#.
wp; skip => &m [#] 4!-> /=; split=> [|changed i ? [? ->] differ ->]; first by rewrite /set0_256 /#.
split=> [|words key ? [#] words_ge0 words_le _ keyE]; last by apply BArray32.ext_eq64 => j ?;
  rewrite keyE /#.
split; last smt().
by rewrite eq_iff; split=> [same|-> //]; apply BArray1568.ext_eq256 => j ?; apply same => /#.
qed.

lemma keep_if_equal_p key0 fallback0 a0 b0 :
  phoare [M.keep_if_equal : key = key0 /\ fallback = fallback0 /\ a = a0 /\ b = b0 ==>
    res = if a0 = b0 then key0 else fallback0] = 1%r.
proof.
conseq (: true ==> true) (keep_if_equal_h key0 fallback0 a0 b0) => //.
proc; inline *; while true (4 - i); first by auto => /#.
by wp; while true (49 - i); auto => /#.
qed.
