//! Two parties derive a secret from each other's published keys.

use pqkex::swoosh_passive::{PublicKey, SecretKey};
use pqkex::{Error, Roles};

fn main() -> Result<(), Error> {
    let (alice, alice_public) = SecretKey::generate("alice", Roles::Both)?;
    let (bob, bob_public) = SecretKey::generate("bob", Roles::Both)?;

    // Each fetches the other's key, from a source trusted to hold only honestly made keys.
    let from_alice = PublicKey::from_bytes(&alice_public.to_bytes())?;
    let from_bob = PublicKey::from_bytes(&bob_public.to_bytes())?;

    println!("alice: {}", alice.derive(&from_bob, b"wg0")?.check_code());
    println!("bob:   {}", bob.derive(&from_alice, b"wg0")?.check_code());
    Ok(())
}
