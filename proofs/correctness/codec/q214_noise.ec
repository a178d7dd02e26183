(* codec/q214_noise.jinc. *)
require import AllCore List IntDiv Bytes Q214 Swoosh Lanes Q214Arrays.
require import Q214_jazz Q214_polynomial BArray64.
from Jasmin require import JModel_x86.

lemma q_minus_one : holds (q - 1) q_MINUS_ONE.
proof. by apply holds_digits; rewrite q_literal /splat /digit. qed.

(* Bits 6 and 7 of lane l are bits 2l and 2l + 1 of the byte. *)
lemma spread_bit (byte : W8.t) i l : 0 <= i < 2 => 0 <= l < 4 =>
  lane ((VPMULU_256 (VPBROADCAST_4u64 (zeroextu64 byte)) pAIR_SPREAD
         \vshr64u256 W128.of_int (6 + i)) `&` lOWEST_BIT) l = b2i byte.[2 * l + i].
proof.
move=> hi hl; rewrite (lane_mask 1) //; first by rewrite (lane_splat 1).
rewrite lane_shr // 1:/# lane_mul // lane_broadcast // W8u8.to_uint_zeroextu64 lane_of_int //.
have /= := W8.to_uint_cmp byte; rewrite W8.b2i_get 1:/#; move: (W8.to_uint byte) => v hv.
rewrite (pmod_small v) 1:/#; move: l hl; apply lane_cases.
by have [] -> /= : i = 0 \/ i = 1; smt().
qed.

lemma ternary_h b :
  hoare [M.ternary : byte = b ==> forall l, 0 <= l < 4 =>
    is_canonical (limbs res l) /\ fq (limbs res l) = inzmod (b2i b.[2 * l] - b2i b.[2 * l + 1])].
proof.
(* At most one of plus and minus is 1, so the limbs are the digits of 0, 1 or q - 1. *)
proc; seq 12 : (forall l, 0 <= l < 4 =>
  lane plus l = b2i (b.[2 * l] /\ !b.[2 * l + 1]) /\
    lane minus l = b2i (!b.[2 * l] /\ b.[2 * l + 1])).
+ wp; skip => &m -> /= l hl; rewrite !lane_sub // lane_mul //.
  rewrite (spread_bit b 0) // (spread_bit b 1) // addz0.
  by case: b.[2 * l]; case: b.[2 * l + 1].
wp; while (#pre /\ 0 <= k <= 8 /\
  forall l i, 0 <= l < 4 => 0 <= i < k => limbs x l i = lane minus l * digit (q - 1) i).
+ wp; skip => &m [#] signs k_ge0 k_le inv ?; do! (split; first smt()); move=> l i hl hi.
  rewrite ElementRows.limbs_set 1,2:/#; case: (i = k{m}) => [->|/#].
  by have [_ minusE] := signs l hl; rewrite lane_mul // ElementRows.limbsE q_minus_one //= /#.
wp; skip => &m signs; split=> [/#|k x ? [#] _ k_ge0 k_le inv y l hl].
pose v := if b.[2 * l] then b2i (!b.[2 * l + 1]) else b2i b.[2 * l + 1] * (q - 1).
have yE : forall i, 0 <= i < 8 => limbs y l i = digit v i.
+ move=> i hi; rewrite /y ElementRows.limbs_set // lane_add // ElementRows.limbsE !inv // 1,2:/#.
  have [-> ->] := signs l hl; rewrite /v.
  have : i \in iotared 0 8 by rewrite iotaredE mem_iota /#.
  by clear hi; move: i; apply/List.allP; rewrite q_literal /digit; case: b.[2 * l];
    case: b.[2 * l + 1].
have hv : 0 <= v < q by rewrite /v q_literal /#.
have valueE : value 8 (limbs y l) = v.
+ by rewrite (eq_value 8 _ _ yE) value_digits // pmod_small //=; move: hv; rewrite q_literal /#.
split; first by split=> [i hi|]; [rewrite yE // /digit /# | rewrite valueE /#].
apply (fq_congruent _ _ (b2i (!b.[2 * l] /\ b.[2 * l + 1]))).
by rewrite valueE /v; case: b.[2 * l]; case: b.[2 * l + 1]; rewrite /b2i /= /#.
qed.

lemma poly_noise_ll : islossless M.poly_noise.
proof.
proc; while true (64 - to_uint i); last by auto => /=; smt(counted).
move=> z; wp; call store_quad_ll; wp; call (: true); first by wp; while true (8 - k); auto => /#.
by auto => /=; smt(counts_up).
qed.

lemma poly_noise_p bytes0 :
  phoare [M.poly_noise : bytes = bytes0 ==>
    canonical_poly res /\ poly_of res = noise (BArray64.to_list bytes0)] = 1%r.
proof.
pose s := BArray64.to_list bytes0.
pose sample t := inzmod (b2i (bit s (2 * t)) - b2i (bit s (2 * t + 1))).
conseq poly_noise_ll (: _ ==> canonical_poly res /\ poly_of res = noise s) => //.
proc => /=; while (bytes = bytes0 /\ exists j, i = W64.of_int j /\ 0 <= j <= 64 /\
  forall t, 0 <= t < 4 * j => is_canonical (entry f t) /\ fq (entry f t) = sample t); last first.
+ wp; skip => &m -> /=; split=> [|f i exit_ [j] [#] iE j_ge0 j_le inv]; first by exists 0 => /#.
  move: exit_; rewrite iE counter_ult 1:/# // => ?; split=> [t /#|].
  by rewrite poly_of_fq /noise; apply eq_in_mkseq => t ht; have [] := inv t _ => // /#.
elim* => j; wp; ecall (store_quad_h f (4 * j) x); wp; ecall (ternary_h byte); wp.
skip => &m [#] 2!-> j_ge0 j_le inv; rewrite /= counter_ult 1:/# // W64.to_uint_small 1:/# => ? x hx.
split=> [|_ g gE].
+ by do! (split; first smt()); move=> l /hx [[small _] _] k /small /#.
exists (j + 1); split=> //; split=> [/#|t ht]; case: (t < 4 * j) => ?.
+ have [? <-] := inv t _; first smt().
  have same : forall k, 0 <= k < 8 => entry g t k = entry f{m} t k by move=> k hk; rewrite gE /#.
  by rewrite (eq_fq _ _ same) (eq_canonical _ _ same).
have same : forall k, 0 <= k < 8 => entry g t k = limbs x (t - 4 * j) k.
+ by move=> k hk; rewrite gE 1,2:/# ifT 1:/#.
have [canon xE] := hx (t - 4 * j) _; first smt().
rewrite (eq_fq _ _ same) (eq_canonical _ _ same) //= xE /sample /bit /s !BArray64.get_to_list.
have [#] -> -> -> -> // : 2 * t %/ 8 = j /\ (2 * t + 1) %/ 8 = j /\
  2 * t %% 8 = 2 * (t - 4 * j) /\ (2 * t + 1) %% 8 = 2 * (t - 4 * j) + 1 by smt().
qed.
