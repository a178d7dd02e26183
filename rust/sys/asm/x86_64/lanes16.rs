// Generated from jasmin/exports/x86_64/lanes16.jazz by `make asm`. Arrays are [bytes; alignment].
needs!(AVX2);
export!(frame 0, lanes16_add_multiple(f: mut [512; 1], g: const [512; 1], factor: const [2; 1]));
export!(frame 0, lanes16_scale(f: mut [512; 1], constants: const [6; 1]));
export!(frame 0, lanes16_binomial(f: mut [512; 1], width: const [8; 1]));
export!(frame 0, lanes16_pack(packed: mut [512; 1], f: const [512; 1], width: const [8; 1]));
export!(frame 0, lanes16_unpack(f: mut [512; 1], packed: const [512; 1], width: const [8; 1]));
