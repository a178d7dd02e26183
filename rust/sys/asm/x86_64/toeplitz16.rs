// Generated from jasmin/exports/x86_64/toeplitz16.jazz by `make asm`. Arrays are [bytes; alignment].
needs!(AVX2);
export!(frame 8, toeplitz16_add_product_64(y: mut [128; 1], t: const [256; 1], x: const [128; 1]));
export!(frame 8, toeplitz16_add_product_256(y: mut [512; 1], matrices: mut [2304; 1], vectors: mut [1152; 1], t: const [1024; 1], x: const [512; 1]));
