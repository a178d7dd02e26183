(* matrix/table_noise.jinc. *)
require import AllCore List IntDiv Matrix16 Lanes16 Tiles Matrix16_jazz BArray24 BArray512.
from Jasmin require import JModel_x86.

import NoiseBlocks.
clone import Shorts as NoiseShorts with theory A <- BArray512, op entry <- entry proof *.

(* VPCMPGT reads lanes as signed, which makes no difference below 2^15. *)
lemma short_exceeds a b l : 0 <= l < 16 => short a l < 32768 => short b l < 32768 =>
  short (VPCMPGT_16u16 a b) l = if short b l < short a l then 65535 else 0.
proof.
move=> ?; rewrite /short /VPCMPGT_16u16 W16u16.map2bE // /wcmp !W16.to_sintE /smod /= !ltzNge.
by move=> -> -> /=; rewrite (fun_if W16.to_uint) !of_uintK /= /#.
qed.

lemma noise_h x table0 :
  hoare [M.noise : words = x /\ table = table0 /\ below_sign_bit table ==>
    forall l, 0 <= l < 16 => short res l = table_noise (thresholds table0) (short x l) %% 65536].
proof.
proc; wp; while (0 <= t <= 12 /\ table = table0 /\ below_sign_bit table0 /\
  forall l, 0 <= l < 16 => short value l = short x l %/ 2 /\
    short magnitude l = count (fun t => t < short x l %/ 2) (mkseq (threshold table0) t) %% 65536).
+ wp; skip => &m /= [#] ge0_t le_t -> small inv ? /=; split=> [/#|];
    split=> // l ^ ? /inv [valueE countE].
  have ? := short_range x l; have ? := small t{m} _; first by split.
  rewrite valueE short_sub // short_exceeds ?short_broadcast ?valueE // 1:/# countE mkseqS //.
  by rewrite -cats1 count_cat /= -/(threshold table0 t{m}); pose n := List.count _ _; move: n; clear; smt().
wp; skip => &m /= [#] 2!-> -> /=; split=> [l ?|magnitude t ? [#] _ ? inv l ^ ? /inv [_]].
+ by rewrite short_shr // short_zero mkseq0.
rewrite short_sub // short_mul // short_shr // short_shl // (_ : t = 12) 1:/# => ->.
rewrite /table_noise /thresholds /= oddP; pose n := List.count _ _; move: n (short x l); clear => n w.
by rewrite (_ : w * 32768 %% 65536 %/ 16384 = if w %% 2 <> 0 then 2 else 0) 1:/#; smt().
qed.

lemma fill_with_noise_h block0 table0 :
  hoare [M.fill_with_noise : block = block0 /\ table = table0 /\ below_sign_bit table ==>
    forall n, 0 <= n < 256 => entry res n = table_noise (thresholds table0) (entry block0 n) %% 65536].
proof.
proc => /=; pose target := fun n => table_noise (thresholds table0) (entry block0 n) %% 65536.
while (exists i, 0 <= i <= 16 /\ W64.to_uint offset = 32 * i /\ table = table0 /\
  below_sign_bit table0 /\
  forall n, 0 <= n < 256 => entry block n = if n < 16 * i then target n else entry block0 n).
+ wp; ecall (noise_h x table0); wp; skip => &m [[i [#] ge0_i le_i offsetE -> small blockE]].
  rewrite ultE offsetE /= small /= => ? x xE; exists (i + 1); rewrite to_uintD offsetE /=.
  do 2! (split; first by clear blockE xE; smt()); move=> n ?; rewrite entry_set 1,2:/#.
  case (n %/ 16 = i) => ?; last by rewrite blockE // (_ : (n < 16 * (i + 1)) = (n < 16 * i)) 1:/#.
  rewrite xE 1:/# short_get 1:/# (_ : 16 * i + n %% 16 = n) 1:/# blockE //.
  by rewrite ifF 1:/# ifT 1:/#.
wp; skip => &m /= [#] 2!-> ->; split=> [|block offset + [i [#] ge0_i le_i offsetE _ _ blockE] n ?].
+ by exists 0 => /= n ?; rewrite ifF 1:/#.
by rewrite ultE offsetE /= => ?; rewrite blockE // ifT 1:/#.
qed.

lemma fill_with_noise_ph block0 table0 :
  phoare [M.fill_with_noise : block = block0 /\ table = table0 /\ below_sign_bit table ==>
    forall n, 0 <= n < 256 =>
      entry res n = table_noise (thresholds table0) (entry block0 n) %% 65536] = 1%r.
proof.
conseq (: true ==> true) (fill_with_noise_h block0 table0) => //.
proc => /=; while true (512 - W64.to_uint offset); last by auto => /> w; rewrite ultE /= /#.
move=> z; inline *; wp; while true (12 - t); first by auto => /#.
by auto => &m; rewrite ultE to_uintD /=; smt(W64.to_uint_cmp).
qed.
