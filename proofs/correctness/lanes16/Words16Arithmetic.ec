(* lanes16/arithmetic.jinc, and the three exports that work on each word. *)
require import AllCore List IntDiv StdOrder Lanes16Blocks Weights Lanes16 Fields16 Lanes16_jazz.
require import BArray2 BArray6 BArray8 BArray512.
require export Lanes16Layout.
from Jasmin require import JModel_x86.

clone export Shorts as Block with theory A <- BArray512, op entry <- entry proof *.

lemma nth_words_of f n : 0 <= n < 256 => nth 0 (words_of f) n = entry f n.
proof. by move=> ?; rewrite /words_of nth_mkseq. qed.

(* ---- A loop that turns f0 into the words F n has done i vectors ---- *)

op [opaque smt_opaque] written (F : int -> int) (f0 : BArray512.t) (i : int) (f : BArray512.t) =
  0 <= i /\ forall n, 0 <= n < 256 => entry f n = if n < 16 * i then F n else entry f0 n.

lemma written_none F f : written F f 0 f.
proof. by rewrite /written /#. qed.

lemma written_all F f0 i f : ! i < 16 => written F f0 i f => words_of f = mkseq F 256.
proof. by rewrite /written /words_of => ? [_ fE]; apply eq_in_mkseq => /#. qed.

lemma written_next F f0 i f w : written F f0 i f => i < 16 =>
  (forall l, 0 <= l < 16 => 0 <= i < 16 => short (BArray512.get256 f i) l = entry f0 (16 * i + l) =>
    short w l = F (16 * i + l)) =>
  written F f0 (i + 1) (BArray512.set256 f i w).
proof.
rewrite /written => -[? fE] ? wE; split=> [/#|n ?]; rewrite entry_set 1,2:/#.
by have := wE (n %% 16); rewrite short_get 1:/#; clear wE; smt().
qed.

lemma map_words_of (F : int -> int) f : map F (words_of f) = mkseq (fun n => F (entry f n)) 256.
proof. by rewrite /words_of map_mkseq. qed.

(* ---- Shifts by a count in a register ---- *)

lemma count_of (n : W64.t) : VMOV_64 n = W128.of_int (W64.to_uint n).
proof.
have -> : VMOV_64 n = zeroextu128 n by rewrite W2u64.zeroextu128E /VMOV_64; congr; apply W2u64.Pack.all_eq_eq; cbv delta.
by rewrite -W2u64.to_uint_zeroextu128 W128.to_uintK.
qed.

lemma short_shift_right a n l : 0 <= l < 16 => 0 <= n < 65536 =>
  short (VPSRL_16u16 a (W128.of_int n)) l = short a l %/ 2 ^ n.
proof.
move=> ??; rewrite /short /VPSRL_16u16 W16u16.mapbE //; beta.
by rewrite W128.to_uint_small 1:/# W64.to_uint_small 1:/# to_uint_shr 1:/#.
qed.

lemma low_bits_h d :
  hoare [M.low_bits : count = W128.of_int d /\ 0 <= d <= 16 ==>
    forall x l, 0 <= l < 16 => short (x `&` res) l = short x l %% 2 ^ d].
proof.
proc; wp; skip => &m [-> [??]] /= x l ?; apply short_mask => //.
rewrite short_sub // {2}/short /VPSLL_16u16 W16u16.mapbE //; beta.
rewrite W128.to_uint_small 1:/# W64.to_uint_small 1:/# to_uint_shl // -/(short _ _).
rewrite short_broadcast // of_uintK; have := IntOrder.expr_gt0 d 2.
by have /= := IntOrder.ler_weexpn2l 2 _ d 16 => //; move: (2 ^ d) => /#.
qed.

(* ---- Multiples and scaling ---- *)

lemma add_multiple_h f0 g0 k0 :
  hoare [M.add_multiple : f = f0 /\ g = g0 /\ factor = k0 ==>
    words_of res = add_multiple (W16.to_uint (BArray2.get16 k0 0)) (words_of f0) (words_of g0)].
proof.
pose F n := (nth 0 (words_of f0) n + W16.to_uint (BArray2.get16 k0 0) * nth 0 (words_of g0) n) %% 2 ^ 16.
proc; while (g = g0 /\ k = VPBROADCAST_16u16 (BArray2.get16 k0 0) /\ written F f0 i f).
+ wp; skip => &m [#] 2!-> so_far ? /=; apply written_next => // l ?? old.
  rewrite short_add // short_mul // short_broadcast // old short_get // /F !nth_words_of 1,2:/#.
  by rewrite modzDml addzC.
by wp; skip => &m [#] 3!-> /=; rewrite written_none /= => f i; apply written_all.
qed.

lemma lanes16_add_multiple_correct f0 g0 k0 :
  phoare [M.lanes16_add_multiple : f = f0 /\ g = g0 /\ factor = k0 ==>
    words_of res = add_multiple (W16.to_uint (BArray2.get16 k0 0)) (words_of f0) (words_of g0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; first by proc; call (add_multiple_h f0 g0 k0); auto.
by proc; inline *; wp; while true (16 - i); auto => /#.
qed.

lemma scale_h f0 k0 :
  hoare [M.scale : f = f0 /\ constants = k0 ==>
    words_of res = scale (constant k0 0) (constant k0 1) (constant k0 2) (words_of f0)].
proof.
pose F n := (constant k0 0 * entry f0 n + constant k0 1) %% 2 ^ 16 %/ 2 ^ constant k0 2.
proc; while (k = VPBROADCAST_16u16 (BArray6.get16 k0 0) /\ c = VPBROADCAST_16u16 (BArray6.get16 k0 1) /\
  count = W128.of_int (constant k0 2) /\ written F f0 i f).
+ wp; skip => &m [#] 3!-> so_far ? /=; apply written_next => // l ?? old.
  rewrite short_shift_right //; first by have := W16.to_uint_cmp (BArray6.get16 k0 2).
  by rewrite short_add // short_mul // !short_broadcast // old modzDml.
wp; skip => &m [#] 2!-> /=; rewrite written_none count_of W4u16.to_uint_zeroextu64 /=.
by split=> // f i ? [_ so_far]; rewrite /scale map_words_of; apply (written_all _ _ _ _ _ so_far).
qed.

lemma lanes16_scale_correct f0 k0 :
  phoare [M.lanes16_scale : f = f0 /\ constants = k0 ==>
    words_of res = scale (constant k0 0) (constant k0 1) (constant k0 2) (words_of f0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; first by proc; call (scale_h f0 k0); auto.
by proc; inline *; wp; while true (16 - i); auto => /#.
qed.

(* ---- Binomial noise ---- *)

lemma count_ones_h x0 :
  hoare [M.count_ones : x = x0 ==>
    forall l, 0 <= l < 16 => short x0 l < 256 => short res l = weight 8 (short x0 l) %% 65536].
proof.
proc; while (x = x0 /\ 1 <= k <= 8 /\ forall l, 0 <= l < 16 =>
  short ones l = (weight k (short x0 l) + 2 * (short x0 l %/ 2 ^ k)) %% 65536).
+ wp; skip => &m [#] -> ?? onesE ? /=; split=> [/#|l ?].
  by rewrite short_sub // short_shr // 1:/# onesE // modzDml weight_next 1:/#; do 2! congr; ring.
wp; skip => &m -> /=; split=> [l _|k ones ? [? onesE] l ??].
+ by rewrite (weight_next 0) // weight_none /=; have := short_range x0 l; smt().
rewrite onesE // (_ : k = 8) 1:/# (pdiv_small (short x0 l)) //=.
by have [] := short_range x0 l.
qed.

lemma binomial_h f0 e :
  hoare [M.binomial : f = f0 /\ is_width e width ==> words_of res = binomial e (words_of f0)].
proof.
pose F n := (weight e (entry f0 n) - weight e (entry f0 n %/ 2 ^ e)) %% 2 ^ 16.
proc; while (0 <= e <= 8 /\ count = W128.of_int e /\ written F f0 i f /\
  forall x l, 0 <= l < 16 => short (x `&` mask) l = short x l %% 2 ^ e).
+ wp; ecall (count_ones_h minus); ecall (count_ones_h plus); wp; skip.
  move=> &m [#] ?? -> so_far maskE ? /= plus plusE minus minusE; do! split => //.
  have small : forall v, v %% 2 ^ e < 256.
  - have := IntOrder.expr_gt0 e 2; have /= := IntOrder.ler_weexpn2l 2 _ e 8 => //.
    by clear maskE plusE minusE; move: (2 ^ e) => /#.
  apply written_next => // l ?? old; rewrite short_sub // plusE ?minusE ?maskE ?small //.
  by rewrite short_shr // 1:/# old modzBm !weight_low.
wp; call (low_bits_h e); wp; skip => &m [-> [eE ?]] /=; rewrite count_of eE written_none /=.
have ? : 0 <= e by smt(W64.to_uint_cmp).
split=> [/#|_ mask maskE]; split=> [//|f i ? [#] _ _ so_far _].
by rewrite /binomial map_words_of; apply (written_all _ _ _ _ _ so_far).
qed.

lemma lanes16_binomial_correct f0 e :
  phoare [M.lanes16_binomial : f = f0 /\ is_width e width ==>
    words_of res = binomial e (words_of f0)] = 1%r.
proof.
have count_ones_ll : islossless M.count_ones by proc; while true (8 - k); auto => /#.
conseq (: true ==> true) (: _ ==> _) => //; first by proc; call (binomial_h f0 e); auto.
proc; inline M.binomial M.low_bits; wp; while true (16 - i); last by auto => /#.
by move=> z; wp; do 2! call count_ones_ll; auto => /#.
qed.

lemma lanes16_binomial_witness : exists e width, is_width e width.
proof. by exists 0 (BArray8.set64 witness 0 W64.zero); rewrite /is_width BArray8.get_set64E. qed.
