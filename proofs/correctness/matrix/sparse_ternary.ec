(* matrix/sparse_ternary.jinc. *)
require import AllCore List IntDiv Matrix16 Matrix16Theory Matrix16_jazz BArray1476 BArray2952.
require import Matrix16Layout.
from Jasmin require import JModel_x86.

lemma coins_of_range coins : all coin (coins_of coins) /\ size (coins_of coins) = 738.
proof.
rewrite size_mkseq; split=> //; apply List.allP => x /mkseqP [i [_ ->]].
by rewrite /coin; apply W32.to_uint_cmp.
qed.

lemma marks_set vector i w : 0 <= i < 738 =>
  marks (BArray1476.set16 vector i w) (i + 1) = rcons (marks vector i) (W16.to_sint w).
proof.
move=> ?; rewrite /marks mkseqS 1:/# /= BArray1476.get_set16E 1,2:/# /=; congr.
by apply eq_in_mkseq => k ? /=; rewrite BArray1476.get_set16E 1,2:/# ifF 1:/#.
qed.

op urn_of (positive nonzero balls : W64.t) : int list =
  ternary_urn (to_uint positive) (to_uint nonzero - to_uint positive) (to_uint balls - to_uint nonzero).

lemma ball_pointed (x : W32.t) (balls : W64.t) : to_uint balls <= 738 =>
  to_uint (zeroextu64 x * balls `>>` W8.of_int 32) = to_uint x * to_uint balls %/ 2 ^ 32.
proof.
move=> ?; rewrite /(`>>`) to_uint_shr // to_uintM W2u32.to_uint_zeroextu64 /= pmod_small //.
have := W32.to_uint_cmp x; have := W64.to_uint_cmp balls; rewrite /=.
by have := StdOrder.IntOrder.ler_pmul (to_uint x) 4294967295 (to_uint balls) 738; smt().
qed.

lemma decrement_above (ball n : W64.t) :
  to_uint (if to_uint ball < to_uint n then n - W64.one else n)
  = to_uint n - b2i (to_uint ball < to_uint n).
proof.
case (to_uint ball < to_uint n) => // ?.
by rewrite to_uintB // uleE /=; smt(W64.to_uint_cmp).
qed.

lemma mark_of (a b : bool) :
  W16.to_sint (truncateu16 (if a then W64.one else if b then W64.of_int 65535 else W64.zero))
  = if a then 1 else if b then -1 else 0.
proof. by case a; case b; rewrite W16.to_sintE W4u16.to_uint_truncateu16 /smod. qed.

(* The three counters stand for the urn, and the marks so far, followed by the draws that are still
   to come, make the whole vector. *)
lemma empty_urn_h coins0 :
  hoare [M.empty_urn : coins = coins0 ==>
    marks res 738 = sparse_ternary (coins_of coins0)].
proof.
have [_ sizeE] := coins_of_range coins0.
proc => /=; while (coins = coins0 /\ to_uint i + to_uint balls = 738 /\
  to_uint positive <= to_uint nonzero <= to_uint balls /\
  sparse_ternary (coins_of coins0) = marks vector (to_uint i)
    ++ draw (urn_of positive nonzero balls) (drop (to_uint i) (coins_of coins0))); last first.
+ wp; skip => &m ->; split=> [|balls i nonzero positive vector + [#] _ ? _ _ ->].
  - by rewrite /marks /urn_of /= mkseq0 drop0.
  rewrite ultE /= => ?; rewrite (_ : to_uint i = 738); first smt(W64.to_uint_cmp).
  by rewrite drop_oversize ?sizeE //= cats0.
wp; skip => &m /= [#] -> ballsE le_positive le_nonzero ->; rewrite ultE /= => more.
have [? _] := W64.to_uint_cmp i{m}; have [? _] := W64.to_uint_cmp positive{m}.
rewrite !ultE !decrement_above to_uintD_small 1:/# to_uintB 1:uleE 1:/# /= marks_set // mark_of.
rewrite (drop_nth 0 (to_uint i{m})) ?sizeE // nth_mkseq //=.
pose x := BArray2952.get32 coins0 _; pose ball := (zeroextu64 x * _ `>>` _).
have sizes : size (urn_of positive{m} nonzero{m} balls{m}) = to_uint balls{m}.
+ by rewrite size_ternary_urn /#.
have := pointed_range (urn_of positive{m} nonzero{m} balls{m}) (to_uint x) (W32.to_uint_cmp x) _.
+ by rewrite sizes /#.
rewrite /pointed sizes -ball_pointed 1:/# -/ball; move: ball => ball ?; clear sizes.
do 2! (split; first smt()); rewrite cat_rcons /urn_of nth_ternary_urn 1..3:/#.
rewrite trim_ternary_urn 1..4:/# !decrement_above (W64.to_uintB balls{m}) 1:uleE 1:/# /=.
rewrite (_ : to_uint positive{m} + (to_uint nonzero{m} - to_uint positive{m}) = to_uint nonzero{m}).
+ by ring.
by congr => /=; congr; congr; smt().
qed.

lemma empty_urn_ph coins0 :
  phoare [M.empty_urn : coins = coins0 ==>
    marks res 738 = sparse_ternary (coins_of coins0)] = 1%r.
proof.
conseq (: true ==> true) (empty_urn_h coins0) => //.
proc; while true (738 - W64.to_uint i); last by auto => /> w; rewrite ultE /= /#.
by auto => &m; rewrite ultE to_uintD /=; smt(W64.to_uint_cmp).
qed.
