//! X25519 shared secrets, which carry a figure from one machine to another.

use std::hint::black_box;

use pqkex_testkit::Workload;
use x25519_dalek::{PublicKey, StaticSecret};

/// x25519-dalek and, with the feature `peers`, aws-lc-rs.
pub fn workloads() -> Vec<Workload> {
    let secret = StaticSecret::from([1; 32]);
    let peer = PublicKey::from(&StaticSecret::from([2; 32]));
    vec![
        #[cfg(feature = "peers")]
        aws_lc(secret.as_bytes(), peer.to_bytes()),
        Workload::new("x25519-dalek", move || {
            secret.diffie_hellman(black_box(&peer))
        }),
    ]
}

#[cfg(feature = "peers")]
fn aws_lc(secret: &[u8], peer: [u8; 32]) -> Workload {
    use aws_lc_rs::agreement::{PrivateKey, UnparsedPublicKey, X25519, agree};

    let secret = PrivateKey::from_private_key(&X25519, secret).expect("any 32 bytes are a key");
    Workload::new("aws-lc-rs", move || {
        let peer = UnparsedPublicKey::new(&X25519, black_box(&peer));
        agree(&secret, peer, (), |shared| Ok(shared[0])).expect("the peer's key is valid")
    })
}
