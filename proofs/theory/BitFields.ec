(* ByteEncode and ByteDecode of spec/Q3329.ec are inverse bijections, for every width d, between
   256 numbers below 2^d and strings of 32 d bytes. *)
require import AllCore List IntDiv StdOrder BitEncoding Bytes Q3329.
from Jasmin require import JWord.
import BS2Int BitChunking.

(* Bit k of field n lies within the first `count` fields. *)
lemma field_position (d n count k : int) : 0 <= k < d => 0 <= n < count =>
  0 <= d * n + k < d * count.
proof.
move=> range_k range_n; have := IntOrder.mulr_ge0 d n; have := IntOrder.ler_wpmul2l d _ (n + 1) count; smt().
qed.

lemma bit_field_range d s n : 0 <= d => 0 <= bit_field d s n < 2 ^ d.
proof.
move=> ?; rewrite /bit_field bs2int_ge0 /=.
by have := bs2int_le2Xs (mkseq (fun k => bit s (d * n + k)) d); rewrite size_mkseq lez_maxr.
qed.

lemma bits_of_field d s n : 0 <= d =>
  int2bs d (bit_field d s n) = mkseq (fun k => bit s (d * n + k)) d.
proof.
move=> ?; rewrite /bit_field.
by have := bs2intK (mkseq (fun k => bit s (d * n + k)) d); rewrite size_mkseq lez_maxr.
qed.

lemma size_byte_decode d s : size (byte_decode d s) = 256.
proof. by rewrite /byte_decode size_mkseq. qed.

lemma nth_byte_decode d s n : 0 <= n < 256 => nth 0 (byte_decode d s) n = bit_field d s n.
proof. by move=> ?; rewrite /byte_decode nth_mkseq. qed.

lemma same_fields d s s' n : byte_decode d s = byte_decode d s' => 0 <= n < 256 =>
  bit_field d s n = bit_field d s' n.
proof. by move=> same ?; rewrite -!nth_byte_decode // same. qed.

lemma byte_decode_prefix d (s s' : bytes) :
  (forall j, 0 <= j < 32 * d => nth W8.zero s j = nth W8.zero s' j) =>
  byte_decode d s = byte_decode d s'.
proof.
move=> same; rewrite /byte_decode; apply eq_in_mkseq => n ?; rewrite /bit_field; congr.
apply eq_in_mkseq => k ? /=; rewrite /bit same //.
by have := field_position d n 256 k _ _ => //; move: (d * n); clear same => /#.
qed.

lemma size_all_bits d values : 0 <= d => size (flatten (map (int2bs d) values)) = d * size values.
proof.
move=> ?; rewrite (size_flatten_ctt d) ?size_map // => b /mapP [v [_ ->]].
by rewrite size_int2bs lez_maxr.
qed.

lemma size_byte_encode d values : 0 <= d => size values = 256 =>
  size (byte_encode d values) = 32 * d.
proof.
by move=> ? size256; rewrite /byte_encode size_map size_chunk // size_all_bits // size256 /#.
qed.

lemma bit_byte_encode d values t : 0 < d => size values = 256 => 0 <= t < 256 * d =>
  bit (byte_encode d values) t = nth false (int2bs d (nth 0 values (t %/ d))) (t %% d).
proof.
move=> ? size256 ?; have := size_all_bits d values _; first exact ltzW.
rewrite size256 /bit /byte_encode => size_bits.
rewrite (nth_map []) 1:size_chunk // 1:size_bits 1:/# /chunk size_bits nth_mkseq 1:/#; beta.
rewrite W8.get_bits2w 1:/# nth_take // 1:/# nth_drop 1,2:/# (mulzC 8) -divz_eq (nth_flatten _ d).
+ by rewrite all_map allP => v _; rewrite /preim /= size_int2bs /#.
by rewrite (nth_map 0) // size256 divz_ge0 // ltz_divLR // /#.
qed.

lemma byte_decode_encode d values : 0 < d => size values = 256 =>
  all (fun v => 0 <= v < 2 ^ d) values => byte_decode d (byte_encode d values) = values.
proof.
move=> ? size256 /(all_nthP _ _ 0) small.
apply (eq_from_nth 0); rewrite size_byte_decode ?size256 // => n ?.
rewrite nth_byte_decode // -(int2bsK d (nth 0 values n)); first exact ltzW.
+ by apply small; rewrite size256.
rewrite /bit_field {1}/int2bs; congr; apply eq_in_mkseq => k ? /=.
rewrite bit_byte_encode //; first by rewrite (mulzC 256) field_position.
by rewrite (mulzC d) edivz_eq ?emodz_eq ?IntOrder.gtr0_norm // nth_mkseq.
qed.

lemma byte_encode_decode d s : 0 < d => size s = 32 * d => byte_encode d (byte_decode d s) = s.
proof.
move=> gt0_d size_s; have ? := ltzW _ _ gt0_d.
apply (eq_from_nth W8.zero); rewrite size_byte_encode ?size_byte_decode ?size_s // => j ?.
apply W8.wordP => k ?; suff : bit (byte_encode d (byte_decode d s)) (j * 8 + k) = bit s (j * 8 + k).
+ by rewrite /bit edivz_eq // emodz_eq.
have : 0 <= j * 8 + k < 256 * d by smt().
move: (j * 8 + k) => t ?; rewrite bit_byte_encode ?size_byte_decode // nth_byte_decode.
+ by rewrite divz_ge0 // ltz_divLR.
by rewrite bits_of_field // nth_mkseq 1:JUtils.modz_cmp //= mulzC -divz_eq.
qed.
