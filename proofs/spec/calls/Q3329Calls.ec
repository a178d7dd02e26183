(* The NTT, product and inverse NTT kernels of the unit q3329, called in turn. *)
require import AllCore List IntDiv Q3329Layout.
require import BArray512 BArray1024 BArray1536 BArray2048 Q3329_jazz.
from Jasmin require import JModel_x86 JByte_array.

abstract theory Dot.
op rank : int.
clone import JByte_array.ByteArray as A.

op element : A.t -> int -> BArray512.t.

op set_element (v : A.t) (j : int) (f : BArray512.t) : A.t =
  A.fill (fun k => BArray512.get8 f (k - 512 * j)) (512 * j) 512 v.

module type Kernel = {
  proc add_product(h : BArray512.t, a b : A.t) : BArray512.t
}.

module Transform = {
  proc vector_ntt(v : A.t) : A.t = {
    var j, f;
    j <- 0;
    while (j < rank) {
      f <@ M.q3329_ntt(element v j);
      v <- set_element v j f;
      j <- j + 1;
    }
    return v;
  }
}.

module Calls (K : Kernel) = {
  proc add_dot(h : BArray512.t, a b : A.t) : BArray512.t = {
    h <@ M.q3329_ntt(h);
    a <@ Transform.vector_ntt(a);
    b <@ Transform.vector_ntt(b);
    h <@ K.add_product(h, a, b);
    h <@ M.q3329_inverse_ntt(h);
    return h;
  }
}.
end Dot.

clone Dot as Dot2 with op rank <- 2, theory A <- BArray1024, op element <- Rank2.element proof *.
module Kernel2 = { proc add_product = M.q3329_add_product_2 }.

clone Dot as Dot3 with op rank <- 3, theory A <- BArray1536, op element <- Rank3.element proof *.
module Kernel3 = { proc add_product = M.q3329_add_product_3 }.

clone Dot as Dot4 with op rank <- 4, theory A <- BArray2048, op element <- Rank4.element proof *.
module Kernel4 = { proc add_product = M.q3329_add_product_4 }.
