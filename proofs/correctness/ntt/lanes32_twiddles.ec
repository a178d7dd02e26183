(* The tables of ntt/lanes32_twiddles.jinc, in a form that EasyCrypt can compute. *)
require import AllCore List IntDiv BitEncoding PowerMod.
from Jasmin require import JUtils.
import BS2Int BitReverse.

(* Where the twiddles of a layer start. *)
op start (layer : int) : int = if layer < 3 then 8 * layer else 2 ^ layer + 16.

(* Which node of the tree of factors word n of a table is for. *)
op node (n : int) : int = if 24 <= n then n - 16 else 2 ^ (n %/ 8) + n %% 2 ^ (n %/ 8).

op [opaque] twiddle_word (q root k : int) : int =
  power_mod q root (map (fun e => k %/ e %% 2 <> 0) [512; 256; 128; 64; 32; 16; 8; 4; 2; 1]).

lemma twiddle_wordE q root k : twiddle_word q root k = root ^ bsrev 10 k %% q.
proof. by rewrite /twiddle_word power_modE /bsrev /int2bs /mkseq -iotaredE. qed.

lemma layer_cases (P : int -> bool) :
  all P (iotared 0 10) => forall layer, 0 <= layer < 10 => P layer.
proof. by rewrite /= /#. qed.

lemma nodeE layer i : 0 <= layer < 10 => 0 <= i < max 8 (2 ^ layer) =>
  0 <= i + start layer < 1040 /\ node (i + start layer) = 2 ^ layer + i %% 2 ^ layer.
proof.
move: layer; apply layer_cases; rewrite /start /node /=; do! split => ?; last 7 smt().
+ by rewrite (_ : i %/ 8 = 0) 1:/# /= /#.
+ by rewrite (_ : (i + 8) %/ 8 = 1) 1:/# /= /#.
by rewrite (_ : (i + 16) %/ 8 = 2) 1:/# /= /#.
qed.
