//! Exchanges whose secret is used once.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::Sent;
use crate::error::Error;
use crate::random::AnyRng;
#[cfg(feature = "broken")]
use crate::shapes::pake::{Pake, Participant};
use crate::shapes::{Ephemeral, Initiator, SharedSecret};

type Started = Result<(Box<dyn AnyInitiator>, Vec<u8>), Error>;

/// From a password and a counter.
#[cfg(feature = "broken")]
pub(crate) type StartPake = fn(&[u8], Option<u64>, &mut AnyRng) -> Started;

#[derive(Clone, Copy)]
pub(crate) struct Exchange {
    pub(crate) start: fn(&mut AnyRng) -> Started,
    pub(crate) respond: fn(&[u8], &mut AnyRng) -> Sent,
}

impl Exchange {
    pub(crate) const fn of<E: Ephemeral>() -> Self {
        Self {
            start: |rng| {
                let (initiator, offer) = E::start_with_rng(rng)?;
                Ok((Box::new(initiator), offer))
            },
            respond: |offer, rng| E::respond_with_rng(offer, rng),
        }
    }
}

pub(crate) trait AnyInitiator: Send + Sync {
    fn finish(self: Box<Self>, reply: &[u8]) -> Result<SharedSecret, Error>;

    #[cfg(feature = "internals")]
    fn nist_secret(&self) -> Option<zeroize::Zeroizing<Vec<u8>>> {
        None
    }
}

impl<E: Ephemeral> AnyInitiator for Initiator<E> {
    fn finish(self: Box<Self>, reply: &[u8]) -> Result<SharedSecret, Error> {
        Initiator::finish(*self, reply)
    }

    #[cfg(feature = "internals")]
    fn nist_secret(&self) -> Option<zeroize::Zeroizing<Vec<u8>>> {
        <E::Steps as crate::shapes::ephemeral::Steps>::nist_secret(&self.0)
    }
}

#[cfg(feature = "broken")]
impl<P: Pake> AnyInitiator for Participant<P> {
    fn finish(self: Box<Self>, message: &[u8]) -> Result<SharedSecret, Error> {
        Participant::finish(*self, message)
    }
}
