// Generated from jasmin/exports/x86_64/select.jazz by `make asm`. Arrays are [bytes; alignment].
needs!(AVX2);
export!(frame 0, select_if_equal(key: mut [32; 1], fallback: const [32; 1], a: const [1568; 1], b: const [1568; 1]));
