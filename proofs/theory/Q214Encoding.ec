(* The encoding of spec/Q214.ec is a bijection between ring elements and the strings of
   6912 bytes that `is_encoding` accepts. *)
require import AllCore List IntDiv BitEncoding Bytes Q214 Q214Theory.
from Jasmin require import JUtils JWord.
import Ring.IntID StdOrder.IntOrder BitChunking.

lemma size_le_bytes count x : 0 <= count => size (le_bytes count x) = count.
proof. by rewrite size_mkseq /#. qed.

lemma le_bytes_cons count x : 0 <= count =>
  le_bytes (count + 1) x = W8.of_int x :: le_bytes count (x %/ 256).
proof.
move=> ?; rewrite /le_bytes mkseqSr //=; apply eq_in_mkseq => i ? @/(\o) /=.
by rewrite addzC exprS 1:/# divz_mul.
qed.

lemma le_value_bytes count x : 0 <= count => 0 <= x < 256 ^ count =>
  le_value (le_bytes count x) = x.
proof.
move=> ge0_count; elim: count ge0_count x => [|count ? IH] x.
+ by rewrite /le_bytes mkseq0 /#.
by rewrite exprS // le_bytes_cons //= W8.of_uintK => ?; rewrite IH /#.
qed.

lemma le_bytes_value s : le_bytes (size s) (le_value s) = s.
proof.
elim: s => [|low rest IH] /=; first exact mkseq0.
have /= ? := W8.to_uint_cmp low; rewrite addzC le_bytes_cons 1:size_ge0; congr; last smt().
by apply W8.to_uint_eq; rewrite W8.of_uintK /= /#.
qed.

lemma ge0_le_value s : 0 <= le_value s.
proof. by elim: s => //= low rest; smt(W8.to_uint_cmp). qed.

lemma size_encode f : size (encode f) = 27 * size f.
proof.
by elim: f => // x f @/encode /= IH; rewrite flatten_cons size_cat size_le_bytes // IH /#.
qed.

(* Byte k of entry i. *)
lemma nth_encode (f : poly) i k : 0 <= i < size f => 0 <= k < 27 =>
  nth W8.zero (encode f) (27 * i + k) = W8.of_int (asint f.[i] %/ 256 ^ k).
proof.
move=> i_range k_range; rewrite (nth_flatten _ 27).
+ by rewrite all_map allP => x _; rewrite /preim /= size_le_bytes.
by rewrite mulzC edivz_eq // emodz_eq // (nth_map Fq.zero) //= nth_mkseq.
qed.

lemma encoded_bytes (s : bytes) i : 0 <= i => 27 * (i + 1) <= size s =>
  take 27 (drop (27 * i) s) = mkseq (fun k => nth W8.zero s (27 * i + k)) 27.
proof.
move=> i_ge0 inside; have size27 : size (take 27 (drop (27 * i) s)) = 27.
+ by rewrite size_take // size_drop /#.
apply (eq_from_nth W8.zero); rewrite size27 ?size_mkseq // => k ?.
by rewrite nth_mkseq // nth_take 1,2:/# nth_drop /#.
qed.

lemma encoded_value_encode (f : poly) i :
  0 <= i < size f => encoded_value (encode f) i = asint f.[i].
proof.
move=> ?; rewrite -(le_value_bytes 27 (asint f.[i])) //; first by have := rg_asint f.[i]; smt(qE).
rewrite /encoded_value encoded_bytes ?size_encode 1,2:/#; congr.
by apply eq_in_mkseq => k ? /=; rewrite nth_encode.
qed.

lemma decode_encode (f : poly) : size f = 256 => is_encoding (encode f) /\ decode (encode f) = f.
proof.
move=> ?; split=> [i ?|]; first by rewrite encoded_value_encode 1:/# gtp_asint.
apply (poly_eq 256); rewrite ?size_mkseq // => i ?.
by rewrite get_mkseq //= encoded_value_encode 1:/# asintK.
qed.

lemma encode_decode s : size s = 6912 => is_encoding s => encode (decode s) = s.
proof.
move=> size_s canonical; rewrite -{2}(chunkK 27 s) ?size_s // /encode /chunk size_s map_mkseq.
congr; apply eq_in_mkseq => i ? @/(\o) /=.
rewrite inzmodK pmod_small; first by rewrite ge0_le_value canonical.
by rewrite -(le_bytes_value (take _ _)) size_take // size_drop 1:/# size_s; congr => /#.
qed.
