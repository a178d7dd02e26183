//! TLS handshakes for each group, in the form of Table 2 of Stebila and Mosca, "Post-quantum Key
//! Exchange for the Internet and the Open Quantum Safe Project". docs/results.toml has the method.

#[path = "../../tests/tls/common/mod.rs"]
mod common;
mod load;
#[path = "../../../benches/table/results.rs"]
mod results;

use std::fmt::Write;
use std::thread;
use std::time::{Duration, Instant};

use clap::Parser;
use common::{aws_lc, only};
use load::Peers;
use pqkex_rustls::{Group, with_groups};
use pqkex_testkit::cpu_name;
use rustls::crypto::aws_lc_rs::kx_group::X25519MLKEM768;

const REPLY_BYTES: [usize; 3] = [1, 10 << 10, 100 << 10];
const PAIRED_HANDSHAKES: usize = 4000;
const ROUNDS: usize = 7;
/// The time that one figure gets in one round.
const TURN: Duration = Duration::from_millis(60);

/// Measures TLS handshakes over loopback, and prints Markdown.
#[derive(Parser)]
struct Options {
    /// The groups to set beside X25519 [default: the standard ones, and each other scheme alone]
    groups: Vec<Group>,
    /// Also put the figures into docs/results.toml
    #[arg(long)]
    write: bool,
    /// `cargo bench` passes this, and `cargo test` does not.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Options {
        mut groups,
        write,
        bench,
    } = Options::parse();
    if !bench {
        return;
    }
    if groups.is_empty() {
        let alone = common::exchanges().filter(|scheme| scheme.hybrid_of().is_none());
        let others = alone.filter_map(|scheme| Group::find(scheme.name()).ok());
        groups.extend(Group::standard());
        groups.extend(others.filter(|&other| Group::standard().all(|group| group != other)));
    }
    groups.insert(0, common::group("X25519"));

    let cores = thread::available_parallelism().unwrap().get();
    let machine = format!(
        "{}, {cores} cores, with the `{}` backend.",
        cpu_name(),
        pqkex::backend()
    );
    let tables = [table(&groups, 2 * cores), beside_aws_lc()];
    println!("\n{machine}\n\n{}", tables.join("\n"));
    if write {
        let tables = tables.map(|table| toml_rows(&table)).join(", ");
        results::record("tls", &format!("tables = [{tables}]\n")).unwrap();
    }
}

/// The cells of a Markdown table.
fn toml_rows(table: &str) -> String {
    let rows = table.lines().filter_map(|line| line.strip_prefix("| "));
    let cells = rows.map(|row| Vec::from_iter(row.split_terminator('|').map(str::trim)));
    let lines: String = cells.map(|cells| format!("  {cells:?},\n")).collect();
    format!("[\n{lines}]")
}

fn peers(group: Group) -> Peers {
    Peers::new(only(
        with_groups(aws_lc(), &[group]).unwrap().kx_groups[0],
        aws_lc(),
    ))
}

#[derive(Default)]
struct Samples {
    rates: [Vec<f64>; REPLY_BYTES.len()],
    idle: Vec<Duration>,
    loaded: Vec<Duration>,
}

impl Samples {
    fn add_round(&mut self, peers: &Peers, pairs: usize) {
        self.idle.extend(peers.load(1, 1, TURN).1);
        for (rates, bytes) in self.rates.iter_mut().zip(REPLY_BYTES) {
            let (rate, latencies) = peers.load(pairs, bytes, TURN);
            rates.push(rate);
            if bytes == 1 {
                self.loaded.extend(latencies);
            }
        }
    }

    /// The medians: three rates, and two latencies in milliseconds.
    fn figures(self) -> [f64; 5] {
        let milliseconds =
            |times: Vec<Duration>| times.iter().map(|time| time.as_secs_f64() * 1e3).collect();
        let [small, medium, large] = self.rates;
        [
            small,
            medium,
            large,
            milliseconds(self.idle),
            milliseconds(self.loaded),
        ]
        .map(median)
    }
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// The first group is the baseline.
fn table(groups: &[Group], pairs: usize) -> String {
    let mut rows: Vec<_> = groups
        .iter()
        .map(|&group| (group, peers(group), Samples::default()))
        .collect();
    for round in 1..=ROUNDS {
        eprintln!("round {round} of {ROUNDS}");
        for (_, peers, samples) in &mut rows {
            samples.add_round(peers, pairs);
        }
    }
    let mut table = String::from(
        "| Group | Per second, 1 B | 10 KiB | 100 KiB | 1 B ÷ X25519 \
         | Latency, ms | Loaded, ms | Client's bytes | Server's bytes |\n\
         |---|---:|---:|---:|---:|---:|---:|---:|---:|\n",
    );
    let mut baseline = None;
    for (group, peers, samples) in rows {
        let [small, medium, large, idle, loaded] = samples.figures();
        let (ratio, [up, down]) = (small / *baseline.get_or_insert(small), peers.handshake());
        let rates = format!("{small:.0} | {medium:.0} | {large:.0} | {ratio:.2}");
        writeln!(
            table,
            "| {group} | {rates} | {idle:.2} | {loaded:.2} | {up} | {down} |"
        )
        .unwrap();
    }
    table
}

/// The difference is a few percent, which sockets, threads or a change of load would hide.
/// So this runs in memory, and the two alternate with every handshake.
fn beside_aws_lc() -> String {
    let ours = peers(common::group("X25519MLKEM768"));
    let theirs = Peers::new(only(X25519MLKEM768, aws_lc()));
    let microseconds = |peers: &Peers| {
        let start = Instant::now();
        peers.handshake();
        start.elapsed().as_secs_f64() * 1e6
    };
    let pairs = (0..PAIRED_HANDSHAKES).map(|_| (microseconds(&ours), microseconds(&theirs)));
    let samples = <[Vec<_>; 2]>::from(pairs.unzip());
    let minima = samples
        .each_ref()
        .map(|times| times.iter().copied().fold(f64::MAX, f64::min));

    let mut table = String::from(
        "| X25519MLKEM768 in memory | pqkex, µs | aws-lc-rs, µs | aws-lc-rs ÷ pqkex |\n\
         |---|---:|---:|---:|\n",
    );
    for (name, [ours, theirs]) in [("Minimum", minima), ("Median", samples.map(median))] {
        writeln!(
            table,
            "| {name} | {ours:.1} | {theirs:.1} | {:.3} |",
            theirs / ours
        )
        .unwrap();
    }
    table
}
