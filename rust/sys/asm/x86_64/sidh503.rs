// Generated from jasmin/exports/x86_64/sidh503.jazz by `make asm`. Arrays are [bytes; alignment].
// Feature: broken
needs!(AVX2, BMI2, ADX);
export!(frame 248, sidh503_add(out: mut [128; 1], a: const [128; 1], b: const [128; 1]));
export!(frame 248, sidh503_subtract(out: mut [128; 1], a: const [128; 1], b: const [128; 1]));
export!(frame 480, sidh503_multiply(out: mut [128; 1], a: const [128; 1], b: const [128; 1]));
export!(frame 344, sidh503_square(out: mut [128; 1], a: const [128; 1]));
export!(frame 16, sidh503_canonical(out: mut [128; 1], a: const [128; 1]));
export!(frame 152, sidh503_is_zero(verdict: mut [8; 1], a: const [128; 1]));
export!(frame 0, sidh503_swap(a: mut [128; 1], b: mut [128; 1], choice: const [8; 1]));
export!(frame 216, sidh503_power_step(base: mut [64; 1], factor: const [64; 1]));
export!(frame 1080, sidh503_double(x: mut [128; 1], z: mut [128; 1], a: const [128; 1], c: const [128; 1]));
export!(frame 1336, sidh503_triple(x: mut [128; 1], z: mut [128; 1], above: const [128; 1], below: const [128; 1]));
export!(frame 1208, sidh503_add_point(x: mut [128; 1], z: mut [128; 1], qx: const [128; 1], qz: const [128; 1], dx: const [128; 1], dz: const [128; 1]));
export!(frame 1080, sidh503_map3(x: mut [128; 1], z: mut [128; 1], ks: const [128; 1], kd: const [128; 1]));
export!(frame 1336, sidh503_map4(x: mut [128; 1], z: mut [128; 1], ks: const [128; 1], kd: const [128; 1], kz: const [128; 1]));
export!(frame 1208, sidh503_quotient3(x: mut [128; 1], z: mut [128; 1], above: mut [128; 1], below: mut [128; 1]));
export!(frame 696, sidh503_quotient4(x: mut [128; 1], z: mut [128; 1], kz: mut [128; 1], a: mut [128; 1], c: mut [128; 1]));
