// Generated from jasmin/exports/x86_64/matrix16.jazz by `make asm`. Arrays are [bytes; alignment].
needs!(AVX2);
export!(frame 0, matrix16_add_product(c: mut [2048; 1], s: const [128; 1], a: const [2048; 1]));
export!(frame 0, matrix16_add_dots(c: mut [128; 1], a: const [2048; 1], b: const [2048; 1]));
export!(frame 0, matrix16_noise(block: mut [512; 1], table: const [24; 1]));
export!(frame 0, matrix16_sparse_ternary(vector: mut [1476; 1], coins: const [2952; 1]));
