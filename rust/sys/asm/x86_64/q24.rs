// Generated from jasmin/exports/x86_64/q24.jazz by `make asm`. Arrays are [bytes; alignment].
needs!(AVX2);
export!(frame 4120, q24_ntt(values: mut [4096; 1], f: const [4096; 1], weights: const [512; 1]));
export!(frame 0, q24_multiply_add(h: mut [512; 1], f: const [512; 1], g: const [512; 1]));
export!(frame 0, q24_in_range(verdicts: mut [512; 1], f: const [512; 1]));
export!(frame 0, q24_divide_by_3(quotients: mut [512; 1], remainders: mut [512; 1], f: const [512; 1]));
