"""The machinery behind `make asm`, `make proofs` and `make ct`. See docs/auditing.md."""
