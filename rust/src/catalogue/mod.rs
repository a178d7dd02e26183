//! How a scheme is declared, and what the registry gets from that.

#[cfg(feature = "registry")]
pub(crate) mod entry;
#[cfg(feature = "registry")]
pub(crate) mod erased;
pub(crate) mod facts;
#[cfg(feature = "registry")]
pub(crate) mod options;

/// Declares a family's parameter sets. Each gets a public module, and a place in `ENTRIES`, which
/// gives it hybrids, key files, a TLS group, the commands and the conformance tests.
///
/// A declaration has documentation, a shape, a module and type, a name, a TLS code, the scheme
/// with its parameters, and [`Facts`](facts::Facts).
macro_rules! sets {
    ($(
        $(#[$doc:meta])*
        $shape:ident $module:ident::$set:ident = $name:literal, tls $code:literal,
        $scheme:ty = $parameters:expr, $facts:expr;
    )*) => {
        $(
            #[doc = concat!("`", $name, "`:")]
            $(#[$doc])*
            #[doc = concat!("\n```\nuse pqkex::", stringify!($module), "::*;")]
            #[doc = concat!($crate::catalogue::sets!(@example $shape $set), "\n# Ok::<(), pqkex::Error>(())\n```")]
            pub mod $module {
                use super::*;

                /// The scheme, for code that is generic in its shape.
                #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
                #[non_exhaustive]
                pub struct $set;

                const NAME: &str = $name;
                $crate::catalogue::sets!(@items $shape $set, $scheme = $parameters);
            }
        )*

        #[cfg(feature = "registry")]
        pub(crate) const ENTRIES: &[$crate::catalogue::entry::Entry] = &[$(
            $crate::catalogue::entry::Entry::$shape::<$module::$set>($code, $facts)
        ),*];
    };
    (@items kem $set:ident, $scheme:ty = $parameters:expr) => {
        /// A secret key.
        pub type SecretKey = $crate::shapes::kem::SecretKey<$set>;

        /// A public key.
        pub type PublicKey = $crate::shapes::kem::PublicKey<$set>;

        impl $crate::shapes::Kem for $set {
            const NAME: &'static str = NAME;
        }

        impl $crate::shapes::kem::Set for $set {
            type Algorithms = $scheme;
            const ALGORITHMS: &'static $scheme = &$parameters;
            const LENGTHS: $crate::shapes::kem::Lengths = Self::ALGORITHMS.lengths();
        }
    };
    (@items ephemeral $set:ident, $scheme:ty = $parameters:expr) => {
        impl $crate::shapes::Ephemeral for $set {
            const NAME: &'static str = NAME;
        }

        impl $crate::shapes::ephemeral::Set for $set {
            type Steps = $scheme;
            const STEPS: &'static $scheme = &$parameters;
            const LENGTHS: $crate::shapes::ephemeral::Lengths = Self::STEPS.lengths();
        }
    };
    (@example kem $set:ident) => {
        "
let key = SecretKey::generate()?;
let published = key.public_key().to_bytes();

let (ciphertext, sent) = PublicKey::from_bytes(&published)?.encapsulate()?;
assert_eq!(key.decapsulate(&ciphertext)?, sent);"
    };
    (@example ephemeral $set:ident) => {
        concat!(
            "use pqkex::Ephemeral;\n\n",
            "let (initiator, offer) = ", stringify!($set), "::start()?;\n",
            "let (reply, responder_secret) = ", stringify!($set), "::respond(&offer)?;\n",
            "assert_eq!(initiator.finish(&reply)?, responder_secret);"
        )
    };
}

pub(crate) use sets;
