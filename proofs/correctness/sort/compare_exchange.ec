(* sort/compare_exchange.jinc. *)
require import AllCore List IntDiv Lanes Cells Bitonic BitonicCombs Sort_jazz BArray256.
from Jasmin require import JModel_x86.

lemma cell_max a b i : 0 <= i < 8 => cell (VPMAXU_8u32 a b) i = max (cell a i) (cell b i).
proof. by move=> hi; rewrite /cell /VPMAXU_8u32 W8u32.map2bE //= (fun_if W32.to_uint). qed.

lemma cell_blend a b mask c : 0 <= c < 8 =>
  cell (VPBLEND_8u32 a b mask) c = if mask.[c] then cell b c else cell a c.
proof. by move: c; apply cell_cases; rewrite /cell /VPBLENDD_256 /= /#. qed.

(* Column c of register k. *)
op [opaque smt_opaque] held (x : BArray256.t) (k c : int) : int = cell (BArray256.get256 x k) c.

lemma heldE x k c : cell (BArray256.get256 x k) c = held x k c.
proof. by rewrite /held. qed.

lemma held_set x i w k c : 0 <= i < 8 =>
  held (BArray256.set256 x i w) k c = if k = i then cell w c else held x k c.
proof. by move=> ?; rewrite /held BArray256.get_set256E /#. qed.

lemma partners h e m k : fits_registers h => fits_registers e => e <= h => 0 <= k < 2 * h =>
  let other = partner e m k in
  0 <= other < 2 * h /\ partner e m other = k /\ lower e other = ! lower e k /\
  (lower e k => k < other /\ other = k + e + b2i m * (e - 1 - 2 * (k %% (2 * e)))).
proof. by case=> [|[]] -> [|[]] ->; case m => _; rewrite /partner /mate /lower /b2i /= /#. qed.

lemma exchange_h x h e m :
  hoare [M.exchange : rows = x /\ count = 2 * h /\ d = e /\ mirrored = b2i m /\
    fits_registers h /\ fits_registers e /\ e <= h ==> forall k c, 0 <= k < 2 * h => 0 <= c < 8 =>
      held res k c = keep (lower e k) (held x k c) (held x (partner e m k) c)].
proof.
proc; while (inc = 2 * h /\ d = e /\ mirrored = b2i m /\ fits_registers h /\ fits_registers e /\ e <= h /\
  0 <= k /\ forall j c, 0 <= j < 2 * h => 0 <= c < 8 => held rows j c =
    if min j (partner e m j) < k then keep (lower e j) (held x j c) (held x (partner e m j) c)
    else held x j c).
+ wp; skip => &m [#] 3!-> small_h small_e le_e ? rowsE ?; rewrite small_h small_e le_e -/(lower e k{m}) /=.
  have ? : h <= 4 by case: small_h => [|[]] ->.
  have /= [#] ge0_other lt_other mutual opposite here := partners h e m k{m} small_h small_e le_e _; first done.
  case (lower e k{m}) => [^ is_lower /here [? <-]|?]; (split; first smt()); move=> j c range_j ?;
    have /= [#] ge0_mate lt_mate mutual_j opposite_j lower_j := partners h e m j small_h small_e le_e range_j.
  - rewrite !held_set 1,2:/# cell_min // cell_max // !heldE !rowsE //; clear rowsE here.
    smt().
  by rewrite rowsE //; have := partners h e m (partner e m k{m}); clear rowsE; smt().
wp; skip => &m /= [#] 4!-> small_h small_e le_e; rewrite small_h small_e le_e /=.
split=> [j c range_j _|k rows ? [_ rowsE] j c range_j range_c];
  last by rewrite rowsE // ifT 1:/#.
by have /= [#] ? _ _ _ _ := partners h e m j small_h small_e le_e range_j; rewrite ifF 1:/#.
qed.

lemma exchange_ll : islossless M.exchange.
proof. by proc; while true (inc - k); auto => /#. qed.
