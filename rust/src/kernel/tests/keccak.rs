use proptest::prelude::*;

use crate::kernel::keccak::{Permute, States};
use crate::testing::{on_each_backend, seeded};

fn permuted<const N: usize>(states: [[u64; N]; 25]) -> [[u64; N]; 25]
where
    States<N>: Permute,
{
    on_each_backend(|| {
        let mut states = States(states);
        states.permute();
        states.0
    })
}

/// From the Keccak team's intermediate values for the zero state.
#[test]
fn the_zero_state_gives_the_known_answer() {
    let state = permuted([[0]; 25]);
    assert_eq!(state[0], [0xf125_8f79_40e1_dde7]);
    assert_eq!(state[24], [0xeaf1_ff7b_5cec_a249]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn four_states_are_permuted_as_each_would_be_alone(
        states in prop_oneof![9 => any::<[[u64; 4]; 25]>(), 1 => Just([[0, !0, !0, 0]; 25])],
    ) {
        let together = permuted(states);
        for l in 0..4 {
            let lane = |states: [[u64; 4]; 25]| states.map(|words| [words[l]]);
            prop_assert_eq!(lane(together), permuted(lane(states)));
        }
    }
}
