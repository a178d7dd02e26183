(* Loads and stores, in the terms of spec/layout/Gf2mLayout.ec. *)
require import AllCore List IntDiv Gf2m BArray4 BArray32 BArray128 BArray512 BArray1024 BArray8192.
require export Gf2mLayout.
from Jasmin require import JModel_x86.

lemma rowE x r : BArray512.get256 x r = row x r.
proof. by rewrite /row. qed.

lemma string_rowE x r : BArray1024.get256 x r = string_row x r.
proof. by rewrite /string_row. qed.

lemma tile_rowE x r : BArray8192.get256 x r = tile_row x r.
proof. by rewrite /tile_row. qed.

lemma row_set x i w r : 0 <= i < 16 => row (BArray512.set256 x i w) r = if r = i then w else row x r.
proof. by move=> ?; rewrite /row BArray512.get_set256E /#. qed.

lemma string_row_set x i w r : 0 <= i < 32 =>
  string_row (BArray1024.set256 x i w) r = if r = i then w else string_row x r.
proof. by move=> ?; rewrite /string_row BArray1024.get_set256E /#. qed.

lemma tile_row_set x i w r : 0 <= i < 256 =>
  tile_row (BArray8192.set256 x i w) r = if r = i then w else tile_row x r.
proof. by move=> ?; rewrite /tile_row BArray8192.get_set256E /#. qed.

lemma only_row_set x w : only_row (BArray32.set256 x 0 w) = w.
proof. by rewrite /only_row BArray32.get_set256E. qed.

lemma only_word_set x w : only_word (BArray4.set32 x 0 w) = w.
proof. by rewrite /only_word BArray4.get_set32E. qed.
