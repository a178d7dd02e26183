// Generated from jasmin/exports/x86_64/keccak.jazz by `make asm`. Arrays are [bytes; alignment].
needs!(AVX2, BMI1, BMI2);
export!(frame 48, keccak_f1600(state: mut [200; 8]));
export!(frame 0, keccak_f1600_x4(states: mut [800; 32]));
