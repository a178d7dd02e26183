(* Lists of 832 words, and loops that rewrite one a vector at a time. *)
require import AllCore List IntDiv StdBigop Counters Lanes16 Ternary BArray1664.
require export TernaryLayout.
from Jasmin require import JModel_x86.
import Bigint.

clone export Shorts as Words with theory A <- BArray1664, op entry <- entry proof *.

lemma prefix_sum0 f : prefix_sum f 0 = 0.
proof. by rewrite /prefix_sum BIA.big_geq. qed.

lemma prefix_sumS f n : 0 <= n => prefix_sum f (n + 1) = prefix_sum f n + f n.
proof. by move=> ?; rewrite /prefix_sum BIA.big_int_recr. qed.

(* The word at which the vector at a byte offset starts. *)
abbrev place (at : W64.t) = W64.to_uint at %/ 2.

lemma short_at f (at : W64.t) l : W64.to_uint at %% 32 = 0 => 0 <= l < 16 =>
  short (BArray1664.get256d f (W64.to_uint at)) l = entry f (place at + l).
proof.
move=> aligned range_l; rewrite {1}(_ : W64.to_uint at = 32 * (W64.to_uint at %/ 32)) 1:/# short_get // /#.
qed.

(* The words before the offset are new, and the others old. *)
op [opaque smt_opaque] rewritten (at : W64.t) (f : BArray1664.t) (new old : words) : bool =
  W64.to_uint at %% 32 = 0 /\ W64.to_uint at <= 1664 /\
  forall n, 0 <= n < 832 => entry f n = if n < place at then new n else old n.

lemma rewritten_start f new : rewritten W64.zero f new (entry f).
proof. by rewrite /rewritten /= /#. qed.

lemma rewritten_end at f new old : rewritten at f new old => !at \ult W64.of_int 1664 =>
  forall n, 0 <= n < 832 => entry f n = new n.
proof. by rewrite /rewritten ultE /= /#. qed.

lemma rewritten_ends (at : W64.t) : 1664 - W64.to_uint at <= 0 => !at \ult W64.of_int 1664.
proof. by rewrite ultE /= /#. qed.

lemma rewritten_step at f new old : rewritten at f new old => at \ult W64.of_int 1664 =>
  W64.to_uint at %% 32 = 0 /\ 0 <= place at <= 816 /\
  W64.to_uint (at + W64.of_int 32) = W64.to_uint at + 32 /\
  (forall l, 0 <= l < 16 => short (BArray1664.get256d f (W64.to_uint at)) l = old (place at + l)) /\
  forall w, (forall l, 0 <= l < 16 => short w l = new (place at + l)) =>
    rewritten (at + W64.of_int 32) (BArray1664.set256d f (W64.to_uint at) w) new old.
proof.
rewrite /rewritten ultE /= => [#] aligned ? fE ?; have [? _] := W64.to_uint_cmp at.
rewrite advance // 1:/# aligned /=; split; first smt().
split=> [l ?|w wE]; first by rewrite short_at // fE /#.
do 2! (split; first smt()); move=> n ?.
rewrite {1}(_ : W64.to_uint at = 32 * (W64.to_uint at %/ 32)) 1:/# entry_set 1,2:/# wE 1:/# fE //.
by clear fE wE; smt().
qed.
