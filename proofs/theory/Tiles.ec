(* Lemmas on the tiles of spec/layout/Matrix16Layout.ec. *)
require import AllCore List IntDiv Matrix16 Lanes16 BArray128 BArray2048.
require export Matrix16Layout.
from Jasmin require import JModel_x86.

clone Shorts as PanelShorts with theory A <- BArray2048, op entry <- Panels.entry proof *.
clone Shorts as SquareShorts with theory A <- BArray128, op entry <- Squares.entry proof *.

(* ---- Loads and stores ---- *)

lemma panel_load p i v l : 0 <= l < 16 =>
  short (BArray2048.get256d p (256 * i + 32 * v)) l = panel p i (16 * v + l).
proof.
by move=> ?; rewrite (_ : 256 * i + 32 * v = 32 * (8 * i + v)) 1:/# PanelShorts.short_get // /panel /#.
qed.

lemma panel_store p i v w r j : 0 <= i < 8 => 0 <= v < 8 => 0 <= j < 128 =>
  panel (BArray2048.set256d p (256 * i + 32 * v) w) r j
  = if r = i /\ j %/ 16 = v then short w (j %% 16) else panel p r j.
proof.
move=> range_i range_v range_j;
  rewrite (_ : 256 * i + 32 * v = 32 * (8 * i + v)) 1:/# /panel PanelShorts.entry_set 1,2:/#.
by rewrite (_ : (128 * r + j) %% 16 = j %% 16) /#.
qed.

lemma square_word s i j : W16.to_uint (BArray128.get16d s (16 * i + 2 * j)) = square s i j.
proof. by rewrite /square /Squares.entry /#. qed.

lemma square_load s i j : 0 <= j < 8 =>
  W16.to_uint (BArray128.get128d s (16 * i) \bits16 j) = square s i j.
proof.
move=> ?; rewrite -square_word; congr; apply W2u8.wordP => b ?.
by rewrite W128_bits16_bits8 // BArray128.get128d_byte 1:/# BArray128.get16d_byte // /#.
qed.

lemma square_store s i w r j : 0 <= i < 8 => 0 <= j < 8 =>
  square (BArray128.set128d s (16 * i) w) r j
  = if r = i then W16.to_uint (w \bits16 j) else square s r j.
proof. by move=> range_i range_j; rewrite -!square_load // BArray128.get_set128E /#. qed.
