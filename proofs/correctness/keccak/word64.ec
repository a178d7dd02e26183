(* keccak/word64.jinc, and the rounds on its words. *)
require import AllCore List IntDiv Keccak.
from Jasmin require import JModel_x86.
require import Keccak_jazz BArray40 BArray192 BArray200.
require import KeccakLayout.
require Rounds.

clone Rounds as X1 with
  type word <- W64.t, type words25 <- BArray200.t, type words5 <- BArray40.t,
  op width <- 1, op rows_ahead <- 0,
  op slice (l : int) (w : W64.t) <- w,
  op xor <- W64.(+^), op andn (v w : W64.t) <- invw v `&` w,
  op get a i <- BArray200.get64 a i, op set a i w <- BArray200.set64 a i w,
  op get5 a i <- BArray40.get64 a i, op set5 a i w <- BArray40.set64 a i w
  proof *.
realize slice_xor by done.
realize slice_andn by done.
realize get_set by move=> a i j w hi; rewrite BArray200.get_set64E /#.
realize get_set5 by move=> a i j w hi; rewrite BArray40.get_set64E /#.
realize rows_ahead_range by done.

module Word64 = {
  proc load_xor = M.x1__load_xor
  proc broadcast = M.x1__broadcast
  proc rotate_left = M.x1__rotate_left
}.

hoare rotate_left64 v n : M.x1__rotate_left : arg = (v, n) /\ 0 <= n < 64 ==> res = v `|<<<|` n.
proof.
proc; auto => &m /> ge0_n lt_n; rewrite /RORX_64 /shift_mask W8.of_uintK /=.
by split => count; apply W64.wordP => z hz /=; rewrite hz /= /#.
qed.

equiv x1_is_rounds : M.x1__permute ~ X1.Rounds(Word64).permute : ={arg} ==> ={res}.
proof. by sim. qed.

lemma x1_permute_ph a :
  phoare [M.x1__permute : state = a ==> state_of res = keccak_f (state_of a)] = 1%r.
proof.
have rounds := X1.permute_correct Word64 _ _ _ _ _ _ a; 4..6: by islossless.
+ by move=> l b i v _; proc; auto.
+ by move=> l t j k _; proc; auto.
+ by move=> l v n _; exact: rotate_left64.
by conseq x1_is_rounds rounds => [&1 -> | &1 &2 -> /(_ 0)]; first exists a.
qed.
