// Generated from jasmin/exports/x86_64/lanes32.jazz by `make asm`. Arrays are [bytes; alignment].
needs!(AVX2);
export!(frame 0, lanes32_binomial(f: mut [4096; 1]));
export!(frame 0, lanes32_gaussian(f: mut [4096; 1], random: const [28672; 1], thresholds: const [1248; 1]));
export!(frame 0, lanes32_lift_add(h: mut [4096; 1], f: const [4096; 1], constants: const [40; 1]));
export!(frame 0, lanes32_count_steps(counts: mut [4096; 1], f: const [4096; 1], choices: const [4096; 1], steps: const [256; 1]));
export!(frame 0, lanes32_in_ball(bits: mut [1024; 1], f: const [4096; 1], ball: const [8; 1]));
export!(frame 0, lanes32_hints(hints: mut [1024; 1], v: const [4096; 1], dither: const [1024; 1]));
export!(frame 4120, lanes32_ntt_small(f: mut [4096; 1]));
export!(frame 4120, lanes32_inverse_ntt_small(f: mut [4096; 1]));
export!(frame 0, lanes32_multiply_add_small(h: mut [4096; 1], f: const [4096; 1], g: const [4096; 1]));
export!(frame 4120, lanes32_ntt_large(f: mut [4096; 1]));
export!(frame 4120, lanes32_inverse_ntt_large(f: mut [4096; 1]));
export!(frame 0, lanes32_multiply_add_large(h: mut [4096; 1], f: const [4096; 1], g: const [4096; 1]));
