// Generated from jasmin/exports/x86_64/q214.jazz by `make asm`. Arrays are [bytes; alignment].
needs!(AVX2);
export!(frame 8, q214_add(f: mut [8192; 1], g: const [8192; 1]));
export!(frame 9496, q214_ntt(f: mut [8192; 1]));
export!(frame 9464, q214_inverse_ntt(f: mut [8192; 1]));
export!(frame 18840, q214_inner_product(h: mut [8192; 1], a: const [262144; 1], b: const [262144; 1]));
export!(frame 8, q214_noise(f: mut [8192; 1], bytes: const [64; 1]));
export!(frame 56, q214_decode(f: mut [8192; 1], bytes: const [6912; 1]) -> u64);
export!(frame 0, q214_encode(bytes: mut [6912; 1], f: const [8192; 1]));
export!(frame 2072, q214_round(bits: mut [32; 1], f: const [8192; 1]));
