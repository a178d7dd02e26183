(* gf2x/positions.jinc. *)
require import AllCore List IntDiv Lanes Cells CellBits WordArrays Gf2x Gf2x_jazz Gf2xArrays.
from Jasmin require import JModel_x86.

clone Words as EightWords with
  theory A <- BArray32, op length <- 8, op entry <- Eight.entry proof * by done.
clone Words as TakenWords with
  theory A <- BArray800, op length <- 200, op entry <- Taken.entry proof * by done.

lemma single_set x w : single (BArray4.set32 x 0 w) = W32.to_uint w.
proof. by rewrite /single BArray4.get_set32E. qed.

(* ---- The threshold ---- *)

lemma weight_next f n : 0 <= n => weight (n + 1) f = weight n f + b2i (f n).
proof. by move=> ?; rewrite /weight rangeSr // -cats1 count_cat. qed.

lemma add_weights_h w f start :
  hoare [M.add_weights : weights = w /\ 0 <= start /\ (forall l, 0 <= l < 8 => cell w l < 65536) /\
    (forall k, 0 <= k < 256 => x.[k] = f (start + k)) ==>
    forall l, 0 <= l < 8 => cell res l <= cell w l + 32 /\
      cell res l = cell w l + weight (start + 32 * l + 32) f - weight (start + 32 * l) f].
proof.
proc => /=; while (#{/~weights = w}pre /\ one = VPBROADCAST_8u32 oNE /\ 0 <= b <= 32 /\
  forall l, 0 <= l < 8 => cell weights l <= cell w l + b /\
    cell weights l = cell w l + weight (start + 32 * l + b) f - weight (start + 32 * l) f);
      last by auto => /#.
wp; skip => &m /= [#] ? small xE -> ge0_b le_b before ? /=; split=> //; split=> [/#|l range_l].
have bitE : cell x{m} l %/ 2 ^ b{m} %% 2 = b2i (f (start + 32 * l + b{m})).
+ by rewrite /cell -W32.b2i_get // W8u32.bits32iE // xE 1:/# addzA (mulzC l).
rewrite cell_add // (cell_mask 1) // ?cell_constant // cell_shr //= bitE; clear bitE.
rewrite (addzA (start + 32 * l)) weight_next 1:/#.
by move: (small l) (before l) (cell_range weights{m} l); clear small before xE; smt().
qed.

op all_cells (w : W256.t) : int =
  cell w 0 + cell w 1 + cell w 2 + cell w 3 + cell w 4 + cell w 5 + cell w 6 + cell w 7.

lemma weight_h f0 : hoare [M.weight : f = f0 ==> res = W64.of_int (weight 26624 (Element.bits f0))].
proof.
proc; seq 4 : (all_cells weights = weight 26624 (Element.bits f0)); last first.
+ unroll for 4; wp; skip => &m <- /=; have stored : forall l, 0 <= l < 8 =>
    zeroextu64 (BArray32.get32 (BArray32.set256d cells{m} 0 weights{m}) l) = W64.of_int (cell weights{m} l).
  - by move=> l ?; rewrite -(W64.to_uintK
      (W2u32.zeroextu64 _)) W2u32.to_uint_zeroextu64 EightWords.entryE
      (EightWords.entry_set256 _ 0) // ifT.
  by rewrite (stored 0) // (stored 1) // (stored 2) // (stored 3) // (stored 4) // (stored 5) //
    (stored 6) // (stored 7).
while (f = f0 /\ counts 32 3328 i /\ all_cells weights = weight (8 * to_uint i) (Element.bits f0) /\
  forall l, 0 <= l < 8 => cell weights l <= to_uint i); last first.
+ wp; skip => &m /= ->; rewrite /set0_256 {1}/all_cells !cell_zero /counts /=; split=> [|i weights].
  - by rewrite /weight range_geq //= => l _; rewrite cell_zero.
  by rewrite counter_below // /#.
wp; ecall (add_weights_h weights (Element.bits f0) (8 * to_uint i)); wp; skip.
move=> &m /= [#] -> [aligned le_i] total small; rewrite counter_below // => ?;
  rewrite /counts advance 1:/#.
split=> [|_ r rE /=]; first by do 2! (split; first smt()); move=> k ?; rewrite ElementBits.load256 /#.
split; first smt().
split; last by move=> l ^ /small + /rE [+ _]; clear; smt().
move: total (rE 0) (rE 1) (rE 2) (rE 3) (rE 4) (rE 5) (rE 6) (rE 7); rewrite /all_cells /=; clear.
smt().
qed.

lemma threshold_of_ph f0 line0 :
  phoare [M.threshold_of : f = f0 /\ line = line0 ==> single res =
    max ((weight 26624 (Element.bits f0) * line_word line0 0 + line_word line0 1) %% 2 ^ 64 %/ 2 ^ 48)
      (line_word line0 2) %% 2 ^ 32] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ proc; inline M.weight; wp; while true (8 - l); first by auto => /#.
  wp; while true (3328 - to_uint i); last by auto; smt(has_arrived).
  by move=> z; inline *; wp; while true (32 - b); auto; smt(comes_nearer).
proc; wp; call (weight_h f0); wp; skip => &m [-> ->]; split=> // _ _ ->; beta zeta.
rewrite single_set W2u32.to_uint_truncateu32 (fun_if W64.to_uint) ultE W64.shr_div_le //.
by rewrite to_uintD to_uintM of_uintK modzMml modzDml.
qed.

(* ---- Drawing a position ---- *)

lemma no_cells (w : W256.t) : (w = W256.zero) = forall l, 0 <= l < 8 => cell w l = 0.
proof.
rewrite eq_iff; split=> [-> l _|none]; first exact cell_zero.
by apply W8u32.wordP => l /none; rewrite W8u32.get_zero W32.to_uint_eq W32.to_uint0 /cell.
qed.

lemma matches_h taken0 x0 :
  hoare [M.matches : taken = taken0 /\ candidate = x0 ==>
    (res = W256.zero) = ! W32.to_uint x0 \in mkseq (Taken.entry taken0) 200].
proof.
proc; while (taken = taken0 /\ wanted = VPBROADCAST_8u32 x0 /\ inc = 25 /\ 0 <= i <= 25 /\
  (found = W256.zero) = forall j, 0 <= j < 8 * i => Taken.entry taken0 j <> W32.to_uint x0); last first.
+ wp; skip => &m /= [-> ->] /=; split=> [/#|found i ? [? ->]].
  by rewrite mkseqP (_ : i = 25) 1:/# eq_iff negb_exists /= /#.
wp; skip => &m /= [#] 3!-> ge0_i le_i before ? /=; split; first smt().
have -> : forall (x y : W256.t), (x `|` y = W256.zero) = (x = W256.zero /\ y = W256.zero).
+ by move=> x y; rewrite !W256.wordP eq_iff; smt(W256.orwE W256.zerowE).
rewrite before no_cells (_ : 32 * i{m} = 4 * (8 * i{m})) 1:#ring; pose equal := VPCMPEQ_8u32 _ _.
have each : forall l, 0 <= l < 8 =>
  (cell equal l = 0) = (Taken.entry taken0 (8 * i{m} + l) <> W32.to_uint x0).
+ by move=> l ?; rewrite cell_equal // cell_broadcast // TakenWords.entry_get256 //= /#.
rewrite eq_iff; clear before; move: equal each => equal each; split=> [[old new] j ?|none].
+ by move: (old j) (new (j - 8 * i{m})) (each (j - 8 * i{m})); clear old new each; smt().
by split=> [j ?|l ?]; rewrite ?each //; apply none; clear each none; smt().
qed.

lemma draw_position_ph entry0 taken0 range0 :
  phoare [M.draw_position : entry = entry0 /\ taken = taken0 /\ range = range0 /\
    bound range 0 <= bound range 1 ==>
    single res = draw (bound range0 0) (bound range0 1) (single entry0)
      (mkseq (Taken.entry taken0) 200)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ by proc; inline *; wp; while true (inc - i); auto => /#.
proc => /=; wp; ecall (matches_h taken0 candidate); wp; skip => &m [#] 3!-> ordered; beta zeta.
pose candidate := W2u32.truncateu32 _; split=> // _ found foundE.
have candidateE : W32.to_uint candidate =
  bound range0 0 + single entry0 * (bound range0 1 - bound range0 0) %/ 2 ^ 32.
+ rewrite /candidate W2u32.to_uint_truncateu32 to_uintD W64.shr_div_le // to_uintM to_uintB.
  - by rewrite uleE !W2u32.to_uint_zeroextu64.
  rewrite !W2u32.to_uint_zeroextu64 -!/(bound _ _) -/(single _); move: ordered; clear.
  have : 0 <= single entry0 < 2 ^ 32 /\ 0 <= bound range0 0 /\ bound range0 1 < 2 ^ 32.
  - by rewrite /single /bound; smt(W32.to_uint_cmp pow2_32).
  move: (single _) (bound _ 0) (bound _ 1) => u i n /= ranges ordered.
  have : 0 <= u * (n - i) <= 4294967295 * (n - i) by smt().
  by move: (u * _) => product ?; rewrite (pmod_small product) /#.
rewrite /VPTEST_256 /ZF_of /= foundE /draw /=; have /= <- := candidateE.
by have /= -> := single_set entry0; rewrite (fun_if W32.to_uint).
qed.

(* ---- From positions to bits ---- *)

(* The lowest bit of the vector has position s. *)
op starts_at (s : int) (starts : W256.t) = forall l, 0 <= l < 8 => cell starts l = (s + 32 * l) %% 4294967296.

lemma bits_at_h positions0 s :
  hoare [M.bits_at : positions = positions0 /\ starts_at s starts ==>
    forall k, 0 <= k < 256 => res.[k] = ((s + k) %% 4294967296 \in mkseq (Eight.entry positions0) 8)].
proof.
proc => /=; while (#pre /\ one = VPBROADCAST_8u32 oNE /\ 0 <= j <= 8 /\
  forall k, 0 <= k < 256 => bits.[k] =
    ((s + k) %% 4294967296 \in mkseq (Eight.entry positions0) j)); last first.
+ by wp; skip => &m /= [-> ->]; rewrite mkseq0 /set0_256 /= /#.
wp; skip => &m /= [#] -> startsE -> ge0_j le_j before ? /=; split=> //; split=> [/#|k ?].
have ? : 0 <= k %/ 32 < 8 by smt().
rewrite before // mkseqS // mem_rcons /= orbC; congr.
rewrite lane_as_cell_bit cell_bit_left // cell_bit_broadcast // W32.nth_one cell_sub // cell_broadcast //.
by rewrite startsE // EightWords.entryE; have := EightWords.entry_range positions0 j{m};
  clear before startsE; smt().
qed.

lemma set_positions_ph block0 allowed0 positions0 start :
  phoare [M.set_positions : block = block0 /\ allowed = allowed0 /\ positions = positions0 /\
    first_0 = start ==>
    forall t, 0 <= t < 12544 => Block.bits res t = (Block.bits block0 t \/
      Block.bits allowed0 t /\ (single start + t) %% 2 ^ 32 \in mkseq (Eight.entry positions0) 8)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ proc => /=; while true (1568 - to_uint i); last by auto => /> i; apply has_arrived.
  by move=> z; inline *; wp; while true (8 - j); auto; smt(comes_nearer).
pose new t := Block.bits block0 t \/
  Block.bits allowed0 t /\ (single start + t) %% 4294967296 \in mkseq (Eight.entry positions0) 8.
proc => /=; while (allowed = allowed0 /\ positions = positions0 /\ step = VPBROADCAST_8u32 vECTOR_BITS /\
  starts_at (single start + 8 * to_uint i) starts /\ updated new block0 i block).
+ wp; ecall (bits_at_h positions0 (single start + 8 * to_uint i));
    skip => &m /= [#] 3!-> startsE so_far more /=.
  have [? [old store]] := updated_next _ _ _ _ so_far more; split=> // _ r rE; split=> [l ?|].
  - by rewrite advance 1:/# cell_add // startsE // cell_constant //= modzDml; clear; smt().
  by apply store => k ^ range_k ? /=;
    rewrite rE // old // BlockBits.load256 range_k /new -addzA /= orbC andbC.
wp; skip => &m /= [#] 4!->; rewrite updated_none /=; split=> [l range_l|block i starts finished [_ so_far]].
+ rewrite cell_add // cell_broadcast // (EightWords.entry_get256 _ 0) //
    /Eight.entry BArray32.get32_of_list32 //.
  by move: l range_l; apply cell_cases.
exact (updated_all _ _ _ _ so_far finished).
qed.
