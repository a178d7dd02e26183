// Generated from jasmin/exports/x86_64/ternary.jazz by `make asm`. Arrays are [bytes; alignment].
needs!(AVX2);
export!(frame 0, ternary_combine(f: mut [1664; 1], g: const [1664; 1], factors: const [6; 1]));
export!(frame 0, ternary_reduce(f: mut [1664; 1], rule: const [12; 1]));
export!(frame 0, ternary_below(f: mut [1664; 1], bound: const [2; 1]));
export!(frame 0, ternary_running_sums(f: mut [1664; 1]));
export!(frame 0, ternary_dot(sum: mut [32; 1], f: const [1664; 1], g: const [1664; 1]));
export!(frame 0, ternary_pack(bytes: mut [166; 1], f: const [1664; 1]));
export!(frame 0, ternary_randomize_keys(keys: mut [3328; 1], bytes: const [3124; 1]));
export!(frame 0, ternary_prioritize_places(f: mut [1664; 1], places: const [448; 1], values: const [448; 1]));
