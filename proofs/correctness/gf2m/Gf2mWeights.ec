(* gf2m/rows.jinc: the exports that count ones. *)
require import AllCore List IntDiv Bool StdBigop Counters Lanes16 Lanes16Blocks ShortWeights.
require import Bitsliced Gf2mRows Gf2m_jazz.
from Jasmin require import JModel_x86.
import Bigint.BIA.

(* ---- Parities ---- *)

lemma ones_xor n (c d : int -> bool) : 0 <= n => ones n (fun i => c i ^^ d i) %% 2 = (ones n c + ones n d) %% 2.
proof. by elim: n => [|n ? ih]; [rewrite !ones0 | rewrite !onesS //= /#]. qed.

op low_parity (n : int) (x : W64.t) : int = ones n (fun i => x.[i]) %% 2.

lemma folded x n : 0 <= n <= 32 => low_parity n (x `^` (x `>>` W8.of_int n)) = low_parity (n + n) x.
proof.
move=> ?; rewrite /low_parity ones_add 1,2:/# -ones_xor 1:/# W64.shr_shrw 1:/#; congr; congr.
by apply ones_eq => i ? /=; rewrite (addzC n) /#.
qed.

lemma parity_h x0 : hoare [M.parity : x = x0 ==> W64.to_uint res = low_parity 64 x0].
proof.
proc; wp; while (inc = -1 /\ -1 <= k <= 5 /\ low_parity (2 ^ (k + 1)) x = low_parity 64 x0).
+ wp; skip => &m [#] -> ?? <- ?; beta zeta; do 2! (split; first smt()).
  have /= ? := StdOrder.IntOrder.ler_weexpn2l 2 _ k{m} 5 => //; have ? := StdOrder.IntOrder.expr_gt0 k{m} 2.
  by rewrite power_of_two 1:/# folded 1:/# Ring.IntID.exprS /#.
wp; skip => &m /= -> /= k x ? [? <-]; rewrite (_ : k = -1) 1:/# /= (W64.to_uint_and_mod 1) //.
by rewrite /low_parity (onesS 0) // ones0 /= W64.b2i_get //= modz_mod.
qed.

lemma quarter rows r i : 0 <= i < 4 =>
  ones 64 (fun b => (BArray8192.get64d rows (32 * r + 8 * i)).[b]) = ones 64 (fun b => (tile_row rows r).[64 * i + b]).
proof.
move=> ?; have -> : BArray8192.get64d rows (32 * r + 8 * i) = tile_row rows r \bits64 i.
+ apply W8u8.wordP => j ?; rewrite W256_bits64_bits8 // -tile_rowE.
  by rewrite BArray8192.get256d_byte 1:/# BArray8192.get64d_byte // /#.
by apply ones_eq => b ? /=; rewrite W4u64.bits64iE // mulzC.
qed.

lemma parity_of_sum (x y : W64.t) : low_parity 64 (x `^` y) = (low_parity 64 x + low_parity 64 y) %% 2.
proof. by rewrite /low_parity modzDm -ones_xor. qed.

lemma parities_h rows0 : hoare [M.parities : rows = rows0 ==>
  forall r, 0 <= r < 256 => W64.to_uint (BArray2048.get64 res r) = weight_of (tile_row rows0 r) %% 2].
proof.
proc => /=; while (rows = rows0 /\ exists n, W64.to_uint offset = 8 * n /\ forall r, 0 <= r < n =>
  W64.to_uint (BArray2048.get64 each r) = weight_of (tile_row rows0 r) %% 2); last first.
+ wp; skip => &m /= -> /=; split=> [|each offset]; first by exists 0 => /#.
  by rewrite counter_below // => ? [n [? eachE]] r ?; apply eachE => /#.
elim* => n; wp; ecall (parity_h x); while (rows = rows0 /\ W64.to_uint offset = 8 * n /\ 1 <= i <= 4 /\
  low_parity 64 x = ones (64 * i) (fun l => (tile_row rows0 n).[l]) %% 2).
+ wp; skip => &m /= [#] 2!-> ?? xE ? /=; split; first smt().
  rewrite parity_of_sum xE /low_parity -mulzA /=; have /= -> := quarter rows0 n i{m} _; first smt().
  by rewrite modzDm mulzDr /= ones_add 1:/#.
wp; skip => &m /= [#] -> offsetE eachE; rewrite counter_below // offsetE -mulzA /= => ?; split.
+ by have /= := quarter rows0 n 0; rewrite /low_parity => ->.
move=> i x ? [? xE] odd oddE; exists (n + 1); rewrite advance 1:/#; split=> [/#|r ?].
have ? := W64.to_uint_cmp offset{m}; rewrite BArray2048.get_set64E 1,2:/#.
by case (n = r) => [<-|?]; [rewrite oddE xE (_ : i = 4) 1:/# | apply eachE => /#].
qed.

lemma gf2m_parities_correct rows0 :
  phoare [M.gf2m_parities : rows = rows0 ==> forall r, 0 <= r < 256 =>
    W64.to_uint (BArray2048.get64 res r) = weight_of (tile_row rows0 r) %% 2] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; first by proc; call (parities_h rows0); auto.
proc; inline * => /=; wp; while true (2048 - W64.to_uint offset); last by auto; smt(has_arrived).
move=> z; wp; while true (k - inc); first by auto => /#.
by wp; while true (4 - i); auto; smt(comes_nearer).
qed.

(* ---- The weight of a string ---- *)

lemma short_weights_h x0 :
  hoare [M.short_weights : x = x0 ==> forall l, 0 <= l < 16 => short res l = weight 16 (short x0 l)].
proof.
proc; while (x = x0 /\ 1 <= k <= 16 /\ subtracted x0 k weights); auto; first smt(subtracted_next).
smt(subtracted_none subtracted_all).
qed.

lemma by_shorts w : weight_of w = bigi predT (fun l => weight 16 (short w l)) 0 16.
proof.
suff : forall n, 0 <= n => ones (16 * n) (fun l => w.[l]) = bigi predT (fun l => weight 16 (short w l)) 0 n.
+ by move=> /(_ 16).
elim=> [|n ? ih]; first by rewrite ones0 big_geq.
rewrite mulzDr ones_add 1:/# // ih big_int_recr //=; congr; rewrite /weight; apply (ones_eq 16) => b ? /=.
by rewrite mulzC -W16u16.bits16iE // W16.get_to_uint /short /#.
qed.

lemma total_range bits n : 0 <= n => 0 <= total_of bits n <= 256 * n.
proof.
rewrite /total_of; elim: n => [|n ? ih]; first by rewrite big_geq.
by rewrite big_int_recr //=; smt(ones_range).
qed.

clone Shorts as Sixteen with theory A <- BArray32 proof *.

lemma weight_h bits0 : hoare [M.weight : bits = bits0 ==> res = W64.of_int (total_of bits0 32)].
proof.
proc => /=; while (0 <= l <= 16 /\ lanes = BArray32.set256d witness 0 sums /\
  total = W64.of_int (bigi predT (short sums) 0 l)).
+ wp; skip => &m /= [#] ?? -> -> ? /=; split; first smt().
  rewrite big_int_recr //= W64.of_intD; congr; apply W64.to_uint_eq.
  rewrite W4u16.to_uint_zeroextu64 W64.to_uint_small; first smt(short_range).
  by rewrite -/(Sixteen.entry _ _) (Sixteen.entry_set _ 0) /#.
wp; while (bits = bits0 /\ exists n, W64.to_uint offset = 32 * n /\ 0 <= n <= 32 /\
  bigi predT (short sums) 0 16 = total_of bits0 n /\ forall l, 0 <= l < 16 => short sums l <= 16 * n).
+ wp; ecall (short_weights_h x); wp; skip => &m /= [#] -> [n [#] offsetE ?? sumsE small].
  rewrite counter_below // offsetE string_rowE /= => ? x xE; exists (n + 1); rewrite advance 1:/#.
  have added : forall l, 0 <= l < 16 =>
    short (VPADD_16u16 sums{m} x) l = short sums{m} l + weight 16 (short (string_row bits0 n) l).
  - by move=> l ?; rewrite short_add // xE // pmod_small //; smt(short_range weight_range).
  do 2! (split; first smt()); split=> [|l ?]; last by rewrite added //; smt(weight_range).
  by rewrite /total_of (big_int_recr n) //= -/(total_of _ _) -sumsE by_shorts -big_split; apply eq_big_int.
wp; skip => &m /= -> /=; split=> [|offset sums + [n [#] ??? sumsE _]].
+ by exists 0; rewrite /total_of (big_geq 0 0) // big1 /= => l; rewrite /set0_256 short_zero.
rewrite counter_below // (big_geq 0 0) //= => ? l total ? [? ->].
by rewrite (_ : l = 16) 1:/# sumsE (_ : n = 32) 1:/#.
qed.

lemma gf2m_weight_correct bits0 :
  phoare [M.gf2m_weight : bits = bits0 ==> W64.to_uint (BArray8.get64 res 0) = total_of bits0 32] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //.
+ proc; wp; call (weight_h bits0); wp; skip => &m /= -> /= _ -> /=.
  by rewrite W64.to_uint_small //; smt(total_range).
proc; inline * => /=; wp; while true (16 - l); first by auto => /#.
wp; while true (1024 - W64.to_uint offset); last by auto; smt(has_arrived).
by move=> z; wp; while true (16 - k); auto; smt(comes_nearer).
qed.
