(* codec/q3329_ciphertext.jinc, at ML-KEM's five widths. *)
require import AllCore List IntDiv Bytes Q3329 Q3329Theory Q3329Arrays.
require import Q3329_jazz Q3329_packing Q3329_compression.
require import BArray32 BArray128 BArray160 BArray320 BArray352 BArray416 BArray512.
require import SBArray416_32 SBArray416_128 SBArray416_160 SBArray416_320 SBArray416_352.
from Jasmin require import JModel_x86.

clone Argument as Width1 with theory A <- BArray32, theory Sub <- SBArray416_32 proof *.
clone Argument as Width4 with theory A <- BArray128, theory Sub <- SBArray416_128 proof *.
clone Argument as Width5 with theory A <- BArray160, theory Sub <- SBArray416_160 proof *.
clone Argument as Width10 with theory A <- BArray320, theory Sub <- SBArray416_320 proof *.
clone Argument as Width11 with theory A <- BArray352, theory Sub <- SBArray416_352 proof *.

lemma width1_compress_p f0 :
  phoare [M.width1__poly_compress : f = f0 /\ reduced f ==>
    BArray32.to_list res = byte_encode 1 (map (compress 1) (poly_of f0))] = 1%r.
proof.
proc; wp; call (pack_compressed_p f0 1); auto => /> ? p packed.
by apply Width1.copied_out; rewrite // size_map size_poly_of.
qed.

lemma width4_compress_p f0 :
  phoare [M.width4__poly_compress : f = f0 /\ reduced f ==>
    BArray128.to_list res = byte_encode 4 (map (compress 4) (poly_of f0))] = 1%r.
proof.
proc; wp; call (pack_compressed_p f0 4); auto => /> ? p packed.
by apply Width4.copied_out; rewrite // size_map size_poly_of.
qed.

lemma width5_compress_p f0 :
  phoare [M.width5__poly_compress : f = f0 /\ reduced f ==>
    BArray160.to_list res = byte_encode 5 (map (compress 5) (poly_of f0))] = 1%r.
proof.
proc; wp; call (pack_compressed_p f0 5); auto => /> ? p packed.
by apply Width5.copied_out; rewrite // size_map size_poly_of.
qed.

lemma width10_compress_p f0 :
  phoare [M.width10__poly_compress : f = f0 /\ reduced f ==>
    BArray320.to_list res = byte_encode 10 (map (compress 10) (poly_of f0))] = 1%r.
proof.
proc; wp; call (pack_compressed_p f0 10); auto => /> ? p packed.
by apply Width10.copied_out; rewrite // size_map size_poly_of.
qed.

lemma width11_compress_p f0 :
  phoare [M.width11__poly_compress : f = f0 /\ reduced f ==>
    BArray352.to_list res = byte_encode 11 (map (compress 11) (poly_of f0))] = 1%r.
proof.
proc; wp; call (pack_compressed_p f0 11); auto => /> ? p packed.
by apply Width11.copied_out; rewrite // size_map size_poly_of.
qed.

lemma width1_add_decompressed_p f0 s :
  phoare [M.width1__poly_add_decompressed : f = f0 /\ BArray32.to_list bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (map (decompress 1) (byte_decode 1 s))] = 1%r.
proof.
proc; call (add_decompressed_p f0 s 1); wp; call splat_ll; auto => /> &m ? w.
exact Width1.copied_in.
qed.

lemma width4_add_decompressed_p f0 s :
  phoare [M.width4__poly_add_decompressed : f = f0 /\ BArray128.to_list bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (map (decompress 4) (byte_decode 4 s))] = 1%r.
proof.
proc; call (add_decompressed_p f0 s 4); wp; call splat_ll; auto => /> &m ? w.
exact Width4.copied_in.
qed.

lemma width5_add_decompressed_p f0 s :
  phoare [M.width5__poly_add_decompressed : f = f0 /\ BArray160.to_list bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (map (decompress 5) (byte_decode 5 s))] = 1%r.
proof.
proc; call (add_decompressed_p f0 s 5); wp; call splat_ll; auto => /> &m ? w.
exact Width5.copied_in.
qed.

lemma width10_add_decompressed_p f0 s :
  phoare [M.width10__poly_add_decompressed : f = f0 /\ BArray320.to_list bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (map (decompress 10) (byte_decode 10 s))] = 1%r.
proof.
proc; call (add_decompressed_p f0 s 10); wp; call splat_ll; auto => /> &m ? w.
exact Width10.copied_in.
qed.

lemma width11_add_decompressed_p f0 s :
  phoare [M.width11__poly_add_decompressed : f = f0 /\ BArray352.to_list bytes = s /\ reduced f ==>
    reduced res /\ poly_of res = add (poly_of f0) (map (decompress 11) (byte_decode 11 s))] = 1%r.
proof.
proc; call (add_decompressed_p f0 s 11); wp; call splat_ll; auto => /> &m ? w.
exact Width11.copied_in.
qed.
