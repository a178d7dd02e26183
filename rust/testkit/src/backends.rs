//! Running a test on both backends.

use std::fmt::Debug;
use std::sync::{Mutex, PoisonError};

use pqkex::internals::{IS_VERIFIED_ONLY, force_portable};
use pqkex::{Backend, backend};

/// Runs `work` with the portable backend forced, or with the best one.
///
/// The choice is for the whole process, so calls take turns. Other threads may change backend
/// between two kernels, which does not change their results.
pub fn with_portable<T>(force: bool, work: impl FnOnce() -> T) -> T {
    struct Restore;
    impl Drop for Restore {
        fn drop(&mut self) {
            force_portable(false);
        }
    }

    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let _restore = Restore;
    force_portable(force);
    work()
}

/// Runs `work` on every backend that this machine and build have, and returns the result.
///
/// # Panics
///
/// If the backends disagree.
pub fn on_each_backend<T: PartialEq + Debug>(mut work: impl FnMut() -> T) -> T {
    let (best, result) = with_portable(false, || (backend(), work()));
    if best != Backend::Portable && !IS_VERIFIED_ONLY {
        assert_eq!(result, with_portable(true, work), "the backends disagree");
    }
    result
}
