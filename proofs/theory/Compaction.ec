(* Rejection sampling on the eight 16-bit lanes of a 128-bit vector: unpacking candidates,
   comparing them, moving the chosen to the front, and appending those to a list. *)
require import AllCore List IntDiv BitEncoding.
from Jasmin require import JModel_x86.
import BS2Int.

op [opaque smt_opaque] lane8 (x : W128.t) (l : int) : int = W16.to_uint (x \bits16 l).

(* ---- Unpacking ---- *)

lemma lane8_cases (P : int -> bool) : all P (iotared 0 8) => forall l, 0 <= l < 8 => P l.
proof. by rewrite /= /#. qed.

lemma twelve_bits (y : W16.t) :
  to_uint (y `&` W16.of_int 4095) = bs2int (mkseq (fun k => y.[k]) 12).
proof.
by rewrite (W16.to_uint_and_mod 12) // to_uintE bs2int_mod // /w2bits take_mkseq.
qed.

(* Candidate l starts in byte 3 l / 2: at bit 0 if l is even, and else at bit 4. *)
lemma candidate_bit (x pairs : W128.t) l k : 0 <= l < 8 => 0 <= k < 12 =>
  (forall j, 0 <= j < 2 => pairs \bits16 l \bits8 j = x \bits8 (3 * l %/ 2 + j)) =>
  (VPBLENDW_128 pairs (VPSRL_8u16 pairs (W128.of_int 4)) (W8.of_int 170) \bits16 l).[k]
  = x.[12 * l + k].
proof.
move=> range_l ? pairsE; pose blended := VPBLENDW_128 _ _ _.
have -> : (blended \bits16 l).[k] = (pairs \bits16 l).[k + 4 * (l %% 2)].
+ clear pairsE; move: l range_l; apply lane8_cases.
  by rewrite /blended /VPBLENDW_128 /VPSRL_8u16 /= !W8.of_intwE /int_bit /= /#.
by rewrite W2u8.get_bits8 1:/# pairsE 1:/# W16u8.bits8iE /#.
qed.

(* ---- Comparing ---- *)

op flag (b : bool) : W16.t = if b then W16.of_int (-1) else W16.zero.

lemma compare_lane (a b : W128.t) l : 0 <= l < 8 => lane8 a l < 32768 => lane8 b l < 32768 =>
  VPCMPGT_8u16 a b \bits16 l = flag (lane8 b l < lane8 a l).
proof.
rewrite /lane8 => l_range a_small b_small;
  rewrite /VPCMPGT_8u16 W8u16.map2bE // /wcmp !to_sintE /smod /=.
by rewrite (ifF (32768 <= _)) 1:/# (ifF (32768 <= _)) 1:/#.
qed.

lemma narrowed_lane (x : W128.t) l b : 0 <= l < 8 => x \bits16 l = flag b =>
  W8.msb (VPACKSS_8u16 x x \bits8 l) = b.
proof.
move=> range_l xE; have -> : VPACKSS_8u16 x x \bits8 l = packss_8u16 x \bits8 l.
+ by rewrite {1}(_ : l = 8 * 0 + l) // -W128_bits64_bits8 // /VPACKSS_8u16.
pose narrow (w : W16.t) := if w \slt W16.of_int (-128) then W8.of_int (-128)
  else if W16.of_int 127 \sle w then W8.of_int 127 else w \bits8 0.
have -> : packss_8u16 x \bits8 l = narrow (x \bits16 l).
+ have : l \in iotared 0 8 by rewrite /= /#.
  by rewrite /packss_8u16 /narrow /=; do 7! (case=> [-> //|]); move=> ->.
rewrite xE /narrow /flag !sltE !sleE /msb.
by case b => _; rewrite !of_sintK /smod /= W2u8.bits8_div //= !of_uintK.
qed.

lemma movemask_bit (x : W128.t) l : 0 <= l < 16 => (MOVEMASK_16u8 x).[l] = W8.msb (x \bits8 l).
proof.
move=> ?; have : l \in iotared 0 16 by rewrite /= /#.
by rewrite /MOVEMASK_16u8 /= W32.get_bits2w 1:/#; do 15! (case=> [-> //|]); move=> ->.
qed.

(* ---- Shuffling ---- *)

(* The lanes whose bits are set in m. *)
op chosen_lanes (m : int) : int list = filter (fun l => m %/ 2 ^ l %% 2 <> 0) (iotared 0 8).

(* The byte indices that fetch these lanes. *)
op shuffle (lanes : int list) : int =
  with lanes = [] => 0
  with lanes = l :: rest => 2 * l + 256 * (2 * l + 1) + 65536 * shuffle rest.

lemma chosen_lanesE (choice : W64.t) :
  chosen_lanes (to_uint choice) = filter (fun l => choice.[l]) (iota_ 0 8).
proof.
by rewrite /chosen_lanes iotaredE; apply eq_in_filter => l /mem_iota ?; rewrite /= get_to_uint /#.
qed.

lemma chosen_range m l : l \in chosen_lanes m => 0 <= l < 8.
proof. by rewrite /chosen_lanes iotaredE mem_filter mem_iota. qed.

lemma size_chosen m : 0 <= size (chosen_lanes m) <= 8.
proof.
rewrite size_ge0 /chosen_lanes iotaredE size_filter.
by have := count_size (fun l => m %/ 2 ^ l %% 2 <> 0) (iota_ 0 8); rewrite size_iota.
qed.

lemma popcount (choice : W64.t) : to_uint choice < 256 =>
  (POPCNT_64 choice).`6 = W64.of_int (size (chosen_lanes (to_uint choice))).
proof.
move=> ?; rewrite chosen_lanesE size_filter /POPCNT_64 /flags_w /rflags_of_popcnt /=; congr.
rewrite /w2bits /mkseq count_map (iota_add 0 8 56) // count_cat addzC count_pred0_eq_in //.
move=> l /mem_iota ?; rewrite /preim /idfun /= get_to_uint pdiv_small //.
have : 2 ^ 8 <= 2 ^ l by apply StdOrder.IntOrder.ler_weexpn2l => /#.
by have := W64.to_uint_cmp choice; smt().
qed.

lemma shuffle_index lanes k : (forall l, l \in lanes => 0 <= l < 8) => 0 <= k < size lanes =>
  shuffle lanes %/ 2 ^ (16 * k) %% 65536 = 514 * nth 0 lanes k + 256.
proof.
elim: lanes k => [/#|l rest IH] k /= small ?; have /= ? := small l.
case (k = 0) => [-> /= /#|?]; rewrite -IH 1,2:/#.
rewrite (_ : 16 * k = 16 + 16 * (k - 1)) 1:/# Ring.IntID.exprD_nneg // 1:/# divz_mul //=.
by do 2! congr; smt().
qed.

(* The two bytes of a lane, fetched from anywhere. *)
lemma shuffled_bytes (x indices : W128.t) k start j : 0 <= k < 8 => 0 <= start < 15 =>
  lane8 indices k = 257 * start + 256 => 0 <= j < 2 =>
  VPSHUFB_128 x indices \bits16 k \bits8 j = x \bits8 (start + j).
proof.
rewrite /lane8 => k_range start_range indexE ?;
  have byteE : to_uint (indices \bits8 (2 * k + j)) = start + j.
+ rewrite -W128_bits16_bits8 // W2u8.bits8_div 1:/# indexE of_uintK.
  by have [-> | ->] /= /# : j = 0 \/ j = 1 by smt().
rewrite W128_bits16_bits8 // /VPSHUFB_128 W16u8.mapbE 1:/# /VPSHUFB_128_B /= byteE.
by rewrite ifF 1:/# pmod_small 1:/#.
qed.

lemma lane8_of_int v l : 0 <= l < 8 => lane8 (W128.of_int v) l = v %/ 2 ^ (16 * l) %% 65536.
proof. by move=> ?; rewrite /lane8 W8u16.of_int_bits16_div // of_uintK. qed.

lemma shuffled_lane (x : W128.t) m k : 0 <= k < size (chosen_lanes m) =>
  lane8 (VPSHUFB_128 x (W128.of_int (shuffle (chosen_lanes m)))) k
  = lane8 x (nth 0 (chosen_lanes m) k).
proof.
move=> range_k; have ? := size_chosen m.
have := shuffle_index _ k (chosen_range m) range_k.
have := chosen_range m _ (mem_nth 0 _ k range_k).
move: (nth 0 _ k) (shuffle _) => l indices ? indexE.
have ? : 0 <= k < 8 by smt().
rewrite /lane8; congr; apply W2u8.wordP => j ?.
rewrite (shuffled_bytes _ _ _ (2 * l)) // ?W128_bits16_bits8 // 1:/#.
by rewrite lane8_of_int // indexE /#.
qed.

(* ---- Appending ---- *)

lemma append_capped (before after : int -> int) n (old new : int list) :
  0 <= n => mkseq before n = take 256 old =>
  (forall k, 0 <= k < n => after k = before k) =>
  (forall k, 0 <= k < size new => after (n + k) = nth 0 new k) =>
  mkseq after (min 256 (n + size new)) = take 256 (old ++ new).
proof.
move=> ? oldE kept added; have ? := size_ge0 old; have ? := size_ge0 new.
have := congr1 List.size _ _ oldE; rewrite size_mkseq size_take // => nE.
apply (eq_from_nth 0); rewrite size_mkseq; first by rewrite size_take // size_cat /#.
move=> k ?; rewrite nth_mkseq 1:/# nth_take 1,2:/# nth_cat; case (k < size old) => ?.
+ by rewrite -(nth_take 0 256) 1,2:/# -oldE nth_mkseq 1:/# kept /#.
by rewrite -added /#.
qed.
