(* Stages of the bitonic network, on evenly spaced ranks that meet only each other. *)
require import AllCore List IntDiv StdOrder Bitonic.
from Jasmin require import JUtils.
import Ring.IntID IntOrder.

op [smt_opaque] lower (d i : int) : bool = i %% (2 * d) < d.

op [smt_opaque] partner (d : int) (mirrored : bool) (i : int) : int =
  mate d mirrored (i - i %% (2 * d)) i.

lemma scaled_order (d k x b : int) : 0 <= x < d => (k * d + x < b * d) = (k < b).
proof. by move=> ?; have := ler_wpmul2r d _ (k + 1) b; have := ler_wpmul2r d _ b k; smt(). qed.

(* A stage acts on runs of d ranks as a smaller one does on single ranks. *)
lemma stage_scaled e d m a k x : 0 < e => 0 <= x < d =>
  stage (e * d) m a (k * d + x) =
  keep (lower e k) (a (k * d + x)) (a (partner e m k * d + if m then d - 1 - x else x)).
proof.
move=> ? range_x; rewrite /lower /partner; pose s := k - k %% (2 * e).
have ? : s <= k < s + 2 * e by have := modz_cmp k (2 * e); rewrite /s; move: (k %% _) => /#.
have -> : (k %% (2 * e) < e) = (k < s + e) by rewrite /s; move: (k %% _) => /#.
rewrite (stageE _ _ _ (s * d)).
+ by apply/dvdzP; exists (k %/ (2 * e)); rewrite /s -divzE; ring.
+ by rewrite lezNgt mulrA -mulrDl !scaled_order //; smt().
rewrite /mate -mulrDl scaled_order //; congr; congr.
by case m; case (k < s + e) => _ _; ring.
qed.

(* The block of 2hd ranks from s on has d combs, each with 2h teeth. This is tooth k of comb j. *)
op [opaque smt_opaque] tooth (d h : int) (mirrored : bool) (s j k : int) : int =
  s + k * d + if mirrored /\ h <= k then d - 1 - j else j.

op fits_registers (h : int) : bool = h = 1 \/ h = 2 \/ h = 4.

lemma stage_on_comb d h mirrored s j e m a k :
  fits_registers h => fits_registers e => e <= h => m = (mirrored /\ e = h) =>
  2 * h * d %| s => 0 <= j < d => 0 <= k < 2 * h =>
  let rank = tooth d h mirrored s j in
  stage (e * d) m a (rank k) = keep (lower e k) (a (rank k)) (a (rank (partner e m k))).
proof.
move=> small_h small_e le_e mE /dvdzP [q ->] ? range_k /=.
have [] : lower e (q * (2 * h) + k) = lower e k /\
  partner e m (q * (2 * h) + k) = q * (2 * h) + partner e m k.
+ rewrite /lower /partner (_ : (q * (2 * h) + k) %% (2 * e) = k %% (2 * e)).
  - by rewrite dvdz_modzDl // dvdz_mull; case: small_h small_e le_e => [|[]] -> [|[]] ->.
  by move: (q * _) (k %% _); clear; smt().
have : (mirrored /\ h <= partner e m k) = (mirrored /\ (h <= k) <> m).
+ by move: mE le_e range_k; case: small_h small_e => [|[]] -> [|[]] ->; clear; rewrite /partner /=; smt().
rewrite /tooth /= (_ : q * (2 * h * d) = q * (2 * h) * d) 1:#ring -!(mulrDl (q * _)) => -> lowerE partnerE; rewrite stage_scaled 1,2:/# lowerE partnerE.
by do 3! congr; move: mE; clear; smt().
qed.

lemma tooth_range d h m s j k : 0 <= j < d => 0 <= k < 2 * h =>
  s <= tooth d h m s j k < s + 2 * h * d.
proof.
move=> range_j range_k; have := mulr_ge0 k d; have := scaled_order d k (d - 1) (2 * h).
by rewrite /tooth; move: (k * d) (2 * h * d) => /#.
qed.

lemma tooth_unique d h m s j k j' k' : 0 <= j < d => 0 <= j' < d =>
  tooth d h m s j k = tooth d h m s j' k' => j = j' /\ k = k'.
proof.
move=> range_j range_j'; have := scaled_order d k (d - 1) k'; have := scaled_order d k' (d - 1) k.
by rewrite /tooth; case (k = k') => [->|?]; [move: (k' * d) | move: (k * d) (k' * d)] => /#.
qed.

lemma tooth_exists d h m s i : 0 < d => s <= i < s + 2 * h * d =>
  exists j k, 0 <= j < d /\ 0 <= k < 2 * h /\ i = tooth d h m s j k.
proof.
move=> gt0_d range_i; pose k := (i - s) %/ d; pose x := (i - s) %% d.
exists (if m /\ h <= k then d - 1 - x else x) k.
have : 0 <= k < 2 * h by rewrite divz_ge0 // ltz_divLR //; move: (2 * h * d) range_i => /#.
have := modz_cmp (i - s) d gt0_d; have := divz_eq (i - s) d; rewrite /tooth -/k -/x.
by move: (k * d); move: k x; clear; smt().
qed.
