(* codec/packing16.jinc, for every width from 1 to 12: its routines read and write the fields of
   FIPS 203's ByteEncode, sixteen at a time, in a buffer of 416 bytes. *)
require import AllCore List IntDiv StdOrder BitEncoding Bytes Ring3329 BitFields.
require import Lanes16 VectorBits BitRuns FpLanes16 Ring3329_jazz BArray416.
from Jasmin require import JModel_x86.
import BS2Int.

(* ---- One vector ---- *)

lemma power_range (d top : int) : 1 <= d <= top => 2 <= 2 ^ d <= 2 ^ top.
proof.
move=> ?; have mono := IntOrder.ler_weexpn2l 2 _ => //.
by split=> [|_]; [apply (mono 1 d) | apply mono]; clear mono => /#.
qed.

lemma mask_h d :
  hoare [M.splat : value = (1 `<<` d) - 1 ==>
    1 <= d <= 12 => forall x l, 0 <= l < 16 => short (x `&` res) l = short x l %% 2 ^ d].
proof.
conseq (splat_h ((1 `<<` d) - 1)) => // _ _ mask + range_d x l ?.
have ge0_d : 0 <= d by smt().
rewrite /(`<<`) ge0_d /= => maskE; apply short_mask => //; apply maskE => //; clear maskE.
by have /= := power_range d 12 range_d; move: (2 ^ d) => /#.
qed.

lemma run_lengths d : 1 <= d <= 12 => 0 <= d <= 16 /\ 0 <= 2 * d <= 32 /\ 0 <= 4 * d <= 64.
proof. smt(). qed.

lemma spread_h x0 d :
  hoare [M.spread : x = x0 /\ width = d ==>
    1 <= d <= 12 => forall l, 0 <= l < 16 =>
      short res l = bs2int (mkseq (fun k => x0.[128 * (l %/ 8) + d * (l %% 8) + k]) d)].
proof.
proc; wp; ecall (mask_h width); wp; skip => &m [-> ->] /= mask maskE range_d l ?.
have [run16 [run32 run64]] := run_lengths d range_d; rewrite maskE //.
exact (parted_thrice _ _ _ _ _ _ range_d (part64 x0 _ run64) (part32 _ _ run32) (part16 _ _ run16)).
qed.

lemma gather_h x0 d :
  hoare [M.gather : x = x0 /\ width = d ==>
    1 <= d <= 12 => (forall l, 0 <= l < 16 => short x0 l < 2 ^ d) => forall l, 0 <= l < 16 =>
      short x0 l = bs2int (mkseq (fun k => res.[128 * (l %/ 8) + d * (l %% 8) + k]) d)].
proof.
proc; wp; skip => &m [-> ->] /= range_d small l ?.
have [run16 [run32 run64]] := run_lengths d range_d.
have narrow16 := narrow_shorts d x0 _ small; first by case run16.
have /= [parted16 narrow32] := join16 _ _ run16 narrow16.
have /= [parted32] := join32 _ _ run32 narrow32; rewrite -mulzA /= => narrow64.
rewrite -(parted_thrice _ _ _ _ _ _ range_d (join64 _ _ run64 narrow64) parted32 parted16).
by rewrite pmod_small // small //; have [] := short_range x0 l.
qed.

(* ---- Half a vector in memory ---- *)

op [opaque smt_opaque] half_field (d : int) (w : W128.t) (j : int) : int =
  bs2int (mkseq (fun k => w.[d * j + k]) d).

lemma half_fieldE d (x : W256.t) l : d <= 12 =>
  bs2int (mkseq (fun k => x.[128 * (l %/ 8) + d * (l %% 8) + k]) d)
  = half_field d (x \bits128 (l %/ 8)) (l %% 8).
proof.
move=> ?; rewrite /half_field; congr; apply eq_in_mkseq => k ? /=.
have := field_position d (l %% 8) 8 k _ _; 1,2: smt().
by move: (d * (l %% 8)) => start ?; rewrite W2u128.bits128iE 1:/#; congr; ring.
qed.

lemma half_field_get d p h j : d <= 12 => 0 <= j < 8 =>
  half_field d (BArray416.get128d p (h * d)) j = bit_field d (BArray416.to_list p) (8 * h + j).
proof.
move=> ??; rewrite /half_field /bit_field; congr; apply eq_in_mkseq => k ? /=.
have -> : d * (8 * h + j) + k = h * d * 8 + (d * j + k) by ring.
have := field_position d j 8 k _ _ => //; move: (d * j + k) (h * d) => t offset ?.
rewrite /bit divzMDl // modzMDl BArray416.get_to_list -BArray416.get128d_byte 1:/#.
by rewrite W16u8.bits8iE 1:/# -divz_eq.
qed.

lemma bit_field_set d p h w n : 1 <= d <= 12 => 0 <= h < 32 => 0 <= n < 8 * (h + 1) =>
  bit_field d (BArray416.to_list (BArray416.set128d p (h * d) w)) n
  = if n < 8 * h then bit_field d (BArray416.to_list p) n else half_field d w (n - 8 * h).
proof.
move=> ???; case (n < 8 * h) => ?.
+ rewrite /bit_field; congr; apply eq_in_mkseq => k ? /=.
  have := field_position d n (8 * h) k _ _; 1,2: smt().
  rewrite /bit !BArray416.get_to_list BArray416.get8_set128dE.
  rewrite (_ : d * (8 * h) = 8 * (h * d)) 1:#ring.
  by move: (d * n + k) (h * d) => t offset ?; rewrite ifF 1:/#.
rewrite {1}(_ : n = 8 * h + (n - 8 * h)) 1:#ring -half_field_get 1,2:/#.
have := field_position d h 32 0 _ _; 1,2: smt().
by rewrite (mulzC d h); move: (h * d) => offset ?; rewrite BArray416.get_set128dE_eq // /#.
qed.

(* ---- Sixteen fields in memory ---- *)

lemma lane_index (i l : int) : 0 <= i < 16 => 0 <= l < 16 => 0 <= 16 * i + l < 256.
proof. smt(). qed.

lemma load_fields_h p i0 d :
  hoare [M.load_fields : packed = p /\ i = i0 /\ width = d ==>
    1 <= d <= 12 => 0 <= i0 < 16 => forall l, 0 <= l < 16 =>
      short res l = bit_field d (BArray416.to_list p) (16 * i0 + l)].
proof.
proc; ecall (spread_h x width); wp; skip => &m [#] 3!-> /= x xE ?? l ?.
rewrite xE //; clear xE; rewrite half_fieldE 1:/# insert_half 1:/#.
by case (l %/ 8 = 0) => ?; rewrite half_field_get 1,2:/#; congr => /#.
qed.

(* The first `count` fields of p are those of `values`. A store spoils only later fields. *)
op [opaque smt_opaque] packs (d : int) (values : int list) (count : int) (p : BArray416.t) : bool =
  forall n, 0 <= n < count => bit_field d (BArray416.to_list p) n = nth 0 values n.

lemma packs_none d values p : packs d values 0 p.
proof. by rewrite /packs /#. qed.

lemma store_fields_h values p i0 x0 d :
  hoare [M.store_fields : packed = p /\ i = i0 /\ x = x0 /\ width = d ==>
    1 <= d <= 12 => 0 <= i0 < 16 => packs d values (16 * i0) p =>
    (forall l, 0 <= l < 16 => short x0 l = nth 0 values (16 * i0 + l) /\ short x0 l < 2 ^ d) =>
    packs d values (16 * (i0 + 1)) res].
proof.
proc; wp; ecall (gather_h x width); skip => &m [#] 4!-> /= x gathered ??.
rewrite /packs => so_far x0E n ?.
have {gathered x0E} xE : forall l, 0 <= l < 16 =>
  half_field d (x \bits128 (l %/ 8)) (l %% 8) = nth 0 values (16 * i0 + l).
+ move=> l range_l; have [<- _] := x0E l range_l.
  by rewrite gathered // 1:/# half_fieldE 1:/#.
rewrite truncate_half extract_half bit_field_set // 1,2:/#.
case (n < 8 * (2 * i0 + 1)) => ?; last by have := xE (n - 16 * i0); clear xE so_far => /#.
rewrite bit_field_set // 1,2:/#; case (n < 8 * (2 * i0)) => ?; first by apply so_far => /#.
by have := xE (n - 16 * i0); clear xE so_far => /#.
qed.

(* ---- Between the buffer and an argument of exactly 32 d bytes ---- *)

abstract theory Argument.
clone JByte_array.ByteArray as A.
clone JByte_array.SubByteArray as Sub with theory Asmall <- A, theory Abig <- BArray416.

lemma copied_out d values p : packs d values 256 p => size values = 256 => 0 < d =>
  A.size = 32 * d => A.to_list (copy_256 (Sub.get_sub p 0)) = byte_encode d values.
proof.
rewrite /packs /copy_256 => fieldsE size256 ? sizeE.
rewrite -(byte_encode_decode d (A.to_list _)) 1:// 1:A.size_to_list 1://; congr.
rewrite (byte_decode_prefix d _ (BArray416.to_list p)).
+ by rewrite -sizeE => j range_j; rewrite A.get_to_list Sub.get8_get_sub range_j.
apply (eq_from_nth 0); rewrite size_byte_decode ?size256 // => n ?.
by rewrite nth_byte_decode // fieldsE.
qed.

(* The code also sets the next vector, but only so that it never reads an unset byte. *)
lemma copied_in d p bytes w : A.size = 32 * d => d <= 12 =>
  byte_decode d (BArray416.to_list (BArray416.set256 (Sub.set_sub p 0 (copy_256 bytes)) d w))
  = byte_decode d (A.to_list bytes).
proof.
move=> sizeE ?; apply byte_decode_prefix => j ?.
rewrite BArray416.get_to_list A.get_to_list BArray416.get8_set256dE ifF 1:/#.
by rewrite Sub.get8_set_sub sizeE ifT 1:/#.
qed.
end Argument.
