(* Modular powers in a form that EasyCrypt can compute, to check tables of roots of unity. *)
require import AllCore List IntDiv BitEncoding.
import Ring.IntID BS2Int.

(* Square and multiply, over the bits of the exponent, low bit first. *)
op power_mod (q x : int) (exponent : bool list) : int =
  with exponent = [] => 1 %% q
  with exponent = low :: rest => (if low then x else 1) * power_mod q (x * x %% q) rest %% q.

lemma modz_exp (q x e : int) : 0 <= e => (x %% q) ^ e %% q = x ^ e %% q.
proof.
elim: e => [|e ? IH]; first by rewrite !expr0.
by rewrite !exprS // -modzMmr IH modzMm.
qed.

lemma power_modE q exponent x : power_mod q x exponent = x ^ bs2int exponent %% q.
proof.
elim: exponent x => [|low rest IH] x /=; first by rewrite bs2int_nil expr0.
have ? := bs2int_ge0 rest.
rewrite IH modz_exp // modzMmr bs2int_cons exprD_nneg 1,2:/# exprM expr2.
by case low => _; rewrite /b2i /= ?expr0 ?expr1.
qed.
