// Generated from jasmin/fp24.jazz by `make asm`. Arrays are [bytes; alignment].
export!(fp24_ntt(values: mut [4096; 1], f: const [4096; 1], weights: const [512; 1]));
export!(fp24_multiply_add(h: mut [512; 1], f: const [512; 1], g: const [512; 1]));
export!(fp24_in_range(verdicts: mut [512; 1], f: const [512; 1]));
export!(fp24_divide_by_3(quotients: mut [512; 1], remainders: mut [512; 1], f: const [512; 1]));
