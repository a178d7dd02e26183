(* Facts about spec/layout/Q214Layout.ec, about elements in registers, and about constants. *)
require import AllCore List IntDiv Q214 Lanes.
require export Q214Layout BArray256 BArray480 BArray8192 BArray262144.
require PseudoMersenne.
from Jasmin require import JModel_x86.

abbrev loose = 201326592.                   (* 1.5 radix *)
abbrev two32 = 4294967296.
abbrev two63 = 9223372036854775808.
abbrev two64 = 18446744073709551616.

clone export PseudoMersenne as Radix27 with
  op radix <- 134217728, op count <- 8, op top <- 33554432, op delta_ <- 255,
  op value <- value, op bounded <- bounded
  proof * by done.

clone export Rows as ElementRows with theory A <- BArray256 proof *.
clone export Rows as ColumnRows with theory A <- BArray480 proof *.
clone export Rows as PolyRows with theory A <- BArray8192 proof *.
clone export Rows as VectorRows with theory A <- BArray262144 proof *.

(* ---- Four elements in registers: `limbs x l` are the limbs in lane l ---- *)

op below (limit : int) (x : BArray256.t) : bool =
  forall l, 0 <= l < 4 => bounded 8 limit (limbs x l).

(* ---- The layout as the code meets it: in byte offsets, and in elements of F_q ---- *)

op place (n : int) : int = 256 * (n %/ 8) + 4 * (n %% 8).

lemma entry_word f n k : entry f n k = PolyRows.word f (place n + 32 * k).
proof. by rewrite /entry /PolyRows.word /position /place /=; do 2! congr; ring. qed.

(* The element that eight limbs stand for. *)
op [smt_opaque] fq (x : int -> int) : zmod = inzmod (value 8 x).

lemma poly_of_fq f : poly_of f = mkseq (fun n => fq (entry f n)) 256.
proof. by rewrite /poly_of /fq. qed.

lemma q_literal : q = 26328072917139296674479506920917608079723773850137277813577744129.
proof. by rewrite /q. qed.

lemma value8 (x : limbs) :
  value 8 x = x 0 + radix * (x 1 + radix * (x 2 + radix * (x 3 + radix * (x 4 + radix * (x 5
              + radix * (x 6 + radix * x 7)))))).
proof.
rewrite (valueS 7) // (valueS 6) // (valueS 5) // (valueS 4) // (valueS 3) // (valueS 2) //.
by rewrite (valueS 1) // (valueS 0) // value0; ring.
qed.

lemma fq_congruent (x : limbs) v m : value 8 x = v + m * q => fq x = inzmod v.
proof. by rewrite /fq -eq_inzmod => ->; rewrite addzC modzMDl. qed.

lemma eq_fq (x y : limbs) : (forall k, 0 <= k < 8 => x k = y k) => fq x = fq y.
proof. by move=> /eq_value; rewrite /fq => ->. qed.

lemma asint_fq x : is_canonical x => asint (fq x) = value 8 x.
proof. by case=> /value_ge0 x_ge0 x_lt; rewrite /fq inzmodK modz_small /#. qed.

lemma eq_canonical (x y : limbs) :
  (forall k, 0 <= k < 8 => x k = y k) => is_canonical y => is_canonical x.
proof. by move=> ^ same /eq_value; rewrite /is_canonical => -> /#. qed.

lemma canonical_below f : canonical_poly f => entries_below radix f.
proof. by move=> hf n /hf []. qed.

lemma size_poly_of f : size (poly_of f) = 256.
proof. by rewrite size_mkseq. qed.

lemma poly_ofE f n : 0 <= n < 256 => (poly_of f).[n] = fq (entry f n).
proof. by move=> hn; rewrite /FqPolys."_.[_]" nth_mkseq. qed.

lemma element_entry v j n k : 0 <= n < 256 => 0 <= k < 8 =>
  entry (element v j) n k = word v (8192 * j + place n + 32 * k).
proof.
move=> hn hk; rewrite entry_word /PolyRows.word /VectorRows.word; congr.
apply W4u8.wordP => i hi.
by rewrite BArray8192.get32d_byte // BArray262144.get32d_byte // BArray8192.initiE /#.
qed.

(* ---- The zero polynomial and vector meet every precondition ---- *)

op zero_vector : BArray262144.t = BArray262144.init (fun _ => W8.zero).

lemma canonical_zero_poly : canonical_poly zero_poly.
proof.
suff zero : forall n k, entry zero_poly n k = 0 by move=> n _; smt(value8 q_literal).
move=> n k; rewrite entry_word /PolyRows.word -W32.to_uint0; congr; apply W4u8.wordP => i hi.
by rewrite BArray8192.get32d_byte // W4u8.get_zero BArray8192.initE.
qed.

lemma zero_vector_below : vector_below radix zero_vector.
proof.
move=> j _; suff -> : element zero_vector j = zero_poly.
+ by apply/canonical_below/canonical_zero_poly.
by apply BArray8192.ext_eq => i hi; rewrite !BArray8192.initiE //= BArray262144.initE.
qed.

(* ---- Constants ---- *)

(* The same value in all four lanes. *)
op splat (v : int) : W256.t = W256.of_int (v * (1 + two64 * (1 + two64 * (1 + two64)))).

lemma lane_splat v w l : 0 <= v < two64 => w = splat v => 0 <= l < 4 => lane w l = v.
proof.
move=> hv -> hl; rewrite lane_of_int //; pose n := v * _.
have [E0 E1] : n %% two64 = v /\ n %/ two64 = v * (1 + two64 * (1 + two64)) by smt().
have E2 : n %/ two64 %/ two64 = v * (1 + two64) by rewrite E1 /#.
have E3 : n %/ two64 %/ two64 %/ two64 = v by rewrite E2 /#.
move: E2 E3; rewrite -!divz_mul //= => E2 E3.
by move: l hl; apply lane_cases; rewrite /= E0 E1 E2 E3; do split; smt().
qed.

(* Eight rows hold the limbs x in every lane. *)
lemma limbs_constant (x : limbs) (t : BArray256.t) l k :
  t = BArray256.of_list256 (map (fun k => splat (x k)) (iotared 0 8)) => 0 <= x k < two64 =>
  0 <= l < 4 => 0 <= k < 8 => limbs t l k = x k.
proof.
move=> -> hx hl hk; rewrite -ElementRows.limbsE BArray256.get256_of_list256 1:// iotaredE.
by rewrite (nth_map 0) 1:size_iota // nth_iota //= (lane_splat (x k)).
qed.

(* x holds the digits of v in every lane. *)
op holds (v : int) (x : BArray256.t) : bool =
  forall l k, 0 <= l < 4 => 0 <= k < 8 => limbs x l k = digit v k.

lemma holds_digits v t :
  t = BArray256.of_list256 (map (fun k => splat (digit v k)) (iotared 0 8)) => holds v t.
proof. by move=> tE l k hl hk; apply (limbs_constant (digit v)) => // /#. qed.

lemma holds_below v x : holds v x => below radix x.
proof. by move=> hx l hl k hk; rewrite hx // /digit /#. qed.

lemma holds_value v x l : holds v x => 0 <= v < radix ^ 8 => 0 <= l < 4 => value 8 (limbs x l) = v.
proof.
move=> hx hv hl; rewrite (eq_value 8 _ (digit v)) 1:/#.
by rewrite value_digits // pmod_small.
qed.

(* ---- Loop counters ---- *)

(* A 64-bit loop counter, as the integer that it holds. *)
lemma counter_ult n limit : 0 <= n < two64 => 0 <= limit < two64 =>
  (W64.of_int n \ult W64.of_int limit) = (n < limit).
proof. by move=> n_range limit_range; rewrite ultE !W64.to_uint_small. qed.

(* The variant of a loop on a 64-bit counter. *)
lemma counts_up (n : W64.t) step limit : n \ult W64.of_int limit => 0 < step <= 8192 =>
  0 <= limit <= 8192 => limit - to_uint (n + W64.of_int step) < limit - to_uint n.
proof. by have := W64.to_uint_cmp n; rewrite ultE to_uintD !of_uintK /= /#. qed.

lemma counted (n : W64.t) limit :
  0 <= limit <= 8192 => limit - to_uint n <= 0 => !(n \ult W64.of_int limit).
proof. by rewrite ultE of_uintK /= /#. qed.
