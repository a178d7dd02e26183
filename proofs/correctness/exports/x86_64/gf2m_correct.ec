(* The exports of gf2m.jazz. *)
require import AllCore List IntDiv Bool Gf2m Bitsliced Gf2m_jazz.
require import Bitsliced_field Lane_moves Bit_rows Row_weights.
from Jasmin require import JModel_x86.

(* ---- The field GF(2^12) ---- *)

lemma gf2m_multiply_add_12_correct h0 f0 g0 :
  phoare [M.gf2m_multiply_add_12 : h = h0 /\ f = f0 /\ g = g0 ==>
    multiplied_added 12 h0 f0 g0 res] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call multiply_ll; auto.
by proc; call (multiply_h 12 true h0 f0 g0); wp; skip => &m /= [#] 3!->; rewrite /supported /multiplied_added.
qed.

lemma gf2m_butterfly_12_correct low0 high0 w0 :
  phoare [M.gf2m_butterfly_12 : low = low0 /\ high = high0 /\ w = w0 ==>
    multiplied_added 12 low0 w0 high0 res.`1 /\ added 12 high0 res.`1 res.`2] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call butterfly_ll; auto.
by proc; call (butterfly_h 12 low0 high0 w0); wp; skip.
qed.

lemma gf2m_transposed_butterfly_12_correct low0 high0 w0 :
  phoare [M.gf2m_transposed_butterfly_12 : low = low0 /\ high = high0 /\ w = w0 ==>
    added 12 low0 high0 res.`1 /\ multiplied_added 12 high0 w0 res.`1 res.`2] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call transposed_butterfly_ll; auto.
by proc; call (transposed_butterfly_h 12 low0 high0 w0); wp; skip.
qed.

lemma gf2m_massey_step_12_correct delta0 theta0 gamma0 k0 next0 head0 :
  phoare [M.gf2m_massey_step_12 :
    delta_0 = delta0 /\ theta = theta0 /\ gamma = gamma0 /\ k = k0 /\ next = next0 /\ head = head0 ==>
    stepped 12 delta0 theta0 gamma0 k0 next0 head0 res] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call massey_step_ll; auto.
by proc; call (massey_step_h 12 delta0 theta0 gamma0 k0 next0 head0); wp; skip => &m /= [#] 6!->;
  split=> // _ [].
qed.

(* ---- The field GF(2^13) ---- *)

lemma gf2m_multiply_add_13_correct h0 f0 g0 :
  phoare [M.gf2m_multiply_add_13 : h = h0 /\ f = f0 /\ g = g0 ==>
    multiplied_added 13 h0 f0 g0 res] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call multiply_ll; auto.
by proc; call (multiply_h 13 true h0 f0 g0); wp; skip => &m /= [#] 3!->; rewrite /supported /multiplied_added.
qed.

lemma gf2m_butterfly_13_correct low0 high0 w0 :
  phoare [M.gf2m_butterfly_13 : low = low0 /\ high = high0 /\ w = w0 ==>
    multiplied_added 13 low0 w0 high0 res.`1 /\ added 13 high0 res.`1 res.`2] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call butterfly_ll; auto.
by proc; call (butterfly_h 13 low0 high0 w0); wp; skip.
qed.

lemma gf2m_transposed_butterfly_13_correct low0 high0 w0 :
  phoare [M.gf2m_transposed_butterfly_13 : low = low0 /\ high = high0 /\ w = w0 ==>
    added 13 low0 high0 res.`1 /\ multiplied_added 13 high0 w0 res.`1 res.`2] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call transposed_butterfly_ll; auto.
by proc; call (transposed_butterfly_h 13 low0 high0 w0); wp; skip.
qed.

lemma gf2m_massey_step_13_correct delta0 theta0 gamma0 k0 next0 head0 :
  phoare [M.gf2m_massey_step_13 :
    delta_0 = delta0 /\ theta = theta0 /\ gamma = gamma0 /\ k = k0 /\ next = next0 /\ head = head0 ==>
    stepped 13 delta0 theta0 gamma0 k0 next0 head0 res] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call massey_step_ll; auto.
by proc; call (massey_step_h 13 delta0 theta0 gamma0 k0 next0 head0); wp; skip => &m /= [#] 6!->;
  split=> // _ [].
qed.

(* ---- Across lanes ---- *)

lemma gf2m_add_moved_correct base0 f0 route0 :
  phoare [M.gf2m_add_moved : base = base0 /\ f = f0 /\ route = route0 ==>
    forall r l, 0 <= r < 16 => 0 <= l < 256 =>
      (row res r).[l] = (row base0 r).[l] ^^ moved route0 (row f0 r) l] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call add_moved_ll; auto.
by proc; call (add_moved_h base0 f0 route0); auto.
qed.

lemma gf2m_spread_correct f0 lane0 :
  phoare [M.gf2m_spread : f = f0 /\ lane = lane0 ==> forall r l, 0 <= r < 16 => 0 <= l < 256 =>
    (row res r).[l] = (row f0 r).[W32.to_uint (only_word lane0) %% 256]] = 1%r.
proof. by proc; call (spread_lane_ph f0 lane0); auto. qed.

lemma gf2m_exchange_correct a0 b0 marks0 distance0 :
  phoare [M.gf2m_exchange :
    a = a0 /\ b = b0 /\ marks = marks0 /\ distance = distance0 /\ swappable marks distance ==>
    forall r, 0 <= r < 16 => swapped (row marks0 r) (W32.to_uint (only_word distance0))
      (row a0 r) (row b0 r) (row res.`1 r) (row res.`2 r)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call exchange_ll; auto.
proc; call (exchange_h a0 b0 marks0 (W32.to_uint (only_word distance0))).
by wp; skip => &m /= [#] 4!-> fits; do! split.
qed.

lemma gf2m_exchange_witness : exists marks distance, swappable marks distance.
proof. by exists witness (BArray4.set32 witness 0 W32.zero); apply swappable_in_place. qed.

lemma gf2m_parities_correct rows0 :
  phoare [M.gf2m_parities : rows = rows0 ==> forall r, 0 <= r < 256 =>
    W64.to_uint (BArray2048.get64 res r) = weight_of (tile_row rows0 r) %% 2] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call parities_ll; auto.
by proc; call (parities_h rows0); auto.
qed.

lemma gf2m_weight_correct bits0 :
  phoare [M.gf2m_weight : bits = bits0 ==> W64.to_uint (BArray8.get64 res 0) = total_of bits0 32] = 1%r.
proof. by proc; call (store_weight_ph bits0); auto. qed.

lemma gf2m_set_bits_correct bits0 positions0 :
  phoare [M.gf2m_set_bits : bits = bits0 /\ positions = positions0 ==>
    forall r l, 0 <= r < 32 => 0 <= l < 256 => (string_row res r).[l] =
      ((string_row bits0 r).[l] \/ listed positions0 32 (256 * r + l))] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call set_bits_ll; auto.
by proc; call (set_bits_h bits0 positions0); auto.
qed.

lemma gf2m_minimum_correct a0 b0 :
  phoare [M.gf2m_minimum : a = a0 /\ b = b0 ==> forall i, 0 <= i < 256 =>
    word_at res.`1 i = min (word_at a0 i) (word_at b0 i) /\
    word_at res.`2 i = if word_at b0 i <= word_at a0 i then 2 ^ 32 - 1 else 0] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call minimum_ll; auto.
by proc; call (minimum_h a0 b0); auto.
qed.

(* ---- In each lane, modulo 2 ---- *)

lemma gf2m_add_masked_correct h0 f0 mask0 :
  phoare [M.gf2m_add_masked : h = h0 /\ f = f0 /\ mask = mask0 ==>
    forall r l, 0 <= r < 16 =>
      (row res r).[l] = (row h0 r).[l] ^^ ((row f0 r).[l] /\ (only_row mask0).[l])] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call add_masked_ll; auto.
by proc; call (add_masked_h h0 f0 mask0); auto.
qed.

lemma gf2m_scan_correct clear0 f0 :
  phoare [M.gf2m_scan : clear_0 = clear0 /\ f = f0 ==> forall r l, 0 <= r <= 16 =>
    (if r < 16 then row res.`1 r else only_row res.`2).[l] =
    ((only_row clear0).[l] /\ forall i, 0 <= i < r => !(row f0 i).[l])] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call scan_ll; auto.
by proc; call (scan_h clear0 f0); auto.
qed.

lemma gf2m_add_to_rows_correct rows0 f0 g0 :
  phoare [M.gf2m_add_to_rows : rows = rows0 /\ f = f0 /\ g = g0 ==>
    forall r l, 0 <= r < 256 => (tile_row res r).[l] =
      (tile_row rows0 r).[l] ^^ ((tile_row f0 r).[l] /\ (only_row g0).[l])] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call add_to_rows_ll; auto.
by proc; call (add_to_rows_h rows0 f0 g0); auto.
qed.

lemma gf2m_sum_rows_correct sum0 f0 g0 :
  phoare [M.gf2m_sum_rows : sum = sum0 /\ f = f0 /\ g = g0 ==> forall l,
    (only_row res).[l] = (only_row sum0).[l] ^^
      odd (ones 256 (fun r => (tile_row f0 r).[l] /\ (tile_row g0 r).[l]))] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call sum_rows_ll; auto.
by proc; call (sum_rows_h sum0 f0 g0); auto.
qed.
