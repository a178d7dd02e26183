//! The tables, in Markdown.

use pqkex::backend;
use pqkex_testkit::cpu_name;

use crate::row::Row;

pub fn page(rows: &[Row], yardstick: f64) -> String {
    format!(
        "\
# Figures

`make bench` writes this page. [Performance](performance.md) has the method.

CPU: {}. Backend: {}. X25519 by aws-lc-rs took {} cycles.

![Cycles against bytes on the wire](figures.svg)

{}",
        cpu_name(),
        backend(),
        grouped(yardstick as usize),
        tables(rows),
    )
}

pub fn tables(rows: &[Row]) -> String {
    format!(
        "\
## Every scheme

The steps are `keygen`, `encaps` and `decaps` for a KEM, and `start`, `respond` and `finish` for a one-time exchange.
Other shapes name theirs. A ratio is the best peer's cycles divided by ours, step by step: above 1, we are faster.

| Scheme | Bytes sent | Bytes back | Thousands of cycles | Stack, KiB | Heap, KiB | Ratio | Ratio, keys as bytes |
|---|---:|---:|---|---:|---:|---|---|
{}
## Every peer

| Scheme | Peer | Its cycles divided by ours |
|---|---|---|
{}",
        rows.iter().map(scheme_line).collect::<String>(),
        rows.iter().flat_map(peer_lines).collect::<String>(),
    )
}

fn scheme_line(row: &Row) -> String {
    let [sent, back] = row.messages().map(grouped);
    let is_named = row.scheme.sizes().ciphertext.is_none();
    let cycles = row.steps().map(|(name, cycles)| {
        let thousands = grouped((cycles / 1e3).round() as usize);
        if is_named {
            format!("`{name}` {thousands}")
        } else {
            thousands
        }
    });
    let ratio = |name| row.ratio(name).map(|ratio| format!("{ratio:.2}"));
    let on_bytes = row
        .cycles
        .iter()
        .filter(|(name, _)| name.ends_with("-bytes"));
    format!(
        "| {} | {sent} | {back} | {} | {} | {} | {} | {} |\n",
        row.scheme,
        joined(cycles, " / "),
        row.stack.div_ceil(1024),
        grouped(row.heap.div_ceil(1024)),
        joined(row.steps().filter_map(|(name, _)| ratio(name)), " / "),
        joined(on_bytes.filter_map(|(name, _)| ratio(name)), " / "),
    )
}

fn peer_lines(row: &Row) -> impl Iterator<Item = String> {
    row.peers.iter().map(|peer| {
        let ratios = peer
            .ratios
            .iter()
            .map(|(name, ratio)| format!("`{name}` {ratio:.2}"));
        let how = if peer.is_recorded { ", recorded" } else { "" };
        format!(
            "| {} | {}{how} | {} |\n",
            row.scheme,
            peer.name,
            joined(ratios, ", ")
        )
    })
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}

/// With a comma between thousands.
fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
