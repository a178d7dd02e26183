(* The routines of fp/, seen as arithmetic on four elements of F_q. Only a bound on the limbs
   remains of their representation. *)
require import AllCore List IntDiv Ring214 Ring214Theory Lanes Q214 Q214Facts.
require import Q214_jazz FpLimbs FpReduction FpPolynomial.
from Jasmin require import JModel_x86.

(* Lane l of x stands for X (n + l). *)
op [opaque] quad (limit : int) (X : int -> zmod) (n : int) (x : BArray256.t) : bool =
  below limit x /\ forall l, 0 <= l < 4 => fq (limbs x l) = X (n + l).

(* Entry m of f stands for X m, for each m in the set. *)
op [opaque] entries (limit : int) (X : int -> zmod) (set : int -> bool) (f : BArray8192.t) : bool =
  forall m, 0 <= m < 256 => set m => bounded 8 limit (entry f m) /\ fq (entry f m) = X m.

lemma quad_below a b X n x : quad a X n x => a <= b => below b x.
proof. by rewrite /quad => -[hx _] ? l hl k hk; have := hx l hl k hk; smt(). qed.

lemma entries_weaken a b (X Y : int -> zmod) (set subset : int -> bool) f : entries a X set f =>
  a <= b => (forall m, 0 <= m < 256 => subset m => set m /\ X m = Y m) => entries b Y subset f.
proof. by rewrite /entries /#. qed.

lemma entries_none limit X (set : int -> bool) f :
  (forall m, 0 <= m < 256 => !set m) => entries limit X set f.
proof. by rewrite /entries /#. qed.

lemma entries_poly_of limit f :
  entries_below limit f => entries limit (fun m => (poly_of f).[m]) predT f.
proof. by rewrite /entries => hf m hm _ /=; rewrite poly_ofE //= &(hf). qed.

lemma poly_of_entries limit X f (p : poly) : entries limit X predT f => size p = 256 =>
  (forall m, 0 <= m < 256 => X m = p.[m]) => poly_of f = p.
proof.
rewrite /entries => hf ? pE; apply (poly_eq 256); rewrite ?size_poly_of // => m hm.
by have [_] := hf m hm _ => //; rewrite -poly_ofE // pE.
qed.

lemma copied_limbs limit (x y : limbs) : (forall k, 0 <= k < 8 => x k = y k) =>
  bounded 8 limit y => bounded 8 limit x /\ fq x = fq y.
proof. by move=> ^ /eq_fq -> /#. qed.

(* ---- Arithmetic ---- *)

lemma spill_quad a X n0 : hoare [M.spill : quad a X n0 x ==> quad a X n0 res].
proof. by exlim x => x0; conseq (spill_h x0). qed.

lemma add_quad a b X Y n0 :
  hoare [M.add : quad a X n0 x /\ quad b Y n0 y /\ a + b <= two64 ==>
    quad (a + b) (fun i => X i + Y i) n0 res].
proof. by exlim x, y => x0 y0; conseq (add_fq x0 y0 a b); rewrite /quad; smt(). qed.

lemma subtract_quad a X Y n0 :
  hoare [M.subtract : quad a X n0 x /\ quad loose Y n0 y /\ a <= two63 ==>
    quad (a + 2 * radix) (fun i => X i - Y i) n0 res].
proof. by exlim x, y => x0 y0; conseq (subtract_fq x0 y0 a); rewrite /quad; smt(). qed.

lemma multiply_quad a X Y n0 :
  hoare [M.multiply : quad a X n0 x /\ quad radix Y n0 y /\ a <= two32 ==>
    quad loose (fun i => X i * Y i) n0 res].
proof. by exlim x, y => x0 y0; conseq (multiply_fq x0 y0); rewrite /quad; smt(). qed.

lemma loosen_quad a X n0 :
  hoare [M.loosen : quad a X n0 x /\ a <= two63 ==> quad loose X n0 res].
proof. by exlim x => x0; conseq (loosen_fq x0); rewrite /quad; smt(). qed.

(* ---- Memory, as butterflies n0 to n0 + 3 see it: in two halves, or in pairs ---- *)

lemma load_quad_entries limit X base n0 :
  hoare [M.load_quad : entries limit X predT f /\ n = W64.of_int (n0 + base) /\
                       0 <= n0 < 128 /\ n0 %% 4 = 0 /\ (base = 0 \/ base = 128) ==>
    quad limit (fun i => X (i + base)) n0 res].
proof.
exlim f => f0; conseq (load_quad_h f0 (n0 + base)); first smt().
rewrite /entries /quad => &m [#] <- hf _ ???? x xE /=.
suff : forall l, 0 <= l < 4 => bounded 8 limit (limbs x l) /\ fq (limbs x l) = X (n0 + l + base).
+ smt().
move=> l hl; have [small <-] := hf (n0 + l + base) _ _; 1,2: smt().
by apply copied_limbs => // k hk; rewrite xE // addzAC.
qed.

lemma load_alternate_entries limit X odd_ n0 :
  hoare [M.load_alternate : entries limit X predT f /\ n = W64.of_int (2 * n0) /\
                            parity = 32 * odd_ /\ 0 <= odd_ < 2 /\ 0 <= n0 < 128 /\ n0 %% 4 = 0 ==>
    quad limit (fun i => X (2 * i + odd_)) n0 res].
proof.
exlim f => f0; conseq (load_alternate_h f0 (2 * n0) odd_); first smt().
rewrite /entries /quad => &m [#] <- hf _ _ ????? x xE /=.
suff : forall l, 0 <= l < 4 =>
  bounded 8 limit (limbs x l) /\ fq (limbs x l) = X (2 * (n0 + l) + odd_) by smt().
move=> l hl; have [small <-] := hf (2 * (n0 + l) + odd_) _ _; 1,2: smt().
by apply copied_limbs => // k hk; rewrite xE // mulzDr.
qed.

lemma store_quad_entries limit X Y set base n0 :
  hoare [M.store_quad : entries limit Y set f /\ quad limit X n0 x /\ limit <= two32 /\
                        n = W64.of_int (n0 + base) /\
                        0 <= n0 < 128 /\ n0 %% 4 = 0 /\ (base = 0 \/ base = 128) /\
                        (forall i, 0 <= i < 128 => Y (i + base) = X i) ==>
    entries limit Y (fun m => set m \/ n0 + base <= m < n0 + base + 4) res].
proof.
exlim f, x => f0 x0; conseq (store_quad_h f0 (n0 + base) x0).
+ by move=> &h [#] 2!<- _ /(quad_below _ two32) hx /hx -> -> ???? _ /#.
rewrite /entries /quad => &h [#] 2!<- hf hx xE _ _ ???? YE g gE m hm /=.
case: (n0 + base <= m < n0 + base + 4) => /= [inside|outside /(hf m hm) [small <-]].
+ have -> : Y m = fq (limbs x0 (m - (n0 + base))) by rewrite xE 1:/# -YE /#.
  by apply copied_limbs => [k hk|]; [rewrite gE // inside | apply hx => /#].
by apply copied_limbs => // k hk; rewrite gE // outside.
qed.

lemma store_pairs_entries limit a b Even Odd Y n0 :
  hoare [M.store_pairs : entries limit Y (fun m => m < 2 * n0) f /\
                         quad a Even n0 even /\ quad b Odd n0 odd /\
                         a <= limit /\ b <= limit <= two32 /\
                         n = W64.of_int (2 * n0) /\ 0 <= n0 < 128 /\ n0 %% 4 = 0 /\
                         (forall i, 0 <= i < 128 => Y (2 * i) = Even i /\ Y (2 * i + 1) = Odd i) ==>
    entries limit Y (fun m => m < 2 * (n0 + 4)) res].
proof.
exlim f, even, odd => f0 x y; conseq (store_pairs_h f0 (2 * n0) x y).
+ move=> &h [#] 3!<- _ /(quad_below _ two32) hx /(quad_below _ two32) hy ??? -> ??? _.
  by rewrite hx 1:/# hy /#.
rewrite /entries /quad => &h [#] 3!<- hf hx xE hy yE ??? _ ??? YE g gE m hm /= ?.
case: (m < 2 * n0) => [^ ? /(hf m hm) [small <-]|?].
+ by apply copied_limbs => // k hk; rewrite gE // ifF 1:/#.
pose l := (m - 2 * n0) %/ 2; have hl : 0 <= l < 4 by smt().
have -> : Y m = fq (limbs (if m %% 2 = 0 then x else y) l).
+ by have := YE (n0 + l); have := xE l hl; have := yE l hl; smt().
apply copied_limbs => k hk; first by rewrite gE // ifT 1:/#.
by have := hx l hl k hk; have := hy l hl k hk; smt().
qed.
