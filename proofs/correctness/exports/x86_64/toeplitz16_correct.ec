(* The exports of toeplitz16.jazz. *)
require import AllCore Toeplitz16 Toeplitz16_jazz Toeplitz_tile Toeplitz_karatsuba.
from Jasmin require import JModel_x86.

lemma toeplitz16_add_product_64_correct y0 t0 x0 :
  phoare [M.toeplitz16_add_product_64 : y = y0 /\ t = t0 /\ x = x0 ==>
    entries res = add_product 64 (entries y0) (entries t0) (entries x0)] = 1%r.
proof.
conseq (: true ==> true) (: _ ==> _) => //; last by proc; call add_tile_product_ll; auto.
by proc; call (add_tile_product_h y0 t0 x0); auto.
qed.

lemma toeplitz16_add_product_256_correct y0 t0 x' :
  phoare [M.toeplitz16_add_product_256 : y = y0 /\ t = t0 /\ x = x' ==>
    entries res.`1 = add_product 256 (entries y0) (entries t0) (entries x')] = 1%r.
proof. by proc; call (add_karatsuba_product_ph y0 t0 x'); auto. qed.
