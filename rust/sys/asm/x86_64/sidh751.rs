// Generated from jasmin/exports/x86_64/sidh751.jazz by `make asm`. Arrays are [bytes; alignment].
// Feature: broken
needs!(AVX2, BMI2, ADX);
export!(frame 344, sidh751_add(out: mut [192; 1], a: const [192; 1], b: const [192; 1]));
export!(frame 344, sidh751_subtract(out: mut [192; 1], a: const [192; 1], b: const [192; 1]));
export!(frame 784, sidh751_multiply(out: mut [192; 1], a: const [192; 1], b: const [192; 1]));
export!(frame 584, sidh751_square(out: mut [192; 1], a: const [192; 1]));
export!(frame 48, sidh751_canonical(out: mut [192; 1], a: const [192; 1]));
export!(frame 248, sidh751_is_zero(verdict: mut [8; 1], a: const [192; 1]));
export!(frame 0, sidh751_swap(a: mut [192; 1], b: mut [192; 1], choice: const [8; 1]));
export!(frame 392, sidh751_power_step(base: mut [96; 1], factor: const [96; 1]));
export!(frame 1624, sidh751_double(x: mut [192; 1], z: mut [192; 1], a: const [192; 1], c: const [192; 1]));
export!(frame 2008, sidh751_triple(x: mut [192; 1], z: mut [192; 1], above: const [192; 1], below: const [192; 1]));
export!(frame 1848, sidh751_add_point(x: mut [192; 1], z: mut [192; 1], qx: const [192; 1], qz: const [192; 1], dx: const [192; 1], dz: const [192; 1]));
export!(frame 1624, sidh751_map3(x: mut [192; 1], z: mut [192; 1], ks: const [192; 1], kd: const [192; 1]));
export!(frame 2008, sidh751_map4(x: mut [192; 1], z: mut [192; 1], ks: const [192; 1], kd: const [192; 1], kz: const [192; 1]));
export!(frame 1816, sidh751_quotient3(x: mut [192; 1], z: mut [192; 1], above: mut [192; 1], below: mut [192; 1]));
export!(frame 1048, sidh751_quotient4(x: mut [192; 1], z: mut [192; 1], kz: mut [192; 1], a: mut [192; 1], c: mut [192; 1]));
