(* ring_lwe/lanes32_reconciliation.jinc. *)
require import AllCore List IntDiv RingLwe Counters Lanes Cells WordArrays.
require import Lanes32_jazz Lanes32Arrays Lanes32_polynomial.
from Jasmin require import JModel_x86.

(* ---- Step functions ---- *)

lemma poly_count_steps_p counts0 f0 choices0 steps0 :
  phoare [M.poly_count_steps : counts = counts0 /\ f = f0 /\ choices = choices0 /\
    steps = steps0 ==>
    forall k, 0 <= k < 1024 => Polys.entry res k = (Polys.entry counts0 k +
      staircase (steps_of steps0 (Polys.entry choices0 k %% 8) 8) (Polys.entry f0 k)) %% 2 ^ 32] =
        1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ proc; while true (1024 - W64.to_uint i); last by auto => /> i; apply has_arrived.
  by move=> z; wp; while true (8 - k); auto => />; smt(comes_nearer).
pose F n k := (Polys.entry counts0 k +
  staircase (steps_of steps0 (Polys.entry choices0 k %% 8) n) (Polys.entry f0 k)) %% 4294967296.
proc; while (f = f0 /\ choices = choices0 /\ steps = steps0 /\
  PolyWords.written (F 8) counts0 i counts); last first.
+ wp; skip => &m [#] 4!-> /=; rewrite PolyWords.written_none /= => c i finished so_far.
  exact (PolyWords.written_all _ _ _ _ so_far finished).
wp; while (steps = steps0 /\ 0 <= k <= 8 /\ x = BArray4096.get256d f0 (4 * W64.to_uint i) /\
  choice = BArray4096.get256d choices0 (4 * W64.to_uint i) /\
  forall l, 0 <= l < 8 => cell count l = F k (W64.to_uint i + l)).
+ wp; skip => &m [#] -> k_ge0 k_le 2!-> countE ? /=; split=> [/#|l ?].
  rewrite cell_sub // cell_equal // cell_min // cell_permute // StepWords.entry_get256 1:/#
    countE //.
  rewrite !PolyWords.entry_get256 // /F /steps_of /staircase mkseqS // -cats1 count_cat /=.
  by move: (List.count _ _) (Polys.entry counts0 _) => passed before; move: (Steps.entry _ _) => ?;
    clear; smt().
wp; skip => &m [#] 3!-> so_far more /=;
  have [_ [old store]] := PolyWords.written_next _ _ _ _ so_far more.
split=> [l ?|c k ? [? cE]]; last by apply store => l ?; rewrite cE // (_ : k = 8) 1:/#.
by rewrite PolyWords.entry_get256 // old // /F /steps_of /staircase mkseq0 /= pmod_small //
  PolyWords.entry_range.
qed.

(* ---- Points in four dimensions ---- *)

lemma distance_h a0 b0 :
  hoare [M.distance : a = a0 /\ b = b0 ==> forall l, 0 <= l < 8 =>
    cell a0 l < 2 ^ 31 => cell b0 l < 2 ^ 31 => cell res l = `|cell a0 l - cell b0 l|].
proof.
proc; wp; skip => &m [-> ->] l ?; rewrite /= cell_min // !cell_sub //.
by have := cell_range a0 l; have := cell_range b0 l; move: (cell a0 l) (cell b0 l) => /= /#.
qed.

lemma is_below_h a0 b0 :
  hoare [M.is_below : a = a0 /\ b = b0 ==> forall l, 0 <= l < 8 =>
    cell a0 l < 2 ^ 31 => cell b0 l < 2 ^ 31 => cell res l = b2i (cell a0 l < cell b0 l)].
proof.
proc; wp; skip => &m [-> ->] l ?; rewrite /= cell_shr // cell_sub //.
by have := cell_range a0 l; have := cell_range b0 l; move: (cell a0 l) (cell b0 l) => /= /#.
qed.

(* The 1-norm of the first t coordinates. *)
op norm_of (x : int -> int) (t : int) : int = norm1 (fun s => if s < t then x s else 0).

lemma norm_of_next x t : 0 <= t < 4 => norm_of x (t + 1) = norm_of x t + `|x t|.
proof. by rewrite /norm_of /norm1 /= /#. qed.

lemma poly_in_ball_p f0 ball0 :
  phoare [M.poly_in_ball : f = f0 /\ ball = ball0 /\ Polys.below 536870912 f /\ small_ball ball ==>
    forall k, 0 <= k < 256 => Points.entry res k =
      b2i (norm1 (fun t => point f0 k t - ball_word ball0 0) < ball_word ball0 1)] = 1%r.
proof.
(* Four distances below 2^29 add up without wrapping, and stay below 2^31 for the comparison. *)
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ proc => /=; while true (256 - W64.to_uint i); last by auto => /> i; apply has_arrived.
  by move=> z; inline *; wp; while true (4 - t); auto => />; smt(comes_nearer).
pose offset k t := point f0 k t - ball_word ball0 0.
pose F k := b2i (norm1 (offset k) < ball_word ball0 1); exlim bits => bits0.
proc => /=; while (f = f0 /\ Polys.below 536870912 f0 /\ small_ball ball0 /\
  centre = VPBROADCAST_8u32 (BArray8.get32 ball0 0) /\
    radius = VPBROADCAST_8u32 (BArray8.get32 ball0 1) /\
  PointWords.written F bits0 i bits); last first.
+ wp; skip => &m [<- [-> [-> [-> ->]]]] /=;
    rewrite PointWords.written_none /= => b i finished so_far.
  exact (PointWords.written_all _ _ _ _ so_far finished).
wp; ecall (is_below_h norm radius); while (f = f0 /\ Polys.below 536870912 f0 /\ small_ball ball0 /\
  centre = VPBROADCAST_8u32 (BArray8.get32 ball0 0) /\ 0 <= t <= 4 /\
  (forall l, 0 <= l < 8 => 0 <= W64.to_uint i + l < 256) /\ forall l, 0 <= l < 8 =>
    cell norm l = norm_of (offset (W64.to_uint i + l)) t /\ cell norm l <= t * 536870911).
+ wp; ecall (distance_h x centre); wp; skip => &m [[-> [small [ball [-> [? [range normE]]]]]] ?].
  rewrite small ball /= => x xE; split=> [/#|]; split=> // l hl; move: (xE l hl) (normE l hl).
  rewrite cell_add // norm_of_next 1:/# PolyWords.entry_get256 // cell_broadcast // addzAC
    {3}/offset /point.
  have := small (W64.to_uint i{m} + l + 256 * t{m}) _; first by have := range l hl;
    clear xE normE small; smt().
  have := PolyWords.entry_range f0 (W64.to_uint i{m} + l + 256 * t{m});
    have := cell_range norm{m} l.
  have := W32.to_uint_cmp (BArray8.get32 ball0 0); move: ball; rewrite /small_ball /ball_word /=.
  by clear xE normE small range; move: (norm_of _ _) => /#.
wp; skip => &m [[-> [small [ball [-> [-> so_far]]]]] more]; rewrite small ball /=.
have [range [_ store]] := PointWords.written_next _ _ _ _ so_far more.
split=> [|norm t ? [#] t_ge0 t_le _ normE x xE]; first by split=> // l _; rewrite cell_zero.
apply store => l hl; move: (xE l hl) (normE l hl); rewrite cell_broadcast // (_ : t = 4) 1:/#.
by move: ball; rewrite /F /small_ball /ball_word /norm_of /norm1 /=; move: (offset _); clear; smt().
qed.

(* ---- NewHope's hints ---- *)

(* Points n to n + 7 have coordinates below q, and d has a bit for each. *)
op [opaque smt_opaque] doubles (v : BArray4096.t) (d : W256.t) (n : int) (z : int -> int -> int) :
  bool =
  forall l t, 0 <= l < 8 => 0 <= t < 4 => z l t = 2 * point v (n + l) t + cell d l /\
    0 <= z l t < 24578.

lemma doubled_h Z t0 :
  hoare [M.doubled : t = t0 /\ 0 <= t0 < 4 /\ doubles v d (W64.to_uint i) Z ==>
    forall l, 0 <= l < 8 => cell res l = Z l t0 /\ 0 <= Z l t0 < 24578].
proof.
proc; wp; skip; rewrite /doubles => &m /= [#] -> t_ge0 t_lt ZE l ?; have := ZE l t0.
by rewrite !cell_add // PolyWords.entry_get256 // (addzAC _ _ l) modzDml /point /=; clear ZE; smt().
qed.

op [opaque smt_opaque] nearby (z nearest : int) : int = (4 * z + 12289 * nearest) %/ 24578.

lemma cell_of_h z0 n :
  hoare [M.cell_of : z = z0 /\ nearest = n ==>
    forall l, 0 <= l < 8 => cell z0 l < 24578 => cell n l < 2 =>
    cell res l = nearby (cell z0 l) (cell n l)].
proof.
proc; wp; ecall (splat_h ((1 `<<` 30) %/ 12289 + 1)); skip => &m [-> ->] /= y yE l ?.
rewrite cell_shr // cell_add // cell_shr // cell_mul // yE // power_of_two // /nearby /=.
have [+ _] := cell_range z0 l; have [+ _] := cell_range n l; move: (cell z0 l) (cell n l);
  clear => z b b_ge0 z_ge0 z_lt b_lt.
rewrite (pmod_small (z * _)) 1:/# (_ : z * 87375 %/ 268435456 = 4 * z %/ 12289); smt().
qed.

op gap (z : int -> int) (t : int) : int = 2 * z t - 12289 * nearby (z t) 1.
op [opaque smt_opaque] is_near (z : int -> int) : int = b2i (norm1 (gap z) < 12289).

lemma near_integers_h Z :
  hoare [M.near_integers : doubles v d (W64.to_uint i) Z ==>
    forall l, 0 <= l < 8 => cell res l = is_near (Z l)].
proof.
proc => /=; ecall (is_below_h norm q); while (#pre /\ 0 <= t <= 4 /\ forall l, 0 <= l < 8 =>
  cell one l = 1 /\ cell q l = 12289 /\ cell norm l = norm_of (gap (Z l)) t /\
    cell norm l <= t * 65536).
+ wp; ecall (distance_h z y); wp; ecall (cell_of_h z one); ecall (doubled_h Z t).
  skip => &m [#] ZE t_ge0 t_le inv ? /=; split=> [//|_ z zE y yE e eE]; split=> //;
    split=> [/#|l hl].
  move: (inv l hl) (zE l hl) (yE l hl) (eE l hl) (cell_range norm{m} l); clear inv zE yE eE.
  rewrite !cell_add // cell_mul // norm_of_next // {3}/gap => [#] -> -> <- ? [-> ?] /= -> //=;
    first smt().
  by rewrite /nearby /=; smt().
wp; call (splat_h 12289); call (splat_h 1); skip => &m /= -> /= one oneE q qE.
split=> [l ?|norm t ? [? inv] r rE l hl]; first by rewrite oneE // qE // cell_zero.
move: (rE l hl) (inv l hl); rewrite (_ : t = 4) 1:/# /is_near /norm_of /norm1 /=.
by move: (gap _); clear; smt().
qed.

lemma append_digit_h digits0 x0 :
  hoare [M.append_digit : digits = digits0 /\ x = x0 ==>
    forall l, 0 <= l < 8 => cell digits0 l < 64 =>
    cell res l = 4 * cell digits0 l + cell x0 l %% 4].
proof.
proc; wp; call (splat_h 4); wp; call (splat_h 3); skip => &m [-> ->] /= three threeE four fourE l ?.
rewrite cell_add // cell_mul // (cell_mask 2) ?threeE // fourE //=.
by have := cell_range digits0 l; move: (cell digits0 l) (cell x0 l); clear; smt().
qed.

(* The hints of a point, from hint 3 - t on. *)
op [opaque smt_opaque] hints_from (z : int -> int) (t : int) : int =
  let y = fun s => nearby (z s) (is_near z) in
  base4 (drop (3 - t) [(y 0 - y 3) %% 4; (y 1 - y 3) %% 4; (y 2 - y 3) %% 4;
    (1 - is_near z + 2 * y 3) %% 4]).

lemma hints_next z t : 0 <= t < 3 => hints_from z t < 64 /\
  hints_from z (t + 1) =
    4 * hints_from z t + (nearby (z (2 - t)) (is_near z) - nearby (z 3) (is_near z)) %% 4.
proof.
move=> ?; have : t = 0 \/ t = 1 \/ t = 2 by smt().
by rewrite /hints_from /base4; case=> [|[]] -> /= /#.
qed.

lemma all_hints (v : int -> int) d : hints_from (fun t => 2 * v t + d) 3 =
  base4 (help_rec 12289 v d).
proof.
have scaled : forall t, 4 * (2 * v t + d) = 8 * v t + 4 * d by smt().
rewrite /hints_from /help_rec /is_near /gap /norm1 /nearby /= !scaled; clear scaled.
pose near := _ < 12289; pose near' := _ < 24578; have -> : near' = near by smt().
by case near.
qed.

lemma poly_hints_p v0 dither0 :
  phoare [M.poly_hints : v = v0 /\ dither = dither0 /\ Polys.below 12289 v /\
    Points.below 2 dither ==>
    forall k, 0 <= k < 256 =>
      Points.entry res k = base4 (help_rec 12289 (point v0 k) (Points.entry dither0 k))] = 1%r.
proof.
(* The hints are appended from the last to the first, as `hints_from` lists them. *)
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ proc => /=; while true (256 - W64.to_uint i); last by auto => /> i; apply has_arrived.
  move=> z; inline M.doubled M.cell_of M.append_digit M.splat; wp; while true (3 - t);
    first by auto => /#.
  wp; call (: true ==> true); last by auto => />; smt(comes_nearer).
  by proc; inline *; wp; while true (4 - t); auto => /#.
pose F k := base4 (help_rec 12289 (point v0 k) (Points.entry dither0 k)); exlim hints => hints0.
proc => /=; while (v = v0 /\ dither = dither0 /\ Polys.below 12289 v0 /\ Points.below 2 dither0 /\
  PointWords.written F hints0 i hints); last first.
+ wp; skip => &m [<- [-> [-> [-> ->]]]] /=;
    rewrite PointWords.written_none /= => h i finished so_far.
  exact (PointWords.written_all _ _ _ _ so_far finished).
exlim i => i0; pose Z l t := 2 * point v0 (W64.to_uint i0 + l) t + Points.entry dither0
  (W64.to_uint i0 + l).
have bit : forall z, 0 <= is_near z < 2 by rewrite /is_near /#.
wp; while (doubles v d (W64.to_uint i) Z /\ 0 <= t <= 3 /\ forall l, 0 <= l < 8 =>
  cell nearest l = is_near (Z l) /\ cell last_0 l = nearby (Z l 3) (is_near (Z l)) /\
  cell digits l = hints_from (Z l) t).
+ wp; ecall (append_digit_h digits y); wp; ecall (cell_of_h y nearest); ecall (doubled_h Z (2 - t)).
  skip => &m [#] ZE t_ge0 t_le inv ? /=; split=> [/#|_ z zE y yE r rE]; split=> //;
    split=> [/#|l hl].
  move: (inv l hl) (zE l hl) (yE l hl) (rE l hl) (bit (Z l)); clear inv zE yE rE bit.
  have [? ->] := hints_next (Z l) t{m} _; first done.
  rewrite cell_sub // modz_dvd //.
  by move=> [#] -> -> -> [-> [_ ?]] + + [_ ?] => -> // ->.
wp; ecall (append_digit_h digits y); wp; call (splat_h 1); ecall (cell_of_h last_0 nearest).
call (doubled_h Z 3); call (near_integers_h Z); wp;
  skip => &m [<- [[-> [-> [small [bits so_far]]]] more]].
have [range [_ store]] := PointWords.written_next _ _ _ _ so_far more; rewrite small bits /=.
have -> /= : doubles v0 (BArray1024.get256d dither0 (4 * W64.to_uint i0)) (W64.to_uint i0) Z.
+ rewrite /doubles /Z /point => l t hl ?; rewrite PointWords.entry_get256 //=; have ? := range l hl.
  by clear store range so_far; smt(PolyWords.entry_range PointWords.entry_range).
move=> near nearE z zE y yE one oneE r rE; split=> [l hl|digits t ? [? inv]].
+ move: (zE l hl) (yE l hl) (rE l hl) (bit (Z l));
    rewrite cell_zero !cell_add // cell_sub // oneE // nearE //.
  by rewrite /hints_from /base4 /=; move: (Z l); clear; smt().
by apply store => l /inv [_ [_ ->]]; rewrite (_ : t = 3) 1:/# all_hints.
qed.
