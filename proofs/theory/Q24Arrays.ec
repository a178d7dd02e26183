(* Facts about the rows and batches of spec/layout/Q24Layout.ec. *)
require import AllCore List IntDiv Q24 Lanes.
require export Q24Layout BArray512 BArray4096.
from Jasmin require import JModel_x86.

clone export Rows as RowWords with theory A <- BArray512, op word <- Row.word proof *.
clone export Rows as BatchWords with theory A <- BArray4096, op word <- Batch.word proof *.

lemma asint_word (w : int) : 0 <= w < 2 ^ 32 => w < p => asint (inzmod w) = w.
proof. by move=> [? _] ?; rewrite inzmodK pmod_small. qed.

lemma words_of_row (words : int -> int) (g : poly) : size g = 128 =>
  (forall i, 0 <= i < 128 => words i = asint g.[i]) => mkseq (fun i => inzmod (words i)) 128 = g.
proof.
move=> size_g wordsE; apply (eq_from_nth Fp.zero); rewrite size_mkseq ?size_g // => i hi.
by rewrite nth_mkseq //= wordsE // asintK.
qed.

(* ---- Rows ---- *)

lemma row_word_range f i : 0 <= row_word f i < 2 ^ 32.
proof. exact RowWords.word_range. qed.

lemma row_get f i l : 0 <= l < 8 => cell (BArray512.get256 f i) l = row_word f (8 * i + l).
proof. by move=> ?; rewrite RowWords.word_get256 // /row_word; congr; ring. qed.

(* A loop that fills a row stores eight more words. *)
lemma row_extend (F : int -> int) f i w : 0 <= i < 16 =>
  (forall k, 0 <= k < 8 * i => row_word f k = F k) =>
  (forall l, 0 <= l < 8 => cell w l = F (8 * i + l)) =>
  forall k, 0 <= k < 8 * (i + 1) => row_word (BArray512.set256 f i w) k = F k.
proof.
move=> ? fE wE k ?; rewrite /row_word RowWords.word_set256 1,2:/#.
case: (k < 8 * i) => ?; first by rewrite ifF 1:/# &(fE) /#.
by rewrite ifT 1:/# wE 1:/#; congr => /#.
qed.

lemma row_unchanged f i w k : 0 <= i < 16 => 8 * (i + 1) <= k =>
  row_word (BArray512.set256 f i w) k = row_word f k.
proof. by move=> i_range beyond; rewrite /row_word RowWords.word_set256 1,2:/# ifF 1:/#. qed.

lemma row_wordE f i : reduced_row f => 0 <= i < 128 => row_word f i = asint (row_of f).[i].
proof.
move=> reduced ?; rewrite /row_of /FpPolys."_.[_]" nth_mkseq //=.
by rewrite asint_word 1:row_word_range 1:reduced.
qed.

lemma row_ofP f (g : poly) : size g = 128 =>
  (forall i, 0 <= i < 128 => row_word f i = asint g.[i]) => reduced_row f /\ row_of f = g.
proof.
move=> ? fE; split; last by rewrite /row_of &(words_of_row).
by move=> i ?; rewrite fE // gtp_asint.
qed.

(* ---- Batches ---- *)

lemma batch_wordE f l i : reduced_batch f => 0 <= l < 8 => 0 <= i < 128 =>
  batch_word f l i = asint (row_in f l).[i].
proof.
move=> reduced l_range i_range; rewrite /row_in /FpPolys."_.[_]" nth_mkseq //=.
by rewrite asint_word 1:BatchWords.word_range 1:reduced.
qed.

lemma row_inP f (g : int -> poly) : (forall l, size (g l) = 128) =>
  (forall l i, 0 <= l < 8 => 0 <= i < 128 => batch_word f l i = asint (g l).[i]) =>
  reduced_batch f /\ forall l, 0 <= l < 8 => row_in f l = g l.
proof.
move=> sizes fE; split=> [l i l_range i_range|l ?]; first by rewrite fE // gtp_asint.
by rewrite /row_in; apply (words_of_row (batch_word f l)) => [|i]; [apply sizes | apply fE].
qed.

(* ---- Zeros meet every precondition ---- *)

op zero_row : BArray512.t = BArray512.init (fun _ => W8.zero).
op zero_batch : BArray4096.t = BArray4096.init (fun _ => W8.zero).

lemma reduced_zero_row : reduced_row zero_row.
proof.
move=> i _; rewrite /row_word /Row.word (_ : get32d zero_row _ = W32.zero) 2:/p //.
by apply W4u8.wordP => j hj; rewrite BArray512.get32d_byte // W4u8.get_zero BArray512.initE.
qed.

lemma reduced_zero_batch : reduced_batch zero_batch.
proof.
move=> l i _ _; rewrite /batch_word /Batch.word (_ : get32d zero_batch _ = W32.zero) 2:/p //.
by apply W4u8.wordP => j hj; rewrite BArray4096.get32d_byte // W4u8.get_zero BArray4096.initE.
qed.
