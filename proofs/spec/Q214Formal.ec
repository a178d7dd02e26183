(* Z_q[X] for the q of Q214.ec, as EasyCrypt's library has it. *)
require import AllCore Q214.
require PolynomialRing.

clone PolynomialRing as FqX with type coeff <- zmod, theory Coeff <- ZModpRing proof *.
