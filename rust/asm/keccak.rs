// Generated from jasmin/exports/x86_64/keccak.jazz by `make asm`. Arrays are [bytes; alignment].
export!(keccak_f1600(state: mut [200; 8]));
export!(keccak_f1600_x4(states: mut [800; 32]));
