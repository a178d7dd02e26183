(* Barrett's estimate of x / p: drop the low part of x, then multiply by a rounded reciprocal. *)
require import AllCore IntDiv StdOrder.
import IntOrder.

op [opaque smt_opaque] estimate (p dropped radix x : int) : int =
  x %/ dropped * (radix * dropped %/ p) %/ radix.

lemma floor_bounds (x d : int) : 0 < d => x %/ d * d <= x < x %/ d * d + d.
proof. smt(). qed.

(* It is the quotient or one less, because each of the two roundings loses under 1/2. *)
lemma estimate_close (p dropped radix x : int) :
  0 < dropped => 2 * dropped <= p => 0 < radix => 0 <= x => 2 * (x %/ dropped) <= radix =>
  0 <= x - estimate p dropped radix x * p < 2 * p.
proof.
move=> gt0_dropped half gt0_radix ge0_x; have gt0_p : 0 < p by smt().
have : 0 <= x %/ dropped by rewrite divz_ge0.
have := floor_bounds x dropped gt0_dropped; have := floor_bounds (radix * dropped) p gt0_p.
have := floor_bounds (x %/ dropped * (radix * dropped %/ p)) radix gt0_radix.
rewrite /estimate; move: (x %/ dropped) (radix * dropped %/ p) => top factor.
move: (top * factor %/ radix) => guess [below above] [low high] [under over] ge0_top small.
have ge0_p := ltrW _ _ gt0_p; have ge0_radix := ltrW _ _ gt0_radix; split=> [|_].
+ rewrite -(ler_pmul2r radix) //.
  move: (ler_wpmul2r p ge0_p _ _ below) (ler_wpmul2r top ge0_top _ _ low).
  by move: (ler_wpmul2r radix ge0_radix _ _ under); clear; smt().
rewrite -(ltr_pmul2r radix) //; rewrite -(ltr_pmul2r radix) // in over.
move: over (ler_wpmul2r p ge0_p _ _ (ltrW _ _ above)) (ler_wpmul2r top ge0_top _ _ (ltrW _ _ high)).
by move: (ler_wpmul2r p ge0_p _ _ small) (ler_wpmul2r radix ge0_radix _ _ half); clear; smt().
qed.
