// Generated from jasmin/exports/x86_64/gf2x.jazz by `make asm`. Arrays are [bytes; alignment].
needs!(AVX2, PCLMULQDQ);
export!(frame 56, gf2x_multiply_add_12323(h: mut [3328; 1], columns: mut [26624; 1], pairs: mut [13312; 1], f: const [3328; 1], g: const [3328; 1]));
export!(frame 64, gf2x_multiply_add_24659(h: mut [3328; 1], columns: mut [26624; 1], pairs: mut [13312; 1], f: const [3328; 1], g: const [3328; 1]));
export!(frame 0, gf2x_repeat_12323(twice: mut [7232; 1], f: const [3328; 1]));
export!(frame 0, gf2x_repeat_24659(twice: mut [7232; 1], f: const [3328; 1]));
export!(frame 8, gf2x_window_6(block: mut [1568; 1], source: const [1576; 1], offset: const [4; 1]));
export!(frame 16, gf2x_window_14(block: mut [1568; 1], bits: mut [3616; 1], source: const [5664; 1], offset: const [4; 1]));
export!(frame 16, gf2x_window_15(block: mut [1568; 1], bits: mut [3616; 1], source: const [5664; 1], offset: const [4; 1]));
export!(frame 0, gf2x_count(counters: mut [12544; 1], rows: const [12544; 1]));
export!(frame 4, gf2x_flip(block: mut [1568; 1], allowed: const [1568; 1], counters: const [12544; 1], threshold: const [4; 1]));
export!(frame 0, gf2x_transpose(bytes: mut [12544; 1], rows: const [12544; 1]));
export!(frame 56, gf2x_threshold(threshold: mut [4; 1], f: const [3328; 1], line: const [24; 1]));
export!(frame 4, gf2x_draw(entry: mut [4; 1], taken: const [800; 1], range: const [8; 1]));
export!(frame 0, gf2x_scatter(block: mut [1568; 1], allowed: const [1568; 1], positions: const [32; 1], first: const [4; 1]));
