//! A program with no allocator, which could not link if the library needed one. `.ci/dependant`
//! builds it with and without `alloc`, and compares what it prints.

#![no_std]
#![no_main]

use core::convert::Infallible;
use core::ffi::{c_char, c_int};
use core::hint::black_box;

use pqkex::rand_core::{TryCryptoRng, TryRng, utils};
use pqkex::{Error, Kem, kem};

#[cfg(feature = "alloc")]
extern crate std;

#[link(name = "c")]
unsafe extern "C" {
    fn printf(format: *const c_char, ...) -> c_int;
}

#[cfg(not(feature = "alloc"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}

/// The precompiled `core` refers to this, though nothing unwinds.
#[cfg(not(feature = "alloc"))]
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

struct Counter(u8);

impl TryRng for Counter {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0 += 1;
        bytes.fill(self.0);
        Ok(())
    }
}

impl TryCryptoRng for Counter {}

const PAINT: u8 = 0xa5;
const PAINTED: usize = 1 << 20;
/// The stack that the manual says a call needs.
const LIMIT: usize = 36 << 10;

/// Paints the stack below the caller, and says where that ends.
#[inline(never)]
fn paint() -> *const u8 {
    black_box(&mut [PAINT; PAINTED]).as_ptr()
}

/// Runs a call on secrets, whose wipe must be the deepest thing that it writes.
#[inline(never)]
fn wiped<T>(call: impl FnOnce() -> T) -> T {
    let bottom = paint();
    let result = black_box(call());
    // SAFETY: the stack is mapped there, and nothing lives in it.
    let byte = |i| unsafe { bottom.add(i).read_volatile() };
    let deepest = (0..PAINTED).find(|i| byte(*i) != PAINT).unwrap();
    // The wipe itself calls `memset`, which leaves a return address.
    assert!((deepest + 64..deepest + 4096).all(|i| byte(i) == 0));
    assert!(PAINTED - deepest <= LIMIT);
    result
}

fn exchange<K: Kem>() -> Result<(), Error> {
    let (rng, mut room) = (&mut Counter(0), [0; 4096]);
    let (mut made, mut loaded, mut peer) = (None, None, None);
    let key = wiped(|| kem::SecretKey::<K>::generate_in(&mut made, rng))?;
    let bytes = &mut room[..K::EXPANDED_KEY_BYTES];
    wiped(|| key.write_to(bytes))?;
    let key = wiped(|| kem::SecretKey::<K>::from_bytes_in(&mut loaded, bytes))?;

    let bytes = &mut room[..K::PUBLIC_KEY_BYTES];
    key.public_key().write_to(bytes)?;
    let public = kem::PublicKey::<K>::from_bytes_in(&mut peer, bytes)?;
    let ciphertext = &mut room[..K::CIPHERTEXT_BYTES];
    let sent = wiped(|| public.encapsulate_into(ciphertext, rng))?;
    assert!(wiped(|| key.decapsulate(ciphertext))? == sent);

    ciphertext[0] ^= 1;
    let (id, rejected) = (public.key_id(), key.decapsulate(ciphertext)?);
    for byte in [id.as_bytes(), sent.as_bytes(), rejected.as_bytes()]
        .into_iter()
        .flatten()
    {
        // SAFETY: the format takes one integer.
        unsafe { printf(c"%02x".as_ptr(), c_int::from(*byte)) };
    }
    Ok(())
}

#[unsafe(no_mangle)]
extern "C" fn main() -> c_int {
    let exchanges = [
        exchange::<pqkex::ml_kem_512::MlKem512>,
        exchange::<pqkex::ml_kem_768::MlKem768>,
        exchange::<pqkex::ml_kem_1024::MlKem1024>,
        exchange::<pqkex::x_wing::XWing>,
        exchange::<pqkex::lightsaber::LightSaber>,
        exchange::<pqkex::saber::Saber>,
        exchange::<pqkex::sable::Sable>,
        exchange::<pqkex::firesaber::FireSaber>,
        exchange::<pqkex::florete::Florete>,
        exchange::<pqkex::espada_cbd24::EspadaCbd24>,
    ];
    exchanges.iter().any(|exchange| exchange().is_err()).into()
}
