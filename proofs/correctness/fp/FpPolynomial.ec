(* fp/polynomial.jinc: moving entries between memory and lanes, and the export q214_add. *)
require import AllCore List IntDiv Ring214 Lanes Q214 Q214Facts.
require import Q214_jazz Ring214Termination FpLimbs FpReduction.
from Jasmin require import JModel_x86.

lemma offset_of_h n0 :
  hoare [M.offset_of : n = W64.of_int n0 /\ 0 <= n0 < 256 ==> res = W64.of_int (place n0)].
proof.
proc; wp; skip => &m [-> hn]; rewrite /(`>>`) /= W64.shrDP // (W64.and_mod 3) // W64.of_uintK /=.
by congr; rewrite /Ring214Layout.place /#.
qed.

lemma to_uint_row n k : 0 <= n < 256 => 0 <= k < 8 =>
  to_uint (W64.of_int (place n) + W64.of_int (32 * k)) = place n + 32 * k.
proof. by move=> ??; rewrite -W64.of_intD W64.to_uint_small /= /#. qed.

lemma load_quad_h f0 n0 :
  hoare [M.load_quad : f = f0 /\ n = W64.of_int n0 /\ 0 <= n0 < 256 /\ n0 %% 4 = 0 ==>
    forall l k, 0 <= l < 4 => 0 <= k < 8 => limbs res l k = entry f0 (n0 + l) k].
proof.
proc => /=; while (#pre /\ offset = W64.of_int (place n0) /\ 0 <= k <= 8 /\
  forall l i, 0 <= l < 4 => 0 <= i < k => limbs x l i = entry f0 (n0 + l) i).
+ wp; skip => &m [#] 2!-> ??? -> ?? inv ?; do! (split; first smt()).
  move=> l i hl hi; rewrite ElementRows.limbs_set 1,2:/#; case: (i = k{m}) => [->|/#].
  by rewrite lane_widen // to_uint_row 1,2:/# PolyRows.word_get128 // /entry; congr => /#.
by wp; call (offset_of_h n0); auto => /#.
qed.

lemma low_halves w l : 0 <= l < 4 =>
  W32.to_uint (truncateu128 (VPERMD lOW_HALVES_FIRST w) \bits32 l) = lane w l %% two32.
proof.
move=> hl; rewrite -(cell_even w l) /cell; congr.
rewrite (_ : forall v, truncateu128 v = v \bits128 0).
+ by move=> v; rewrite W2u128.bits128_div.
rewrite W256_bits128_bits32 // /VPERMD W8u32.mapbE 1:/# /permd W8u32.of_int_bits32_div 1:/#.
by congr; move: l hl; apply lane_cases.
qed.

lemma store_quad_h f0 n0 x0 :
  hoare [M.store_quad : f = f0 /\ n = W64.of_int n0 /\ x = x0 /\ 0 <= n0 < 256 /\ n0 %% 4 = 0 /\
                        below two32 x ==>
    forall m k, 0 <= m < 256 => 0 <= k < 8 =>
      entry res m k = if n0 <= m < n0 + 4 then limbs x0 (m - n0) k else entry f0 m k].
proof.
proc; while (x = x0 /\ 0 <= n0 < 256 /\ n0 %% 4 = 0 /\ below two32 x /\ order = lOW_HALVES_FIRST /\
  offset = W64.of_int (place n0) /\ 0 <= k <= 8 /\ forall m i, 0 <= m < 256 => 0 <= i < 8 =>
  entry f m i = if n0 <= m < n0 + 4 /\ i < k then limbs x0 (m - n0) i else entry f0 m i).
+ wp; skip => &h [#] -> ??? hx 2!-> ?? inv ?; do! (split; first smt()).
  move=> m i hm hi; rewrite to_uint_row 1,2:/# {1}/entry PolyRows.word_set128 1,2:/#.
  have -> : (place n0 + 32 * k{h} <= place m + 32 * i < place n0 + 32 * k{h} + 16)
            = (n0 <= m < n0 + 4 /\ i = k{h}) by smt().
  case: (n0 <= m < n0 + 4 /\ i = k{h}) => [[? ->]|?]; last by have := inv m i hm hi; smt().
  rewrite (_ : (_ - _) %/ 4 = m - n0) 1:/# low_halves 1:/# ElementRows.limbsE.
  by have := hx (m - n0) _ k{h}; smt().
by wp; call (offset_of_h n0); auto => /#.
qed.

(* A row of a tile holds entries n + 2l and n + 2l + 1 in lane l. *)
lemma lane_row (f : BArray8192.t) n k l : n %% 8 = 0 => 0 <= l < 4 =>
  lane (BArray8192.get256d f (place n + 32 * k)) l
  = entry f (n + 2 * l) k + two32 * entry f (n + 2 * l + 1) k.
proof.
move=> ??; rewrite lane_cells !PolyRows.word_get256 1,2:/# /entry /=.
by congr; [congr | congr; congr]; smt().
qed.

lemma entry_range f n k : 0 <= entry f n k < two32.
proof. by have /= := PolyRows.word_range f (place n + 32 * k). qed.

(* `odd_` is 0 for the even entries, and 1 for the odd ones. *)
lemma load_alternate_h f0 n0 odd_ :
  hoare [M.load_alternate : f = f0 /\ n = W64.of_int n0 /\ parity = 32 * odd_ /\ 0 <= odd_ < 2 /\
                            0 <= n0 < 256 /\ n0 %% 8 = 0 ==>
    forall l k, 0 <= l < 4 => 0 <= k < 8 => limbs res l k = entry f0 (n0 + 2 * l + odd_) k].
proof.
proc => /=; while (#pre /\ offset = W64.of_int (place n0) /\ 0 <= k <= 8 /\
  forall l i, 0 <= l < 4 => 0 <= i < k => limbs x l i = entry f0 (n0 + 2 * l + odd_) i).
+ wp; skip => &m [#] 3!-> ????? -> ?? inv ?; do! (split; first smt()).
  move=> l i hl hi; rewrite ElementRows.limbs_set 1,2:/#; case: (i = k{m}) => [->|/#].
  rewrite (lane_mask 32) //; first by rewrite (lane_splat (two32 - 1)).
  rewrite lane_shr // 1:/# to_uint_row 1,2:/# lane_row //.
  have := entry_range f0 (n0 + 2 * l) k{m}; have := entry_range f0 (n0 + 2 * l + 1) k{m}.
  by have [] -> /= : odd_ = 0 \/ odd_ = 1; smt().
by wp; call (offset_of_h n0); auto => /#.
qed.

lemma store_pairs_h f0 n0 even0 odd0 :
  hoare [M.store_pairs : f = f0 /\ n = W64.of_int n0 /\ even = even0 /\ odd = odd0 /\
                         0 <= n0 < 256 /\ n0 %% 8 = 0 /\ below two32 even /\ below two32 odd ==>
    forall m k, 0 <= m < 256 => 0 <= k < 8 =>
      entry res m k = if n0 <= m < n0 + 8
                      then limbs (if m %% 2 = 0 then even0 else odd0) ((m - n0) %/ 2) k
                      else entry f0 m k].
proof.
proc; while (even = even0 /\ odd = odd0 /\ 0 <= n0 < 256 /\ n0 %% 8 = 0 /\ below two32 even /\
  below two32 odd /\ offset = W64.of_int (place n0) /\ 0 <= k <= 8 /\
  forall m i, 0 <= m < 256 => 0 <= i < 8 =>
    entry f m i = if n0 <= m < n0 + 8 /\ i < k
                  then limbs (if m %% 2 = 0 then even0 else odd0) ((m - n0) %/ 2) i
                  else entry f0 m i).
+ wp; skip => &h [#] 2!-> ??? he ho -> ?? inv ?; do! (split; first smt()).
  move=> m i hm hi; rewrite to_uint_row 1,2:/# {1}/entry PolyRows.word_set256 1,2:/#.
  have -> : (place n0 + 32 * k{h} <= place m + 32 * i < place n0 + 32 * k{h} + 32)
            = (n0 <= m < n0 + 8 /\ i = k{h}) by smt().
  case: (n0 <= m < n0 + 8 /\ i = k{h}) => [[? ->]|?]; last by have := inv m i hm hi; smt().
  pose l := (m - n0) %/ 2; have hl : 0 <= l < 4 by smt().
  rewrite (_ : (_ - _) %/ 4 = 2 * l + m %% 2) 1:/#; have := he l hl k{h}; have := ho l hl k{h}.
  have [] -> /= : m %% 2 = 0 \/ m %% 2 = 1 by smt().
  - by rewrite cell_even lane_add // lane_shl // !ElementRows.limbsE /= /#.
  by rewrite cell_odd lane_add // lane_shl // !ElementRows.limbsE /= /#.
by wp; call (offset_of_h n0); auto => /#.
qed.

(* A 64-bit loop counter, as the integer that it holds. *)
lemma counter_ult n limit : 0 <= n < two64 => 0 <= limit < two64 =>
  (W64.of_int n \ult W64.of_int limit) = (n < limit).
proof. by move=> ??; rewrite ultE !W64.to_uint_small. qed.

lemma normalize_h f0 :
  hoare [M.normalize : f = f0 ==> canonical_poly res /\ poly_of res = poly_of f0].
proof.
proc; while (exists i, n = W64.of_int i /\ 0 <= i <= 256 /\ i %% 4 = 0 /\ forall m, 0 <= m < 256 =>
  fq (entry f m) = fq (entry f0 m) /\ (m < i => is_canonical (entry f m))).
+ elim* => i; wp; ecall (store_quad_h f i x); ecall (canonical_fq x); ecall (load_quad_h f i).
  skip => &h [#] -> ??? inv; rewrite counter_ult 1:/# // => ?; split=> [/#|_ x xE].
  split=> [|_ y hy]; first by split=> // l hl k hk; rewrite xE // entry_range.
  split=> [/#|_ g gE]; exists (i + 4); do 3! (split; first by [] || smt()).
  move=> m hm; case: (i <= m < i + 4) => inside.
  - have [canon fqE] := hy (m - i) _; first smt().
    rewrite (eq_fq _ (limbs y (m - i))) 1:/# fqE (eq_fq _ (entry f{h} m)) 1:/#.
    by split=> [/#|_]; apply (eq_canonical _ (limbs y (m - i))) => /#.
  rewrite (eq_fq _ (entry f{h} m)) 1:/#; split=> [/#|?].
  by apply (eq_canonical _ (entry f{h} m)) => /#.
wp; skip => &h ->; split=> [|g n + [i] [#] nE ??? inv]; first by exists 0 => /#.
rewrite nE counter_ult 1:/# // => ?; split=> [/#|].
by apply eq_in_mkseq => /#.
qed.

lemma q214_add_correct f0 g0 :
  phoare [M.q214_add : f = f0 /\ g = g0 /\ entries_below radix f /\ entries_below radix g ==>
    canonical_poly res /\ poly_of res = add (poly_of f0) (poly_of g0)] = 1%r.
proof.
conseq q214_add_ll
  (: _ ==> canonical_poly res /\ poly_of res = add (poly_of f0) (poly_of g0)) => //.
proc => /=; ecall (normalize_h f).
while (g = g0 /\ exists i, offset = W64.of_int i /\ 0 <= i <= 8192 /\ i %% 32 = 0 /\
  forall p, 0 <= p => p %% 4 = 0 =>
    word f p = if p < i then (word f0 p + word g0 p) %% two32 else word f0 p).
+ wp; skip => &h [#] -> [i] [#] -> ??? inv; rewrite /= counter_ult 1:/# // => ?.
  exists (i + 32); do 3! (split; first by [] || smt()).
  move=> p ??; rewrite W64.to_uint_small 1:/# PolyRows.word_set256 1,2:/#.
  case: (i <= p < i + 32) => [?|/#]; rewrite cell_add 1:/# !PolyRows.word_get256 1,2:/#.
  by rewrite (_ : i + _ = p) 1:/# inv //= /#.
wp; skip => &h [#] 2!-> hf hg /=; split=> [|f offset exit_ [i] [#] iE ??? inv].
+ by exists 0 => /#.
move: exit_; rewrite iE counter_ult 1:/# // => ? r [-> ->] /=.
rewrite /Rq.add {1}/poly_of; apply eq_in_mkseq => n hn /=.
rewrite !poly_ofE // /fq -inzmodD; congr; apply value_add => k hk.
by have := hf n hn k hk; have := hg n hn k hk; rewrite /entry inv /#.
qed.

lemma q214_add_witness : exists f g, entries_below radix f /\ entries_below radix g.
proof. by exists zero_poly zero_poly; rewrite canonical_below // canonical_zero_poly. qed.
