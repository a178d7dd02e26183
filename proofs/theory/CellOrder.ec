(* AVX2 instructions that compare or rearrange 32-bit cells and 64-bit lanes. *)
require import AllCore List IntDiv Lanes Cells Shuffles16.
from Jasmin require import JModel_x86.

(* ---- Comparisons, which are signed ---- *)

lemma cell_greater a b l : 0 <= l < 8 =>
  cell (VPCMPGT_8u32 a b) l = if flip (cell b l) < flip (cell a l) then 2 ^ 32 - 1 else 0.
proof.
move=> hl; rewrite /cell /VPCMPGT_8u32 W8u32.map2bE // /wcmp (fun_if W32.to_uint) !of_uintK.
have := W32.to_uint_cmp (a \bits32 l); have := W32.to_uint_cmp (b \bits32 l).
by rewrite /flip /to_sint /smod /=; move: (W32.to_uint _) (W32.to_uint _) => /#.
qed.

lemma lane_greater a b l : 0 <= l < 4 => lane a l < 2 ^ 63 => lane b l < 2 ^ 63 =>
  VPCMPGT_4u64 a b \bits64 l = if lane b l < lane a l then W64.onew else W64.zero.
proof.
move=> hl; rewrite /lane /VPCMPGT_4u64 W4u64.map2bE // /wcmp W64.of_intN W64.minus_one.
by rewrite /to_sint /smod /=; move: (W64.to_uint _) (W64.to_uint _) => /#.
qed.

lemma lane_if_greater a b c l : 0 <= l < 4 => lane a l < 2 ^ 63 => lane b l < 2 ^ 63 =>
  lane (VPCMPGT_4u64 a b `&` c) l = if lane b l < lane a l then lane c l else 0.
proof.
move=> l_range a_small b_small; rewrite {1}/lane W4u64.andb64E lane_greater //.
by case: (lane b l < lane a l) => _; rewrite /lane.
qed.

lemma lane_unless_greater a b c l : 0 <= l < 4 => lane a l < 2 ^ 63 => lane b l < 2 ^ 63 =>
  lane (invw (VPCMPGT_4u64 a b) `&` c) l = if lane b l < lane a l then 0 else lane c l.
proof.
move=> l_range a_small b_small;
  rewrite {1}/lane -W256.xorw1 W4u64.andb64E W4u64.xorb64E lane_greater //.
have -> : W256.onew \bits64 l = W64.onew.
+ by apply W64.wordP => j ?; rewrite W4u64.bits64iE // W256.onewE W64.onewE /#.
by case: (lane b l < lane a l) => _; rewrite /lane ?W64.xorwK ?W64.xor0w ?W64.and0w ?W64.and1w.
qed.

(* ---- Rearranging ---- *)

(* Cell m of the 16 in a and b. *)
op cell_of_two (a b : W256.t) (m : int) : int = if m < 8 then cell a m else cell b (m - 8).

op [opaque] interleaved (even odd a b : W256.t) : bool =
  forall l, 0 <= l < 8 =>
    cell_of_two a b (2 * l) = cell even l /\ cell_of_two a b (2 * l + 1) = cell odd l.

lemma unpack_interleaves even odd :
  interleaved even odd
    (VPERM2I128 (VPUNPCKL_8u32 even odd) (VPUNPCKH_8u32 even odd) (W8.of_int 32))
    (VPERM2I128 (VPUNPCKL_8u32 even odd) (VPUNPCKH_8u32 even odd) (W8.of_int 49)).
proof.
rewrite low_halves high_halves /interleaved; apply cell_cases; rewrite /cell_of_two /cell.
by cbv VPUNPCKL_8u32 VPUNPCKH_8u32 VPUNPCKL_4u32 VPUNPCKH_4u32 interleave_gen
  get_lo_2u64 get_hi_2u64.
qed.

lemma unpack_deinterleaves a b :
  let low = VPSHUFD_256 (VPERM2I128 a b (W8.of_int 32)) (W8.of_int 216) in
  let high = VPSHUFD_256 (VPERM2I128 a b (W8.of_int 49)) (W8.of_int 216) in
  interleaved (VPUNPCKL_4u64 low high) (VPUNPCKH_4u64 low high) a b.
proof.
rewrite low_halves high_halves /interleaved /=; apply cell_cases; rewrite /cell_of_two /cell.
by cbv VPUNPCKL_4u64 VPUNPCKH_4u64 VPUNPCKL_2u64 VPUNPCKH_2u64 interleave_gen
  get_lo_2u64 get_hi_2u64 VPSHUFD_256 VPSHUFD_128 VPSHUFD_128_B.
qed.
