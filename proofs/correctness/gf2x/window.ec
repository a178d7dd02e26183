(* gf2x/window.jinc. *)
require import AllCore List IntDiv StdOrder Gf2x Gf2x_jazz Gf2xArrays Masks SBArray3616_1576.
require VectorBits.
from Jasmin require import JModel_x86.

(* ---- Passes that move whole bytes ---- *)

lemma blend x y c : BLENDV_32u8 x y (mask_of c) = if c then y else x.
proof.
have top : forall h k, 0 <= h < 2 => 0 <= k < 16 => W8.msb ((mask_of c \bits128 h) \bits8 k) = c.
+ move=> h k range_h range_k; have -> : (mask_of c \bits128 h) \bits8 k = if c then W8.onew else W8.zero.
  - apply W8.wordP => j ?; rewrite W16u8.bits8iE // W2u128.bits128iE 1:/# mask_bit 1:/#.
    by case c => _; rewrite ?W8.onewE ?W8.zerowE /#.
  by case c; rewrite /msb ?W8.to_uint_onew.
rewrite /BLENDV_32u8 /BLENDV_16u8; beta zeta; rewrite !top //; clear top.
by case c => _; apply W32u8.allP.
qed.

lemma first_pass_h c d source0 :
  hoare [M.first_pass : source = source0 /\ mask = mask_of c /\ distance = d /\ 0 <= d <= 2048 ==>
    window_at (12544 + 8 * d) (if c then 8 * d else 0) (Source.bits source0) (Shifter.bits res)].
proof.
proc => /=; while (#pre /\ inc = 49 + (d + 31) %/ 32 /\ 0 <= i /\
  window_at (256 * i) (if c then 8 * d else 0) (Source.bits source0) (Shifter.bits bits)); last by auto => /#.
wp; skip => &m /= [#] 3!-> ge0_d le_d -> ? before ? /=; do 2! (split; first smt()); move=> t ?.
rewrite Shifter.store256 1:/# blend; have := before t; clear before.
by case c => _; rewrite SourceBits.load256 /#.
qed.

lemma later_pass_h c d bits0 :
  hoare [M.later_pass : bits = bits0 /\ mask = mask_of c /\ distance = d /\ 0 <= d <= 2048 ==>
    window_at (12544 + 8 * d) (if c then 8 * d else 0) (Shifter.bits bits0) (Shifter.bits res)].
proof.
proc => /=; while (#{/~bits = bits0}pre /\ inc = 49 + (d + 31) %/ 32 /\ 0 <= i /\ forall t, 0 <= t =>
  Shifter.bits bits t = Shifter.bits bits0 (t + if c /\ t < 256 * i then 8 * d else 0)); last by auto => /#.
wp; skip => &m /= [#] 2!-> ge0_d le_d -> ? before ? /=; do 2! (split; first smt()); move=> t ?.
rewrite Shifter.store256 1:/# blend; move: (before t) (before (t + 8 * d)); clear before.
by case c => _; rewrite Shifter.load256 /#.
qed.

(* ---- The pass that moves bits ---- *)

lemma straddling a b s k : 0 <= s < 64 => 0 <= k < 256 =>
  (VPSRLV_4u64 a (VPBROADCAST_4u64 (W64.of_int s))
    `|` VPSLLV_4u64 b (VPBROADCAST_4u64 (W64.of_int (64 - s)))).[k]
  = if k %% 64 + s < 64 then a.[k + s] else b.[k + s - 64].
proof.
move=> range_s range_k; rewrite W256.orwE !(W4u64.get_bits64 _ k) // /VPSRLV_4u64 /VPSLLV_4u64; zeta.
rewrite !W4u64.map2bE 1,2:/#; beta; rewrite !broadcast64 1,2:/# !W64.to_uint_small 1,2:/#.
by rewrite W64.shrwE W64.shlwE !VectorBits.bit_of64 /VectorBits.bit_of /#.
qed.

lemma last_pass_h x bits0 :
  hoare [M.last_pass : bits = bits0 /\ offset = x ==>
    window_at 12544 (W32.to_uint x %% 64) (Near.bits bits0) (Block.bits res)].
proof.
have [s [sE ?]] : exists s, W32.to_uint x %% 64 = s /\ 0 <= s < 64 by exists (W32.to_uint x %% 64) => /#.
proc; while (bits = bits0 /\ down = VPBROADCAST_4u64 (W64.of_int s) /\
  up = VPBROADCAST_4u64 (W64.of_int (64 - s)) /\ 0 <= i /\
  window_at (256 * i) s (Near.bits bits0) (Block.bits block)); last first.
+ wp; skip => &m /= [-> ->]; rewrite (W64.and_mod 6) // W2u32.to_uint_zeroextu64 /= sE /#.
wp; skip => &m [#] 3!-> ? before ?; beta zeta; do 4! (split; first smt()); move=> t ?.
rewrite BlockBits.store256 1:/#; case (t < 256 * i{m}) => ?; first by rewrite ifF 1:/# before /#.
by rewrite ifT 1:/# straddling // 1:/# !NearBits.load256; clear before; smt().
qed.

lemma last_pass_ll : islossless M.last_pass.
proof. by proc; while true (49 - i); auto => /#. qed.

(* ---- All passes ---- *)

(* The passes for the bits of x from b to width - 1 are done. *)
op [opaque smt_opaque] passed (x : W32.t) (width b : int) (source moved : bits) =
  window_at (12544 + 2 ^ b) (W32.to_uint x %% 2 ^ width - W32.to_uint x %% 2 ^ b) source moved.

lemma next_pass x width b source moved : 3 <= b <= 14 => passed x width (b + 1) source moved =>
  let d = 1 `<<` (b - 3) in 0 <= d <= 2048 /\
  forall next, window_at (12544 + 8 * d) (if x.[b] then 8 * d else 0) moved next =>
    passed x width b source next.
proof.
move=> ?; rewrite /passed low_digits 1:/# W32.get_to_uint Ring.IntID.exprS 1:/# power_of_two 1:/# /=.
have := IntOrder.expr_gt0 (b - 3) 2; have /= := IntOrder.ler_weexpn2l 2 _ (b - 3) 11 => //.
have : 2 ^ b = 8 * 2 ^ (b - 3) by rewrite -(Ring.IntID.exprD_nneg 2 3) // /#.
move: (_ %% 2 ^ width) (W32.to_uint x %% 2 ^ b) (_ %% 2 <> 0) => high low set ->.
move: (2 ^ (b - 3)) => d le_d gt0_d before; split=> [/#|next after t ?].
by rewrite after // before; clear before after; smt().
qed.

lemma window_h w x source0 : 7 <= w <= 15 =>
  hoare [M.window : source = source0 /\ offset = x /\ width = w ==>
    window_at 12544 (W32.to_uint x %% 2 ^ w) (Source.bits source0) (Block.bits res.`1)].
proof.
move=> ?; proc; ecall (last_pass_h x (SBArray3616_1576.get_sub8 bits 0)).
while (offset = x /\ 5 <= b <= 13 /\ passed x w (b + 1) (Source.bits source0) (Shifter.bits bits)).
+ wp; ecall (later_pass_h x.[b] (1 `<<` (b - 3)) bits); ecall (mask_of_bit_h x b).
  skip => &m /= [#] -> ge5_b le_b before ? /=; have /= [? step] := next_pass _ _ _ _ _ _ before;
    first smt().
  by split=> [/#|_ _ ->]; split=> // _ next /step /#.
wp; call (first_pass_h x.[w - 1] (1 `<<` (w - 4)) source0); call (mask_of_bit_h x (w - 1)).
have /= [? step] := next_pass x w (w - 1) (Source.bits source0) (Source.bits source0) _ _.
+ smt().
+ by rewrite /passed /= /#.
skip => &m /= [#] 3!-> /=; split=> [/#|_ _ ->]; split=> // _ next /step first_; split=> [/#|b moved ? [?]].
rewrite (_ : b = 5) 1:/# /passed /= => movedE block blockE t ?; clear step first_.
rewrite blockE // NearBits.bitsE SBArray3616_1576.get8_get_sub ifT 1:/# /= -Shifter.bitsE movedE 1:/#.
by congr; ring.
qed.

lemma window_ll : islossless M.window.
proof.
proc; call last_pass_ll; while true (b - 5).
+ by move=> z; inline *; wp; while true (inc - i); auto => /#.
by inline *; wp; while true (inc - i); auto => /#.
qed.

lemma near_window_ph source0 offset0 :
  phoare [M.near_window : source = source0 /\ offset = offset0 ==>
    window_at 12544 (W32.to_uint (BArray4.get32 offset0 0) %% 2 ^ 6)
      (Near.bits source0) (Block.bits res)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call last_pass_ll; auto.
by proc; call (last_pass_h (BArray4.get32 offset0 0) source0); auto.
qed.

lemma far_window_ph w source0 offset0 : 7 <= w <= 15 =>
  phoare [M.far_window : source = source0 /\ offset = offset0 /\ width = w ==>
    window_at 12544 (W32.to_uint (BArray4.get32 offset0 0) %% 2 ^ w)
      (Source.bits source0) (Block.bits res.`1)] = 1%r.
proof.
move=> range_w; conseq (: true ==> true) (: _ ==> _) => //; last by proc; call window_ll; auto.
by proc; call (window_h w (BArray4.get32 offset0 0) source0 range_w); auto.
qed.
