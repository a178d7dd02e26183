//! Exchanges whose secret is used once.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use rand_core::TryCryptoRng;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::SharedSecret;
use crate::error::Error;
use crate::kernel::backend::require_permitted;
use crate::kernel::scrub::scrubbed;
use crate::kernel::taint;
use crate::random::{self, AnyRng};

/// A one-time exchange: the initiator sends an offer, and the responder a reply.
///
/// These schemes resist only passive attackers: whoever can send many replies to one offer learns
/// the secret behind it. So an [`Initiator`] cannot be copied or saved, and finishing uses it up.
/// Other crates cannot implement this trait.
///
/// ```
/// use pqkex::{Ephemeral, Error, newhope_2016::NewHope2016};
///
/// fn parties_agree<E: Ephemeral>() -> Result<bool, Error> {
///     let (initiator, offer) = E::start()?;
///     let (reply, responder_secret) = E::respond(&offer)?;
///     Ok(initiator.finish(&reply)? == responder_secret)
/// }
///
/// assert!(parties_agree::<NewHope2016>()?);
/// # Ok::<(), Error>(())
/// ```
#[expect(private_bounds, reason = "it seals the trait")]
pub trait Ephemeral: Set + Sized + 'static {
    /// The scheme's name, as on the command line.
    const NAME: &'static str;
    /// Bytes in the initiator's message.
    const OFFER_BYTES: usize = Self::LENGTHS.offer;
    /// Bytes in the responder's message.
    const REPLY_BYTES: usize = Self::LENGTHS.reply;
    /// Bytes in a shared secret.
    const SHARED_SECRET_BYTES: usize = Self::LENGTHS.shared_secret;

    /// Begins an exchange, with the operating system's random generator. Send the offer.
    #[cfg(feature = "getrandom")]
    fn start() -> Result<(Initiator<Self>, Vec<u8>), Error> {
        Self::start_with_rng(&mut getrandom::SysRng)
    }

    /// Begins an exchange, with `rng`.
    fn start_with_rng<R: TryCryptoRng + ?Sized>(
        rng: &mut R,
    ) -> Result<(Initiator<Self>, Vec<u8>), Error> {
        require_permitted()?;
        let mut offer = vec![0; Self::OFFER_BYTES];
        let secret = scrubbed(|| Self::STEPS.offer(&mut random::erase(rng), &mut offer))?;
        taint::declassify(&offer[..], "an initiator's offer");
        Ok((Initiator(secret), offer))
    }

    /// Answers an offer, with the operating system's random generator. Send the reply.
    #[cfg(feature = "getrandom")]
    fn respond(offer: &[u8]) -> Result<(Vec<u8>, SharedSecret), Error> {
        Self::respond_with_rng(offer, &mut getrandom::SysRng)
    }

    /// Answers an offer, with `rng`.
    fn respond_with_rng<R: TryCryptoRng + ?Sized>(
        offer: &[u8],
        rng: &mut R,
    ) -> Result<(Vec<u8>, SharedSecret), Error> {
        require_permitted()?;
        Error::check_length("offer", Self::OFFER_BYTES, offer.len())?;
        let mut reply = vec![0; Self::REPLY_BYTES];
        let secret = scrubbed(|| Self::STEPS.reply(offer, &mut random::erase(rng), &mut reply))?;
        taint::declassify(&reply[..], "a responder's reply");
        Ok((reply, secret))
    }
}

/// A parameter set.
pub(crate) trait Set {
    type Steps: Steps;
    const STEPS: &'static Self::Steps;
    const LENGTHS: Lengths;
}

/// In bytes.
pub(crate) struct Lengths {
    pub(crate) offer: usize,
    pub(crate) reply: usize,
    pub(crate) shared_secret: usize,
}

/// A scheme. A value of it holds the parameters, and every slice has one of their [`Lengths`].
pub(crate) trait Steps: 'static {
    /// It wipes itself, and keeps its secrets on the heap, where a move leaves no copy.
    type Secret: Send + Sync;

    fn offer(&self, rng: &mut AnyRng, offer: &mut [u8]) -> Result<Self::Secret, Error>;

    fn reply(
        &self,
        offer: &[u8],
        rng: &mut AnyRng,
        reply: &mut [u8],
    ) -> Result<SharedSecret, Error>;

    fn conclude(&self, secret: &Self::Secret, reply: &[u8]) -> Result<SharedSecret, Error>;

    /// The secret as NIST's known answers have it, if the scheme has those.
    #[cfg_attr(not(feature = "internals"), allow(dead_code))]
    fn nist_secret(_secret: &Self::Secret) -> Option<Zeroizing<Vec<u8>>> {
        None
    }
}

/// The initiator's secret, while it waits for the reply. It is wiped on drop.
///
/// It can be used only once:
///
/// ```compile_fail,E0382
/// fn finish_twice<E: pqkex::Ephemeral>(initiator: pqkex::Initiator<E>, reply: &[u8]) {
///     let _ = initiator.finish(reply);
///     let _ = initiator.finish(reply);
/// }
/// ```
pub struct Initiator<E: Ephemeral>(pub(crate) <E::Steps as Steps>::Secret);

impl<E: Ephemeral> Initiator<E> {
    /// The secret that the responder has too.
    ///
    /// A damaged reply is refused only if anyone could see it to be malformed. Otherwise it gives
    /// a secret that may differ from the responder's.
    pub fn finish(self, reply: &[u8]) -> Result<SharedSecret, Error> {
        Error::check_length("reply", E::REPLY_BYTES, reply.len())?;
        scrubbed(|| E::STEPS.conclude(&self.0, reply))
    }
}

impl<E: Ephemeral> ZeroizeOnDrop for Initiator<E> {}

impl<E: Ephemeral> fmt::Debug for Initiator<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Initiator").field(&E::NAME).finish()
    }
}
