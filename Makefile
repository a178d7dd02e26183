# `test` and `bench` need Rust and a C compiler. docs/auditing.md lists the tools for the rest.

PYTHON ?= python3
ASSURANCE = $(PYTHON) -m tools.assurance

.PHONY: test test-long test-aarch64 test-miri fuzz bench bench-criterion asm extract lock proofs proofs-changed proofs-selftest docs assurance-docs calls ct ct-timing

test:
	cargo test --workspace --no-fail-fast

# The tests that take minutes.
test-long:
	cargo test --package pqkex --features broken --lib -- --ignored long_run

test-aarch64:
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu' \
		cargo test --release --target aarch64-unknown-linux-gnu --lib --tests \
		--package pqkex --package pqkex-testkit --features pqkex/broken,pqkex-testkit/broken

# One exchange under Miri, which needs a nightly toolchain with that component.
test-miri:
	.ci/dependant miri

# Only rust/sys has unsafe code, and little. So a sanitizer would add little, but need a nightly compiler.
fuzz:
	for target in $(or $(TARGETS),parsers messages verifier); do \
		cargo fuzz run --sanitizer none --fuzz-dir rust/.fuzz $$target -- -max_total_time=600 || exit; \
	done

# libcrux is at its best only if all its code may use AVX2.
BENCH = RUSTFLAGS=-Ctarget-cpu=x86-64-v3 cargo bench --package pqkex-testkit --features peers,broken,criterion --target-dir target/avx2

# Write docs/results.toml and render it, and print the tables of the isogeny schemes and of the key proof.
# SCHEMES="saber sable" prints the figures of just those.
bench:
	$(BENCH) --bench table -- $(SCHEMES)
	$(if $(SCHEMES),,$(PYTHON) -m tools.figures)
	$(if $(SCHEMES),,$(BENCH) --bench isogenies --bench key_proof)

# Criterion's measurements of kernels, whole operations and peers. FILTER=saber picks some.
bench-criterion:
	$(BENCH) --bench kernels --bench schemes --bench rivals -- $(FILTER)

# Write the assembly in rust/sys/asm, and its bindings from jasmin/kernels.toml.
# UNITS=keccak limits this target and the next three to one unit.
asm:
	$(ASSURANCE) asm $(UNITS)

# Write the EasyCrypt models in proofs/extraction, and the leakage theorems in proofs/ct.
extract:
	$(ASSURANCE) extract $(UNITS)

# Write proofs/locks, after a change to a claimed statement or to proofs/spec that is meant.
lock:
	$(ASSURANCE) lock $(UNITS)

REPLAY = $(ASSURANCE) proofs $(if $(TIMEOUT),--timeout $(TIMEOUT)) $(if $(JOBS),--jobs $(JOBS))

# Replay every check and write the ledger. SCHEME=x-wing takes only the units that it calls.
# TIMEOUT is in seconds for each solver call.
proofs:
	$(REPLAY) $(UNITS) $(if $(SCHEME),--scheme $(SCHEME))

# The same, for the units whose files have changed since their last replay.
proofs-changed:
	$(REPLAY) --changed

# Plant faults in a copy of the tree, and see that each is caught.
proofs-selftest:
	$(ASSURANCE) selftest

# Write every generated page, after an edit to a declaration, a claim or a result.
docs: assurance-docs
	PQKEX_WRITE_DOCS=1 cargo test --workspace --test conformance reference::
	$(PYTHON) -m tools.figures

# Find which kernels each scheme calls, for `pqkex audit`. It needs the tools of `make ct`.
calls:
	$(ASSURANCE) calls

# Write the pages on what is proved and the data of `pqkex audit`, after an edit to proofs/claims.
assurance-docs:
	$(ASSURANCE) render

# Look for branches, addresses and divisions that depend on secrets in the linked Rust code.
ct:
	$(ASSURANCE) ct $(OPT_LEVELS) --features $(FEATURES)

# Time decapsulation and derivation on two classes of input, and report Welch's t. It judges nothing.
ct-timing:
	cargo run --release --package pqkex-assurance --example timing -- $(SCHEMES)
