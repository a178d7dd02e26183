// Generated from jasmin/exports/x86_64/sort.jazz by `make asm`. Arrays are [bytes; alignment].
export!(sort_1024(keys: mut [4096; 1]));
export!(sort_4096(keys: mut [16384; 1]));
export!(sort_8192(keys: mut [32768; 1]));
