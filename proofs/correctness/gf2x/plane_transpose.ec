(* gf2x/plane_transpose.jinc. *)
require import AllCore List IntDiv Gf2x Gf2x_jazz Gf2xArrays.
require Cells VectorBits.
from Jasmin require import JModel_x86.

(* Bit c of byte q in row b. *)
op [opaque smt_opaque] held (x : BArray256.t) (q b c : int) : bool = (BArray256.get256 x b).[8 * q + c].

lemma held_set x n w q b c : 0 <= n < 8 =>
  held (BArray256.set256 x n w) q b c = if b = n then w.[8 * q + c] else held x q b c.
proof. by move=> ?; rewrite /held BArray256.get_set256E /#. qed.

op is_group (d : int) = d = 1 \/ d = 2 \/ d = 4.

(* The byte e has ones in the even groups of d bits. *)
op marks_even (d : int) (e : W8.t) = is_group d /\ forall c, 0 <= c < 8 => e.[c] = (c %/ d %% 2 = 0).

lemma swap_groups_h low0 high0 d0 e :
  hoare [M.swap_groups : low = low0 /\ high = high0 /\ even = VPBROADCAST_32u8 e /\ d = d0 /\
    marks_even d0 e ==> forall q c, 0 <= q < 32 => 0 <= c < 8 =>
      res.`1.[8 * q + c] = (if c %/ d0 %% 2 = 0 then low0.[8 * q + c] else high0.[8 * q + (c - d0)]) /\
      res.`2.[8 * q + c] = (if c %/ d0 %% 2 = 0 then low0.[8 * q + (c + d0)] else high0.[8 * q + c])].
proof.
proc; wp; skip => &m /= [#] 4!-> [group eE] q c range_q range_c.
have evenE : forall k, (VPBROADCAST_32u8 e).[k] = (0 <= k < 256 /\ k %% 8 %/ d0 %% 2 = 0).
+ move=> k; case (0 <= k < 256) => ?; last by rewrite W256.get_out.
  by rewrite W32u8.get_bits8 // broadcast8 1:/# eE 1:/#.
have up : forall w t, (VPSLL_4u64 w (W128.of_int d0)).[t] = (d0 <= t %% 64 /\ w.[t - d0]).
+ by move=> w t; have := VectorBits.bit_shl64 w d0 t _; rewrite /VectorBits.bit_of; clear eE evenE; smt().
have down : forall w t, (VPSRL_4u64 w (W128.of_int d0)).[t] = (t %% 64 + d0 < 64 /\ w.[t + d0]).
+ by move=> w t; have := VectorBits.bit_shr64 w d0 t _; rewrite /VectorBits.bit_of; clear eE evenE up; smt().
rewrite up /= !down !evenE; clear eE evenE up down.
by case: group => [|[]] -> /=; smt().
qed.

(* b, with the binary digit of weight d from c. *)
op mixed (d b c : int) : int = b + d * (c %/ d %% 2 - b %/ d %% 2).

lemma mixed_range d b c : is_group d => 0 <= b < 8 => 0 <= mixed d b c < 8.
proof. by rewrite /mixed; case=> [|[]] -> /#. qed.

op [opaque smt_opaque] exchanged (d : int) (x y : BArray256.t) =
  forall q b c, 0 <= q < 32 => 0 <= b < 8 => 0 <= c < 8 =>
    held y q b c = held x q (mixed d b c) (mixed d c b).

lemma exchange_h x0 d0 e :
  hoare [M.exchange : x = x0 /\ even = VPBROADCAST_32u8 e /\ d = d0 /\ marks_even d0 e ==>
    exchanged d0 x0 res].
proof.
proc => /=; while (#{/~x = x0}pre /\ 0 <= b /\ forall q r c, 0 <= q < 32 => 0 <= r < 8 => 0 <= c < 8 =>
  held x q r c = if mixed d0 r 0 < b then held x0 q (mixed d0 r c)
    (mixed d0 c r) else held x0 q r c); last first.
+ wp; skip => &m /= [#] 3!-> ^ [group _] -> /=.
  have range : forall r, 0 <= r < 8 => 0 <= mixed d0 r 0 < 8 by move=> r; apply mixed_range.
  split=> [q r c ? /range range_mixed range_c|b x ? [_ after]]; first by rewrite ifF 1:/#.
  by rewrite /exchanged => q r c ? ^ ? /range range_mixed range_c; rewrite after // ifT 1:/#.
if; last first.
+ wp; skip => &m /= [#] 2!-> ^ [group _] -> ? before more upper_row /=;
    split=> [/#|q r c range_q range_r range_c]; rewrite before //.
  suff -> : (mixed d0 r 0 < b{m} + 1) = (mixed d0 r 0 < b{m}) by done.
  by clear before; rewrite /mixed; case: group => [|[]] ->>; smt().
wp; ecall (swap_groups_h (BArray256.get256 x b) (BArray256.get256 x (b + d)) d0 e).
skip => &m /= [#] 2!-> ^ [group _] -> ? before ? lower /= both bothE; split=> [/#|q r c range_q ? range_c].
have ? : 0 <= b{m} + d0 < 8 by clear before bothE; case: group => [|[]] ->>; smt().
have heldE : forall r c, (BArray256.get256 x{m} r).[8 * q + c] = held x{m} q r c by rewrite /held.
rewrite !held_set //; have [-> ->] := bothE q c range_q range_c; rewrite !heldE; clear bothE heldE.
move: (before q r c) (before q b{m} (c + d0)) (before q (b{m} + d0) (c - d0)); clear before.
by rewrite /mixed; case: group => [|[]] ->> /=; smt().
qed.

lemma three_exchanges x0 x1 x2 x3 q : exchanged 1 x0 x1 => exchanged 2 x1 x2 => exchanged 4 x2 x3 =>
  0 <= q < 32 => forall b, 0 <= b < 8 => forall c, 0 <= c < 8 => held x3 q b c = held x0 q c b.
proof.
rewrite /exchanged => first_ second third ? b range_b c range_c.
rewrite third // second ?mixed_range // first_ ?mixed_range //; clear first_ second third.
move: c range_c; apply Cells.cell_cases; move: b range_b; apply Cells.cell_cases.
by rewrite /mixed.
qed.

lemma transpose_vector_h y x0 o :
  hoare [M.transpose_vector : bytes = y /\ rows = x0 /\ to_uint i = o /\ 0 <= o <= 1536 ==>
    forall p b c, 0 <= p < 1568 => 0 <= b < 8 => 0 <= c < 8 =>
      plane_bit res p b c = if o <= p < o + 32 then plane_bit x0 p c b else plane_bit y p b c].
proof.
proc; while (to_uint i = o /\ 0 <= o <= 1536 /\ 0 <= b /\
  forall p r c, 0 <= p < 1568 => 0 <= r < 8 => 0 <= c < 8 =>
    plane_bit bytes p r c = if r < b /\ o <= p < o + 32 then held x (p - o) r c else plane_bit y p r c).
+ wp; skip => &m /= [#] -> ge0_o le_o ge0_b before ? /=; do 2! (split; first smt());
    move=> p r c range_p range_r range_c.
  by have := before p r c; rewrite /plane_bit /held PlanesBits.store256 1:/#; clear before; smt().
wp; ecall (exchange_h x 4 eVEN_NIBBLES); wp; ecall (exchange_h x 2 eVEN_PAIRS); wp.
ecall (exchange_h x 1 eVEN_BITS); wp.
while (rows = x0 /\ to_uint i = o /\ 0 <= b /\ forall q r c, 0 <= q < 32 => 0 <= r < b => 0 <= c < 8 =>
  held x q r c = plane_bit x0 (o + q) r c).
+ wp; skip => &m /= [#] 2!-> ? before ? /=; split=> [/#|q r c range_q range_r range_c].
  by rewrite held_set // PlanesBits.load256; have := before q r c; clear before; smt().
have [#] bits pairs nibbles : marks_even 1 eVEN_BITS /\ marks_even 2 eVEN_PAIRS /\ marks_even 4 eVEN_NIBBLES.
+ by do! split => //; apply Cells.cell_cases; rewrite /= !W8.of_intwE /int_bit.
wp; skip => &m /= [#] 3!-> ge0_o le_o; rewrite bits pairs nibbles /=;
  split=> [/#|n x ? [_ xE] x1 first_ x2 second x3 third].
split=> [/#|n' bytes ? [#] _ _ _ after p b c range_p range_b range_c];
  rewrite after // (_ : b < n') 1:/# /=.
case (o <= p < o + 32) => // ?; rewrite (three_exchanges _ _ _ _ _ first_ second third) 1:/# //.
by rewrite xE 1,2:/# // /#.
qed.

lemma transpose_planes_ph rows0 :
  phoare [M.transpose_planes : rows = rows0 ==>
    forall p b c, 0 <= p < 1568 => 0 <= b < 8 => 0 <= c < 8 =>
      plane_bit res p b c = plane_bit rows0 p c b] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last first.
+ have ends : islossless M.exchange by proc; while true (8 - b); [move=> z; inline * | ]; auto => /#.
  proc => /=; while true (1568 - to_uint i); last by auto => /> i; apply has_arrived.
  move=> z; wp; call (: true ==> true); last by auto => /> &m /comes_nearer; apply.
  proc; while true (8 - b); first by auto => /#.
  by do 3! (wp; call ends); wp; while true (8 - b); auto => /#.
proc => /=; while (rows = rows0 /\ to_uint i %% 32 = 0 /\ forall p b c,
  0 <= p < 1568 => 0 <= b < 8 => 0 <= c < 8 => p < to_uint i =>
    plane_bit bytes p b c = plane_bit rows0 p c b).
+ wp; ecall (transpose_vector_h bytes rows0 (to_uint i)); skip => &m /= [#] -> ? before /=.
  rewrite counter_below // => ?; have [? _] := W64.to_uint_cmp i{m}; rewrite advance 1:/#.
  split=> [/#|_ y after]; split=> [/#|p b c range_p range_b range_c lt_p]; rewrite after //.
  by have := before p b c; clear before after; smt().
by wp; skip => &m /= ->; split=> [/#|y i]; rewrite counter_below // /#.
qed.
