//! NewHope1024 as NIST last had it: encryption, and the two KEMs that are built on it.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use zeroize::Zeroizing;

use super::{BITS, ELEMENT_BYTES, PUBLIC_KEY_BYTES, Q, Spectrum, add_noise, unpack};
use crate::algebra::lanes32::{self, Lift, N, POINTS, Poly, Staircase, ZERO, in_ball};
use crate::algebra::rejection::keep_if_equal;
use crate::constructions::fujisaki_okamoto::{Block, Encryption};
use crate::error::Error;
use crate::hash::{Function, Job, Shake256, run_together};
use crate::kernel::taint;
use crate::random::{AnyRng, fill};
use crate::schemes::modules::kem_module;
use crate::shapes::SharedSecret;
use crate::wipe::{Wiped, WipedBytes};
use newhope_1024_cca::NewHope1024Cca;

kem_module! {
    newhope_1024_cca::NewHope1024Cca = "newhope-1024-cca",
    "the final NewHope1024-CCA-KEM of NIST's second round.",
    secret_key: "A decapsulation key. Its raw seed is d ‖ z.",
    public_key: "An encapsulation key, which keeps its expanded polynomial.";

    use crate::constructions::fujisaki_okamoto::fujisaki_okamoto;

    fujisaki_okamoto!(NewHope1024Cca, "newhope-1024-cca");
}

/// u, and then three bits for each coefficient of v.
pub(crate) const CIPHERTEXT_BYTES: usize = ELEMENT_BYTES + 3 * N / 8;

/// Its low three bits are those of ⌊8v/q⌉.
pub(crate) static COMPRESS: Staircase = {
    let q = Q as i64;
    Staircase::new(
        8,
        &[q / 2],
        &[q, 2 * q, 3 * q, 4 * q, 5 * q, 6 * q, 7 * q, 8 * q],
    )
};

#[derive(Clone)]
pub(crate) struct EncryptionKey {
    a: Spectrum,
    b: Spectrum,
}

impl EncryptionKey {
    fn decode(bytes: &[u8], what: &'static str) -> Result<Self, Error> {
        let (b, seed) = bytes.split_at(ELEMENT_BYTES);
        let b = Spectrum::decode(b, what)?;
        Ok(Self { a: expand(seed), b })
    }
}

impl Encryption for NewHope1024Cca {
    const SEEDS: usize = 1;
    const ENCRYPTION_KEY_BYTES: usize = PUBLIC_KEY_BYTES;
    const DECRYPTION_KEY_BYTES: usize = ELEMENT_BYTES;
    const ENCRYPTED_BYTES: usize = CIPHERTEXT_BYTES;
    const H: Function = Function::SHAKE256;
    const G: Function = Function::SHAKE256;
    const PREFIXES: Option<[u8; 2]> = Some([4, 8]);
    const CONFIRMATION_BYTES: usize = 32;

    type DecryptionKey = Spectrum;
    type EncryptionKey = EncryptionKey;

    fn generate(seeds: &[Block], bytes: &mut [u8]) -> (Spectrum, EncryptionKey) {
        let mut derived = Wiped::<[Block; 2]>::ZERO;
        (Shake256::new().absorb(&[1]).absorb(&seeds[0])).squeeze(derived.as_flattened_mut());
        let [public_seed, noise_seed] = &*derived;
        taint::declassify(public_seed, "the seed of a public polynomial");

        let (a, noise) = (expand(public_seed), Noise::new(noise_seed, 2, None));
        let [s, e] = [0, 1].map(|nonce| Spectrum::of_noise(noise.words(nonce)));
        let b = e.plus_product(&a, &s);
        let (b_bytes, seed) = bytes.split_at_mut(ELEMENT_BYTES);
        b.encode(b_bytes);
        seed.copy_from_slice(public_seed);
        (s, EncryptionKey { a, b })
    }

    fn load_encryption_key(bytes: &[u8], alongside: Job) -> Result<EncryptionKey, Error> {
        alongside.run();
        EncryptionKey::decode(bytes, "public key")
    }

    fn load_decryption_key(bytes: &[u8]) -> Result<Spectrum, Error> {
        let (entries, mut excess) = (unpack(bytes, BITS), Poly::zero());
        const { Staircase::new(1, &[0], &[Q as i64]) }.count(&mut excess, &entries, &ZERO);
        let (mut bits, mut verdict) = (Wiped::<[u8; N / 8]>::ZERO, [1]);
        lanes32::pack(&mut *bits, &excess.0, 1);
        keep_if_equal(&mut verdict, &[0], &*bits, &[0; N / 8]);
        taint::declassify(&verdict, "whether a stored secret key is in range");
        match verdict {
            [1] => Ok(Spectrum::from_entries(&entries)),
            _ => Err(Error::DamagedSecretKey(
                "it has an entry that is not below the modulus q",
            )),
        }
    }

    fn store_decryption_key(s: &Spectrum, bytes: &mut [u8]) {
        s.encode(bytes);
    }

    fn encrypt(key: &EncryptionKey, m: &Block, r: &Block, c: &mut [u8], alongside: Option<Job>) {
        let noise = Noise::new(r, 3, alongside);
        let [s, e] = [0, 1].map(|nonce| Spectrum::of_noise(noise.words(nonce)));
        let (u_bytes, v_bytes) = c.split_at_mut(ELEMENT_BYTES);
        e.plus_product(&key.a, &s).encode(u_bytes);

        let mut v = key.b.times(&s);
        add_noise(&mut v, noise.words(2));
        let mut repeated = Wiped::<[Block; 4]>::ZERO;
        repeated.fill(*m);
        const { Lift::new(Q, Q, Q as i64 / 2) }.add(&mut v, &unpack(repeated.as_flattened(), 1));
        let mut compressed = Poly::zero();
        COMPRESS.count(&mut compressed, &v, &ZERO);
        lanes32::pack(v_bytes, &compressed.0, 3);
    }

    fn decrypt(s: &Spectrum, c: &[u8], m: &mut Block) {
        let (u, v) = c.split_at(ELEMENT_BYTES);
        let u = unpack(u, BITS);
        decrypt(
            s,
            &Spectrum(Poly::from_fn_bit_reversed(|i| u.0[i] % Q)),
            v,
            m,
        );
    }
}

/// Bit i is whether point i of u·s − v is near q/2.
fn decrypt(s: &Spectrum, u: &Spectrum, v_bytes: &[u8], m: &mut Block) {
    let (mut w, mut v) = (u.times(s), unpack(v_bytes, 3));
    v.0.iter_mut().for_each(|x| *x = (*x * Q + 4) >> 3);
    const { Lift::new(Q, Q, -1) }.add(&mut w, &v);
    let mut bits = Wiped::<[u32; POINTS]>::ZERO;
    in_ball(&mut bits, &w, Q / 2, Q);
    lanes32::pack(m, &*bits, 1);
}

fn expand(seed: &[u8]) -> Spectrum {
    Spectrum::from_entries(&lanes32::uniform::<2>(Q, seed))
}

/// Two random bytes for each coefficient of up to three elements.
struct Noise(WipedBytes);

impl Noise {
    fn new(seed: &Block, elements: usize, alongside: Option<Job>) -> Self {
        let mut bytes = WipedBytes::zeros(elements * 2 * N);
        let labels: [[u8; 2]; 48] = array::from_fn(|i| [i as u8 / 16, i as u8 % 16]);
        let chunks = labels.iter().zip(bytes.chunks_mut(128));
        let jobs = chunks.map(|(label, chunk)| Function::SHAKE256.job(seed, label, chunk));
        run_together(alongside.into_iter().map(|job| job as Job).chain(jobs));
        Self(bytes)
    }

    /// With one byte in each half.
    fn words(&self, nonce: usize) -> impl Fn(usize) -> u32 {
        let pairs = &self.0.as_chunks::<2>().0[nonce * N..][..N];
        |i| u32::from_le_bytes([pairs[i][0], 0, pairs[i][1], 0])
    }
}

// The passively secure KEM.

pub(crate) fn offer(rng: &mut AnyRng, offer: &mut [u8]) -> Result<Spectrum, Error> {
    let mut seed = Wiped::<[Block; 1]>::ZERO;
    fill(rng, &mut seed[0])?;
    Ok(NewHope1024Cca::generate(&*seed, offer).0)
}

pub(crate) fn reply(
    offer: &[u8],
    rng: &mut AnyRng,
    reply: &mut [u8],
) -> Result<SharedSecret, Error> {
    let key = EncryptionKey::decode(offer, "offer")?;
    let mut derived = Wiped::<[Block; 2]>::ZERO;
    fill(rng, &mut derived[0])?;
    (Shake256::new().absorb(&[2]).absorb(&derived[0])).squeeze(derived.as_flattened_mut());
    let [m, coins] = &*derived;
    NewHope1024Cca::encrypt(&key, m, coins, reply, None);
    Ok(SharedSecret::squeeze(Shake256::new().absorb(m), 32))
}

pub(crate) fn conclude(s: &Spectrum, reply: &[u8]) -> Result<SharedSecret, Error> {
    let ((u, v), mut m) = (reply.split_at(ELEMENT_BYTES), Wiped::<Block>::ZERO);
    decrypt(s, &Spectrum::decode(u, "reply")?, v, &mut m);
    Ok(SharedSecret::squeeze(Shake256::new().absorb(&*m), 32))
}

pub(crate) fn nist_secret(s: &Spectrum) -> Zeroizing<Vec<u8>> {
    let mut bytes = Zeroizing::new(vec![0; ELEMENT_BYTES]);
    s.encode(&mut bytes);
    bytes
}
