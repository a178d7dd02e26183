//! The rows of Soukharev and Hess's Tables 1 and 2, and SIDH as a ratio to PQCrypto-SIDH.
//!
//! The peer is not run: its recorded minima are scaled by the X25519 yardsticks.
//! The argument `sidh` leaves out all but that comparison.

mod recorded;
mod yardsticks;

use std::env;
use std::time::Duration;

use pqkex::backend;
use pqkex::broken::{OrderCheck, TreeWalk, Unchecked};
use pqkex::internals::isogeny_workloads::workloads;
use pqkex_testkit::{Workload, cpu_name, kernel_workloads, measure};

/// Minimum ticks of PQCrypto-SIDH be19cd9 for each prime: KeyGen A and B, then KeyDer A and B.
const PEER: [[u32; 4]; 2] = [
    [4_031_196, 4_407_078, 3_266_328, 3_756_636],
    [13_031_772, 14_665_612, 10_704_850, 12_539_748],
];

/// For each prime, a hundred products in Fp², each by a call of its own.
fn products() -> impl Iterator<Item = Workload> {
    let is_product =
        |kernel: &Workload| ["sidh503_multiply", "sidh751_multiply"].contains(&kernel.name);
    let products = kernel_workloads().into_iter().filter(is_product);
    products.map(|mut product| {
        Workload::new(product.name, move || (0..100).for_each(|_| product.run()))
    })
}

fn main() {
    let only_sidh = env::args().any(|argument| argument == "sidh");
    let mut all = yardsticks::workloads();
    let yardsticks = all.len();
    all.extend(products());

    // The three checks of an operation run one after another, so that they meet the same load.
    let mut rows = Vec::new();
    let checked = workloads::<OrderCheck>()
        .into_iter()
        .zip(workloads::<TreeWalk>());
    let sets = workloads::<Unchecked>().into_iter().zip(checked).zip(PEER);
    for (((prime, none), ((_, order), (_, tree))), peer) in sets {
        let operations = none.into_iter().zip(order).zip(tree).enumerate();
        for (k, ((none, order), tree)) in operations {
            if only_sidh && k >= peer.len() {
                break;
            }
            rows.push((prime, none.0, peer.get(k).copied()));
            all.extend([none, order, tree].map(Workload::from));
        }
    }
    let timings = measure(&mut all, Duration::from_millis(100));
    let minima = timings.iter().map(|timing| Some(timing.cycles?.min as f64));
    let Some(minima) = minima.collect::<Option<Vec<_>>>() else {
        println!("This CPU has no time-stamp counter.");
        return;
    };
    let (products, cells) = minima[yardsticks..].split_at(2);
    let rows = rows.iter().zip(cells.chunks(3));

    println!("CPU: {}; backend: {}", cpu_name(), backend());
    let [small, large] = [products[0], products[1]].map(|hundred| hundred / 100.0);
    println!("A product in Fp², with its call: {small:.0} cycles for p503, {large:.0} for p751\n");
    println!("Minimum cycles in thousands, and the overhead of each countermeasure:\n");
    println!(
        "{:<24}{:>10}{:>19}{:>19}",
        "", "no check", "order check (6.1)", "tree walk (6.2)"
    );
    for ((prime, name, _), cells) in rows.clone() {
        print!("{prime} {name:<19}{:>10.0}", cells[0] / 1e3);
        for cell in &cells[1..] {
            print!(
                "{:>11.0}{:>+7.1}%",
                cell / 1e3,
                100.0 * (cell / cells[0] - 1.0)
            );
        }
        println!();
    }

    // How many times slower each yardstick is in this run than in the recording.
    let scale = |(name, recorded): (&'static str, u32)| {
        let index = all.iter().position(|each| each.name == name)?;
        Some((name, minima[index] / f64::from(recorded)))
    };
    let scales: Vec<_> = recorded::YARDSTICKS.into_iter().filter_map(scale).collect();
    println!("\nTimes faster than PQCrypto-SIDH, with the default check, by each yardstick:\n");
    print!("{:<24}{:>10}", "", "peer's");
    scales.iter().for_each(|(name, _)| print!("{name:>14}"));
    println!();
    for ((prime, name, peer), cells) in rows {
        let Some(peer) = peer.map(f64::from) else {
            continue;
        };
        print!("{prime} {name:<19}{:>10.0}", peer / 1e3);
        (scales.iter()).for_each(|(_, scale)| print!("{:>14.2}", peer * scale / cells[2]));
        println!();
    }
}
