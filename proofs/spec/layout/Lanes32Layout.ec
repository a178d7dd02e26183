(* What the arrays of the unit lanes32 stand for. *)
require import AllCore List IntDiv RingLwe VectorLayout.
require import BArray8 BArray40 BArray256 BArray1024 BArray1248 BArray4096 BArray28672.
require Lanes32.
from Jasmin require import JModel_x86.

(* ---- Arrays of 32-bit words ---- *)

theory Polys.
op [opaque smt_opaque] entry (x : BArray4096.t) (k : int) : int =
  W32.to_uint (BArray4096.get32 x k).
op below (bound : int) (x : BArray4096.t) : bool = forall k, 0 <= k < 1024 => entry x k < bound.
end Polys.

theory Points.
op [opaque smt_opaque] entry (x : BArray1024.t) (k : int) : int =
  W32.to_uint (BArray1024.get32 x k).
op below (bound : int) (x : BArray1024.t) : bool = forall k, 0 <= k < 256 => entry x k < bound.
end Points.

theory Steps.
op [opaque smt_opaque] entry (x : BArray256.t) (k : int) : int = W32.to_uint (BArray256.get32 x k).
end Steps.

theory Random.
op [opaque smt_opaque] entry (x : BArray28672.t) (k : int) : int =
  W32.to_uint (BArray28672.get32 x k).
end Random.

theory Thresholds.
op [opaque smt_opaque] entry (x : BArray1248.t) (k : int) : int =
  W32.to_uint (BArray1248.get32 x k).
end Thresholds.

(* ---- The two rings ---- *)

abstract theory Elements.
clone include Lanes32.

op reduced (f : BArray4096.t) : bool = Polys.below q f.
op [opaque] poly_of (f : BArray4096.t) : poly = mkseq (fun k => inzmod (Polys.entry f k)) 1024.
end Elements.

clone Elements as Small with op q <- 12289, op root <- 7 proof * by done.
clone Elements as Large with op q <- 536856577, op root <- 127625803 proof * by done.

(* ---- From one modulus to another ---- *)

op constant (c : BArray40.t) (k : int) : int = W64.to_uint (BArray40.get64 c k).

(* The constants that lead from the modulus m to q, with the weight w. *)
op is_lift (m q w : int) (c : BArray40.t) : bool =
  m < 2 ^ 32 /\ 0 <= w < q /\ q < 2 ^ 32 /\
  constant c 0 = m /\ constant c 1 = q /\ constant c 2 = w /\
  constant c 3 = 2 ^ 32 * w %/ q /\ constant c 4 = (- m * w) %% q.

(* ---- Noise ---- *)

op threshold (table : BArray1248.t) (t : int) : int =
  number (mkseq (fun j => flip (Thresholds.entry table (6 * t + j))) 6).

op drawn (random : BArray28672.t) (k : int) : int =
  number (mkseq (fun j => flip (Random.entry random (k + 1024 * j))) 6).

op no_zero_digit (table : BArray1248.t) : bool =
  forall k, 0 <= k < 312 => flip (Thresholds.entry table k) <> 0.

op sampled (random : BArray28672.t) (table : BArray1248.t) (k : int) : int =
  gaussian (mkseq (threshold table) 52) (drawn random k) (2 ^ 31 <= Random.entry random (k + 6144)).

(* ---- Reconciliation ---- *)

(* The first n steps of function c. *)
op steps_of (steps : BArray256.t) (c n : int) : int list =
  mkseq (fun k => Steps.entry steps (8 * k + c)) n.

op point (f : BArray4096.t) (k t : int) : int = Polys.entry f (k + 256 * t).

op ball_word (ball : BArray8.t) (k : int) : int = W32.to_uint (BArray8.get32 ball k).
op small_ball (ball : BArray8.t) : bool = ball_word ball 0 < 2 ^ 29 /\ ball_word ball 1 < 2 ^ 29.
