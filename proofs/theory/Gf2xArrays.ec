(* The arrays of spec/layout/Gf2xLayout.ec, and scratch arrays, as strings of bits. *)
require import AllCore List IntDiv Bytes Gf2x.
require import BArray1568 BArray1576 BArray3328 BArray3616 BArray5664 BArray7232 BArray12544.
require import BArray13312 BArray26624.
require export Counters Gf2xLayout.
require Lanes Cells VectorBits.
from Jasmin require import JModel_x86 JByte_array.

abstract theory BitString.
clone import JByte_array.ByteArray as A.

(* Bit t of the array, which is false outside it. *)
op [opaque smt_opaque] bits (x : A.t) : int -> bool = Bytes.bit (to_list x).

lemma bitsE x t : bits x t = x.[t %/ 8].[t %% 8].
proof. by rewrite /bits /bit get_to_list. qed.

lemma inside x t : bits x t => 0 <= t < 8 * A.size.
proof. by rewrite bitsE; apply contraLR => ?; rewrite (A.get_out x) 1:/#. qed.

lemma load64 x o k : (get64d x o).[k] = (0 <= k < 64 /\ bits x (8 * o + k)).
proof.
case (0 <= k < 64) => ?; last by rewrite W64.get_out.
by rewrite W8u8.get_bits8 // get64d_byte 1:/# bitsE /#.
qed.

lemma load256 x o k : (get256d x o).[k] = (0 <= k < 256 /\ bits x (8 * o + k)).
proof.
case (0 <= k < 256) => ?; last by rewrite W256.get_out.
by rewrite W32u8.get_bits8 // get256d_byte 1:/# bitsE /#.
qed.

lemma load128 x o k : (get128d x o).[k] = (0 <= k < 128 /\ bits x (8 * o + k)).
proof.
case (0 <= k < 128) => ?; last by rewrite W128.get_out.
by rewrite W16u8.get_bits8 // get128d_byte 1:/# bitsE /#.
qed.

lemma store64 x o w t : 0 <= o <= A.size - 8 =>
  bits (set64d x o w) t = if 8 * o <= t < 8 * o + 64 then w.[t - 8 * o] else bits x t.
proof. by move=> ?; rewrite !bitsE get8_set64dE; smt(W8u8.bits8iE). qed.

lemma store256 x o w t : 0 <= o <= A.size - 32 =>
  bits (set256d x o w) t = if 8 * o <= t < 8 * o + 256 then w.[t - 8 * o] else bits x t.
proof. by move=> ?; rewrite !bitsE get8_set256dE; smt(W32u8.bits8iE). qed.

(* The array as cells of 16 bytes. *)
op [opaque smt_opaque] cells (x : A.t) (i : int) : W128.t = get128 x i.

lemma load_cell i x o : o = 16 * i => get128d x o = cells x i.
proof. by rewrite /cells => ->. qed.

lemma store_cell i x o w j : o = 16 * i /\ 0 <= o <= A.size - 16 =>
  cells (set128d x o w) j = if j = i then w else cells x j.
proof. by move=> [-> ?]; rewrite /cells get_set128E /#. qed.

lemma cell_bit x i k : (cells x i).[k] = (0 <= k < 128 /\ bits x (128 * i + k)).
proof. by rewrite /cells load128 /#. qed.
end BitString.

clone BitString as BlockBits with theory A <- BArray1568, op bits <- Block.bits proof *.
clone BitString as NearBits with theory A <- BArray1576, op bits <- Near.bits proof *.
clone BitString as ElementBits with theory A <- BArray3328, op bits <- Element.bits proof *.
clone BitString as Shifter with theory A <- BArray3616 proof *.
clone BitString as SourceBits with theory A <- BArray5664, op bits <- Source.bits proof *.
clone BitString as RepeatedBits with theory A <- BArray7232, op bits <- Repeated.bits proof *.
clone BitString as PlanesBits with theory A <- BArray12544, op bits <- Planes.bits proof *.
clone BitString as Pairs with theory A <- BArray13312 proof *.
clone BitString as Columns with theory A <- BArray26624 proof *.

lemma broadcast32 w l : 0 <= l < 8 => VPBROADCAST_8u32 w \bits32 l = w.
proof. by move: l; apply Cells.cell_cases; rewrite /VPBROADCAST_8u32 -iotaredE. qed.

lemma broadcast64 w l : 0 <= l < 4 => VPBROADCAST_4u64 w \bits64 l = w.
proof. by move: l; apply Lanes.lane_cases; rewrite /VPBROADCAST_4u64 -iotaredE. qed.

lemma broadcast8 w l : 0 <= l < 32 => VPBROADCAST_32u8 w \bits8 l = w.
proof. by move: l; apply VectorBits.index_cases; rewrite /VPBROADCAST_32u8 -iotaredE. qed.

lemma low_digits (x b : int) : 0 <= b =>
  x %% 2 ^ (b + 1) = x %% 2 ^ b + if x %/ 2 ^ b %% 2 <> 0 then 2 ^ b else 0.
proof.
move=> ?; rewrite Ring.IntID.exprS //; have := StdOrder.IntOrder.expr_gt0 b 2 _ => //.
move: (2 ^ b) => d gt0_d; have := modz_cmp x d gt0_d; rewrite {3}(divz_eq x d).
move: (x %/ d) (x %% d) => q r ?; rewrite {1}(divz_eq q 2) mulzDl mulzA -addzA modzMDl.
have : q %% 2 = 0 \/ q %% 2 = 1 by smt().
by case=> -> /=; rewrite pmod_small /#.
qed.

(* ---- Loops over a block ---- *)

(* The bits before byte i are new, and the others old. *)
op [opaque smt_opaque] updated (new : bits) (old : BArray1568.t) (i : W64.t) (x : BArray1568.t) =
  to_uint i %% 32 = 0 /\
  forall t, 0 <= t < 12544 => Block.bits x t = if t < 8 * to_uint i then new t else Block.bits old t.

lemma updated_none new x : updated new x W64.zero x.
proof. by rewrite /updated /= /#. qed.

lemma updated_all new old i x : updated new old i x => ! i \ult W64.of_int 1568 =>
  forall t, 0 <= t < 12544 => Block.bits x t = new t.
proof. by rewrite /updated counter_below // /#. qed.

lemma updated_next new old i x : updated new old i x => i \ult W64.of_int 1568 =>
  0 <= to_uint i <= 1536 /\
  (forall k, 0 <= k < 256 =>
    (BArray1568.get256d x (to_uint i)).[k] = Block.bits old (8 * to_uint i + k)) /\
  forall (w : W256.t), (forall k, 0 <= k < 256 => w.[k] = new (8 * to_uint i + k)) =>
    updated new old (i + W64.of_int 32) (BArray1568.set256d x (to_uint i) w).
proof.
rewrite /updated counter_below // => -[? xE] ?; have [? _] := W64.to_uint_cmp i.
rewrite advance 1:/#; split; first smt().
split=> [k ?|w wE]; first by rewrite BlockBits.load256 xE /#.
split=> [/#|t ?]; rewrite BlockBits.store256 1:/# xE //.
by have := wE (t - 8 * to_uint i); clear xE wE; smt().
qed.
