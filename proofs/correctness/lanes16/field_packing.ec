(* lanes16/field_packing.jinc: packing and unpacking, for every width from 1 to 16. *)
require import AllCore List IntDiv Bytes Q3329 BitFields Lanes16 BitRuns Fields16.
require import Lanes16_jazz Word_arithmetic BArray8 BArray512.
from Jasmin require import JModel_x86.

clone import Buffer as Packed with theory A <- BArray512 proof *.

lemma bounded_h d0 : hoare [M.bounded : is_field_width d0 width ==> res = W64.of_int d0].
proof.
proc; wp; skip => &m [-> ?] /=.
by rewrite (W64.and_mod 4) // W64.to_uint_small 1:/# /= pmod_small 1:/#.
qed.

lemma shift_count_h a0 b0 d0 :
  hoare [M.shift_count : a = a0 /\ b = b0 /\ d = W64.of_int d0 /\ 0 <= a0 + b0 * d0 <= 64 ==>
    res = W128.of_int (a0 + b0 * d0)].
proof.
proc; wp; skip => &m [#] 3!->; rewrite /= count_of (addzC _ a0) (mulzC d0).
by move: (a0 + _) => n ge0_n le_n; rewrite W64.to_uint_small /#.
qed.

lemma gather_h x0 d :
  hoare [M.gather : x = x0 /\ one = W128.of_int d /\ two = W128.of_int (2 * d) /\
    four = W128.of_int (4 * d) /\ rest = W128.of_int (64 - 4 * d) /\ 1 <= d <= 16 /\ narrow 16 d x0 ==>
    in_halves d res x0].
proof.
proc; wp; skip => &m [-> [-> [-> [-> [-> [range_d narrow16]]]]]] /=.
have [run16 [run32 run64]] := run_lengths d range_d.
have /= [parted16 narrow32] := join16 _ _ run16 narrow16.
have /= [parted32] := join32 _ _ run32 narrow32; rewrite -mulzA /= => narrow64.
exact (parted_in_halves _ _ _ _ _ range_d (join64 _ _ run64 narrow64) parted32 parted16).
qed.

lemma spread_h x0 d :
  hoare [M.spread : x = x0 /\ four = W128.of_int (4 * d) /\ gap64 = W128.of_int (64 - 4 * d) /\
    gap32 = W128.of_int (32 - 2 * d) /\ gap16 = W128.of_int (16 - d) /\ 1 <= d <= 16 ==>
    in_halves d x0 res].
proof.
proc; wp; skip => &m [-> [-> [-> [-> [-> range_d]]]]] /=.
have [run16 [run32 run64]] := run_lengths d range_d.
exact (parted_in_halves _ _ _ _ _ range_d (part64 x0 _ run64) (part32 _ _ run32) (part16 _ _ run16)).
qed.

lemma offsets d i : 1 <= d <= 16 => 0 <= i < 16 =>
  W64.to_uint (W64.of_int (2 * i * d)) = 2 * i * d /\
  W64.to_uint (W64.of_int (2 * i * d + d)) = (2 * i + 1) * d /\ 2 * i * d + d + d = 2 * (i + 1) * d.
proof.
move=> range_d range_i; have ? : 0 <= 2 * i * d <= 32 * d by smt().
by rewrite !W64.to_uint_small 1,2:/#; do! split; ring.
qed.

lemma pack_h f0 w :
  hoare [M.pack : f = f0 /\ is_field_width w width ==>
    byte_decode w (BArray512.to_list res) = map (fun x => x %% 2 ^ w) (words_of f0)].
proof.
pose values := mkseq (fun n => entry f0 n %% 2 ^ w) 256.
proc; while (f = f0 /\ 1 <= w <= 16 /\ 0 <= i /\ d = W64.of_int w /\ offset = W64.of_int (2 * i * w) /\
  one = W128.of_int w /\ two = W128.of_int (2 * w) /\ four = W128.of_int (4 * w) /\
  rest = W128.of_int (64 - 4 * w) /\ packs w values (16 * i) packed /\
  forall x l, 0 <= l < 16 => short (x `&` mask) l = short x l %% 2 ^ w).
+ wp; ecall (gather_h x w); wp; skip => &m [#] -> ge1_w le_w ge0_i 6!-> so_far maskE ? /=;
    split=> [|_ x fields].
  - split=> //; apply narrow_shorts => [/#|l ?]; rewrite maskE // ltz_pmod.
    exact StdOrder.IntOrder.expr_gt0.
  have [#] -> -> -> := offsets w i{m} _ _; 1,2: done.
  do! split => //; first smt().
  apply (packs_next _ _ _ _ _ _ _ _ _ so_far fields) => //; first smt().
  by move=> l ?; rewrite maskE // modz_mod short_get // nth_mkseq // lane_index.
wp; call (low_bits_h w); call (shift_count_h 64 (-4) w); call (shift_count_h 0 4 w).
call (shift_count_h 0 2 w); call (shift_count_h 0 1 w); call (bounded_h w); wp; skip.
move=> &m /= [-> ^ valid [_ ?]]; rewrite valid /= => _ -> /=.
do 4! (split=> [/#|_ _ ->]); split=> [/#|_ mask maskE].
rewrite packs_none; split=> [/#|i offset p ? [#] _ _ _ _ _ _ _ _ + _].
rewrite map_words_of /packs /byte_decode => fieldsE; apply eq_in_mkseq => n ?.
by rewrite fieldsE 1:/# nth_mkseq.
qed.

lemma pack_ll : islossless M.pack.
proof.
proc; while true (16 - i).
+ by move=> z; wp; call (: true ==> true); [islossless | auto => /#].
by inline *; auto => /#.
qed.

lemma unpack_h p w :
  hoare [M.unpack : packed = p /\ is_field_width w width ==>
    words_of res = byte_decode w (BArray512.to_list p)].
proof.
pose F := bit_field w (BArray512.to_list p); exlim f => f0.
proc; while (packed = p /\ 1 <= w <= 16 /\ d = W64.of_int w /\ offset = W64.of_int (2 * i * w) /\
  four = W128.of_int (4 * w) /\ gap64 = W128.of_int (64 - 4 * w) /\
  gap32 = W128.of_int (32 - 2 * w) /\ gap16 = W128.of_int (16 - w) /\ written F f0 i f /\
  forall x l, 0 <= l < 16 => short (x `&` mask) l = short x l %% 2 ^ w).
+ wp; ecall (spread_h x w); wp; skip => &m [#] -> ge1_w le_w 6!-> so_far maskE ? /=.
  have [#] -> -> -> := offsets w i{m} _ _; 1,2: by move: so_far; rewrite /written.
  split=> // _ x fields; do! split => //; apply written_next => // l range_l range_i _.
  by rewrite maskE //; apply loaded_fields.
wp; call (low_bits_h w); call (shift_count_h 16 (-1) w); call (shift_count_h 32 (-2) w).
call (shift_count_h 64 (-4) w); call (shift_count_h 0 4 w); call (shift_count_h 0 1 w).
call (bounded_h w); wp; skip => &m /= [<- [-> ^ valid [_ ?]]].
rewrite valid /= => _ -> /=; do 5! (split=> [/#|_ _ ->]); split=> [/#|_ mask maskE]; rewrite written_none.
by split=> [/#|f i offset ? /> _ _ _ _ _ so_far _]; rewrite /byte_decode;
  apply (written_all _ _ _ _ _ so_far).
qed.

lemma unpack_ll : islossless M.unpack.
proof.
proc; while true (16 - i).
+ by move=> z; wp; call (: true ==> true); [islossless | auto => /#].
by inline *; auto => /#.
qed.
