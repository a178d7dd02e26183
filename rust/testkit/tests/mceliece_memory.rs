//! The largest keys need neither a large stack nor a large heap.

#![allow(unsafe_code)]

#[path = "common/heap.rs"]
mod heap;

use std::thread;

use pqkex::Kem;
use pqkex::mceliece_8192128::{McEliece8192128, PublicKey, SecretKey};

fn exchange() {
    let key = SecretKey::hazmat_from_raw_seed(&[1; 32]).unwrap();
    let public = PublicKey::from_bytes(&key.public_key().to_bytes()).unwrap();
    let (ciphertext, sent) = public.hazmat_encapsulate_with_coins(&[2; 32]).unwrap();
    let loaded = SecretKey::from_bytes(&key.to_bytes()).unwrap();
    assert_eq!(loaded.decapsulate(&ciphertext), Ok(sent));
}

#[test]
fn the_largest_key_is_made_and_used_in_16_mb_and_on_a_small_stack() {
    let thread = thread::Builder::new().stack_size(128 << 10);
    let thread = thread.spawn(|| heap::peak(exchange)).unwrap();
    let peak = thread.join().unwrap();
    assert!(
        (McEliece8192128::PUBLIC_KEY_BYTES..16_000_000).contains(&peak),
        "{peak}"
    );
}
