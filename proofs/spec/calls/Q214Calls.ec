(* The kernels of the unit q214, in the order that Rust calls them. *)
require import AllCore List IntDiv Q214 Swoosh Q214Layout.
require import BArray32 BArray8192 BArray262144 Q214_jazz.
from Jasmin require import JModel_x86.

op set_element (v : BArray262144.t) (j : int) (f : BArray8192.t) : BArray262144.t =
  BArray262144.fill (fun i => BArray8192.get8 f (i - 8192 * j)) (8192 * j) 8192 v.

(* A transcription of the calls in rust/src. *)
module Rust = {
  proc vector_ntt(v : BArray262144.t) : BArray262144.t = {
    var j, f;
    j <- 0;
    while (j < 32) {
      f <@ M.q214_ntt(element v j);
      v <- set_element v j f;
      j <- j + 1;
    }
    return v;
  }

  proc sum_of_products(a b : BArray262144.t) : BArray8192.t = {
    var h;
    a <@ vector_ntt(a);
    b <@ vector_ntt(b);
    h <@ M.q214_inner_product(zero_poly, a, b);
    h <@ M.q214_inverse_ntt(h);
    return h;
  }

  (* One element of a public key, from a row or a column of the matrix. *)
  proc add_dot(e : BArray8192.t, row s : BArray262144.t) : BArray8192.t = {
    var h;
    h <@ M.q214_inner_product(zero_poly, row, s);
    e <@ M.q214_add(e, h);
    return e;
  }

  proc raw_key(key : BArray32.t, s peer : BArray262144.t, r : BArray8192.t) : BArray32.t = {
    var v;
    v <@ M.q214_inner_product(zero_poly, s, peer);
    v <@ M.q214_inverse_ntt(v);
    v <@ M.q214_add(v, r);
    key <@ M.q214_round(key, v);
    return key;
  }
}.

(* v holds the transform of each element of p. *)
op [opaque] transformed (p : vector) (v : BArray262144.t) : bool =
  vector_below radix v /\ forall j, 0 <= j < 32 => vector_of v j = ntt (p j).
