(* keccak/word256.jinc, and the rounds on its words. *)
require import AllCore List IntDiv Keccak.
from Jasmin require import JModel_x86.
require import Keccak_jazz BArray160 BArray192 BArray800.
require import KeccakLayout.
require Rounds.

clone Rounds as X4 with
  type word <- W256.t, type words25 <- BArray800.t, type words5 <- BArray160.t,
  op width <- 4, op rows_ahead <- 1,
  op slice (l : int) (w : W256.t) <- w \bits64 l,
  op xor <- W256.(+^), op andn (v w : W256.t) <- invw v `&` w,
  op get a i <- BArray800.get256 a i, op set a i w <- BArray800.set256 a i w,
  op get5 a i <- BArray160.get256 a i, op set5 a i w <- BArray160.set256 a i w
  proof *.
realize slice_xor by move=> l v w hl; rewrite xorb64E.
realize slice_andn by move=> l v w hl; rewrite andb64E invw64E.
realize get_set by move=> a i j w hi; rewrite BArray800.get_set256E /#.
realize get_set5 by move=> a i j w hi; rewrite BArray160.get_set256E /#.
realize rows_ahead_range by done.

module Word256 = {
  proc load_xor = M.x4__load_xor
  proc broadcast = M.x4__broadcast
  proc rotate_left = M.x4__rotate_left
}.

(* The two shuffles are checked on each of the 256 bits. *)
lemma shuffle8 w : VPSHUFB_256 w x4__ROTATE_8 = W4u64.map (fun v => W64.rol v 8) w.
proof. by apply W256.all_eq_eq; cbv delta. qed.

lemma shuffle56 w : VPSHUFB_256 w x4__ROTATE_56 = W4u64.map (fun v => W64.rol v 56) w.
proof. by apply W256.all_eq_eq; cbv delta. qed.

lemma double_shifts (v : W64.t) : v + v = v `<<<` 1.
proof. by apply W64.to_uint_eq; rewrite W64.to_uintD W64.to_uint_shl //= /#. qed.

hoare rotate_left256 l v n : M.x4__rotate_left :
  arg = (v, n) /\ 0 <= n < 64 /\ 0 <= l < 4 ==> res \bits64 l = (v \bits64 l) `|<<<|` n.
proof.
proc; auto => &m [#] -> -> ge0_n lt_n ge0_l lt_l /=.
rewrite shuffle8 shuffle56 /VPSRL_4u64 /VPSLL_4u64 /VPADD_4u64 !W128.to_uint_small 1,2:/#.
rewrite !W64.to_uint_small 1,2:/# !W4u64.mapbE // W4u64.map2bE //=.
rewrite double_shifts; have := W64.rol_xor (v \bits64 l) n _; first done.
have : (v \bits64 l) `|<<<|` 0 = v \bits64 l by apply W64.wordP => z hz /=; rewrite hz /#.
smt().
qed.

hoare broadcast256 l t j k : M.x4__broadcast :
  arg = (t, j, k) /\ 0 <= l < 4 ==>
  res \bits64 l = BArray192.get64 t (W64.to_uint (j + W64.of_int k)).
proof.
proc; auto => &m /> ge0_l lt_l.
by rewrite /VPBROADCAST_4u64 W4u64.pack4bE // W4u64.Pack.get_of_list // -iotaredE /= /#.
qed.

equiv x4_is_rounds : M.x4__permute ~ X4.Rounds(Word256).permute : ={arg} ==> ={res}.
proof. by sim. qed.

lemma x4_permute_ph a :
  phoare [M.x4__permute :
    state = a ==> forall l, 0 <= l < 4 => state_in l res = keccak_f (state_in l a)] = 1%r.
proof.
have rounds := X4.permute_correct Word256 _ _ _ _ _ _ a; 4..6: by islossless.
+ by move=> l b i v _; proc; auto => &m />; rewrite W64.xorwC.
+ by move=> l t j k hl; conseq (broadcast256 l t j k).
+ by move=> l v n hl; conseq (rotate_left256 l v n).
by conseq x4_is_rounds rounds => [&1 -> | &1 &2 -> each l /each]; first exists a.
qed.
