(* AVX2 instructions that move 16-bit lanes about, or pair them up as 32-bit cells. *)
require import AllCore List IntDiv Lanes Lanes16.
from Jasmin require import JModel_x86.

(* ---- Interleaving ---- *)

abbrev evens_first =
  W256.of_int 6809504777204833706126218483716864730789853975726346679507196268017059365120.

(* Lane m of the 32 in a and b. *)
op short_of_two (a b : W256.t) (m : int) : int = if m < 16 then short a m else short b (m - 16).

op [opaque] zipped (even odd a b : W256.t) : bool =
  forall l, 0 <= l < 16 =>
    short_of_two a b (2 * l) = short even l /\ short_of_two a b (2 * l + 1) = short odd l.

lemma low_halves a b : VPERM2I128 a b (W8.of_int 32) = pack2 [a \bits128 0; b \bits128 0].
proof. by rewrite /VPERM2I128 /= !W8.of_intwE /int_bit. qed.

lemma high_halves a b : VPERM2I128 a b (W8.of_int 49) = pack2 [a \bits128 1; b \bits128 1].
proof. by rewrite /VPERM2I128 /= !W8.of_intwE /int_bit. qed.

lemma shuffle_evens_first (w : W256.t) : VPSHUFB_256 w evens_first =
  pack16 (map ((\bits16) w) [0; 2; 4; 6; 1; 3; 5; 7; 8; 10; 12; 14; 9; 11; 13; 15]).
proof. by apply W32u8.allP; cbv delta. qed.

lemma zip_zipped even odd :
  zipped even odd
    (VPERM2I128 (VPUNPCKL_16u16 even odd) (VPUNPCKH_16u16 even odd) (W8.of_int 32))
    (VPERM2I128 (VPUNPCKL_16u16 even odd) (VPUNPCKH_16u16 even odd) (W8.of_int 49)).
proof.
rewrite low_halves high_halves /zipped; apply short_cases; rewrite /short_of_two /short.
by cbv VPUNPCKL_16u16 VPUNPCKH_16u16 VPUNPCKL_8u16 VPUNPCKH_8u16 interleave_gen
  get_lo_2u64 get_hi_2u64.
qed.

lemma unzip_zipped a b :
  let low = VPSHUFB_256 (VPERM2I128 a b (W8.of_int 32)) evens_first in
  let high = VPSHUFB_256 (VPERM2I128 a b (W8.of_int 49)) evens_first in
  zipped (VPUNPCKL_4u64 low high) (VPUNPCKH_4u64 low high) a b.
proof.
rewrite !shuffle_evens_first low_halves high_halves /zipped /=.
apply short_cases; rewrite /short_of_two /short.
by cbv VPUNPCKL_4u64 VPUNPCKH_4u64 VPUNPCKL_2u64 VPUNPCKH_2u64 interleave_gen
  get_lo_2u64 get_hi_2u64.
qed.

(* ---- Cell c is the lanes 2c and 2c + 1 ---- *)

lemma short_even w c : short w (2 * c) = cell w c %% 65536.
proof.
by rewrite /short /cell -(addz0 (2 * c)) -W256_bits32_bits16 // W2u16.bits16_div // of_uintK.
qed.

lemma short_odd w c : short w (2 * c + 1) = cell w c %/ 65536.
proof.
have := cell_range w c; rewrite /short /cell -W256_bits32_bits16 // W2u16.bits16_div // of_uintK.
by move: (W32.to_uint _) => x /= /#.
qed.

lemma cell_shift_down a c : 0 <= c < 8 =>
  cell (VPSRL_8u32 a (W128.of_int 16)) c = cell a c %/ 65536.
proof. by move=> ?; rewrite /cell /VPSRL_8u32 W8u32.mapbE //= to_uint_shr. qed.

lemma cell_shift_up a c : 0 <= c < 8 =>
  cell (VPSLL_8u32 a (W128.of_int 16)) c = cell a c %% 65536 * 65536.
proof.
move=> ?; rewrite /cell /VPSLL_8u32 W8u32.mapbE //= to_uint_shl //.
by move: (W32.to_uint _) => x /= /#.
qed.

lemma eight_cases (P : int -> bool) : all P (iotared 0 8) => forall c, 0 <= c < 8 => P c.
proof. by rewrite /= /#. qed.

lemma short_blend a b c : 0 <= c < 8 =>
  short (VPBLEND_16u16 a b (W8.of_int 170)) (2 * c) = short a (2 * c) /\
  short (VPBLEND_16u16 a b (W8.of_int 170)) (2 * c + 1) = short b (2 * c + 1).
proof.
rewrite /VPBLENDW_256 /VPBLENDW_128 /= !W8.of_intwE /int_bit /=.
by move: c; apply eight_cases; rewrite /short.
qed.

abbrev swap_neighbours =
  W256.of_int 5901373100945378232718128989223044758631764214521116316503579100742837863170.

lemma short_swap (w : W256.t) c : 0 <= c < 8 =>
  short (VPSHUFB_256 w swap_neighbours) (2 * c) = short w (2 * c + 1) /\
  short (VPSHUFB_256 w swap_neighbours) (2 * c + 1) = short w (2 * c).
proof.
have -> : VPSHUFB_256 w swap_neighbours =
  pack16 (map ((\bits16) w) [1; 0; 3; 2; 5; 4; 7; 6; 9; 8; 11; 10; 13; 12; 15; 14]).
+ by rewrite /VPSHUFB_256; apply W32u8.allP; cbv delta.
by move: c; apply eight_cases; rewrite /short.
qed.

(* VPMADDWD reads lanes as signed, which makes no difference below 2^15. *)
lemma cell_multiply_add a b c : 0 <= c < 8 =>
  short a (2 * c) < 32768 => short a (2 * c + 1) < 32768 =>
  short b (2 * c) < 32768 => short b (2 * c + 1) < 32768 =>
  cell (VPMADDWD_256 a b) c
  = (short a (2 * c) * short b (2 * c) + short a (2 * c + 1) * short b (2 * c + 1)) %% 2 ^ 32.
proof.
have unsigned : forall w l, short w l < 32768 => W16.to_sint (w \bits16 l) = short w l.
+ by move=> w l; rewrite /short W16.to_sintE /smod /= ltzNge => ->.
move=> range_c /unsigned <- /unsigned <- /unsigned <- /unsigned <-.
rewrite /cell -W32.of_uintK; congr; clear unsigned.
by rewrite /VPMADDWD_256 /= !haddE; move: c range_c; apply eight_cases.
qed.
