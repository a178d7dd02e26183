//! Two parties derive a secret from each other's published keys.

use pqkex::swoosh_x25519::{SecretKey, UnverifiedKey};
use pqkex::{Error, Roles};

fn main() -> Result<(), Error> {
    let (alice, alice_public) = SecretKey::generate("alice", Roles::Both)?;
    let (bob, bob_public) = SecretKey::generate("bob", Roles::Both)?;

    // Each fetches the other's key, and checks its proof.
    let from_alice = UnverifiedKey::from_bytes(&alice_public.to_bytes())?.verify()?;
    let from_bob = UnverifiedKey::from_bytes(&bob_public.to_bytes())?.verify()?;

    println!("alice: {}", alice.derive(&from_bob, b"wg0")?.check_code());
    println!("bob:   {}", bob.derive(&from_alice, b"wg0")?.check_code());
    Ok(())
}
