//! The Merkle tree over the salted columns.
//!
//! Node v has children 2v and 2v + 1, and column j is node N + j. Nodes 32 to 63 are the cap.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::layout::{CAP, COLUMNS, DIGEST_BYTES, Digest, Opening, Salt};
use super::transcript::Domain;
use crate::algebra::q24::{ELEMENT_BYTES, ROW_LENGTH};
use crate::hash::Shake256;
use crate::kernel::taint;
use crate::wipe::WipedBytes;

/// Columns are computed a coset at a time. Column k of coset c is j = c + 256k.
pub(super) const COSETS: usize = COLUMNS / ROW_LENGTH;

/// A tree, with the means to compute any column again. The columns themselves would fill 35 MB.
pub(super) struct Commitment<'a, Encode> {
    salts: &'a [Salt],
    /// Writes the 128 columns of a coset.
    encode: Encode,
    columns: WipedBytes,
    nodes: Vec<Digest>,
}

impl<'a, Encode: Fn(usize, &mut [u8])> Commitment<'a, Encode> {
    pub(super) fn new(statement: &Digest, salts: &'a [Salt], rows: usize, encode: Encode) -> Self {
        let column_bytes = ELEMENT_BYTES * rows;
        let mut columns = WipedBytes::zeros(ROW_LENGTH * column_bytes);
        let mut nodes = vec![[0; DIGEST_BYTES]; 2 * COLUMNS];

        for coset in 0..COSETS {
            encode(coset, &mut columns);
            for first in (0..ROW_LENGTH).step_by(4) {
                let k: [_; 4] = array::from_fn(|l| first + l);
                let j = k.map(|k| coset + COSETS * k);
                let columns = k.map(|k| &columns[k * column_bytes..][..column_bytes]);
                let leaves = hash_leaves(statement, j, j.map(|j| &salts[j][..]), columns);
                for (j, leaf) in j.into_iter().zip(leaves) {
                    nodes[COLUMNS + j] = leaf;
                }
            }
        }
        for first in (CAP..COLUMNS).step_by(4).rev() {
            let v: [_; 4] = array::from_fn(|l| first + l);
            let parents = hash_nodes(v, v.map(|v| nodes[2 * v..][..2].as_flattened()));
            nodes[first..][..4].copy_from_slice(&parents);
        }
        Self {
            salts,
            encode,
            columns,
            nodes,
        }
    }

    pub(super) fn cap(&self) -> Vec<u8> {
        let cap = self.nodes[CAP..2 * CAP].concat();
        taint::declassify(&cap[..], "the cap of the key proof's tree");
        cap
    }

    /// Salt, column and path for each of `opened`. This uses the commitment up, because a second
    /// list of columns would leak the witness.
    pub(super) fn open(mut self, opened: &[usize]) -> Vec<u8> {
        let column_bytes = self.columns.len() / ROW_LENGTH;
        let mut openings = Vec::new();
        for &j in opened {
            (self.encode)(j % COSETS, &mut self.columns);
            openings.extend(&self.salts[j]);
            openings.extend(&self.columns[j / COSETS * column_bytes..][..column_bytes]);
            let mut v = COLUMNS + j;
            while v >= 2 * CAP {
                openings.extend(&self.nodes[v ^ 1]);
                v /= 2;
            }
        }
        taint::declassify(&openings[..], "the opened columns of the key proof");
        openings
    }
}

/// Whether each opening is column j of the tree with that cap. Four are hashed in step.
pub(super) fn are_under(
    cap: &[Digest],
    statement: &Digest,
    openings: &[Opening; 4],
    j: [usize; 4],
) -> bool {
    let openings = openings.each_ref();
    let (salts, columns) = (openings.map(|o| o.salt), openings.map(|o| o.column));
    let mut nodes = hash_leaves(statement, j, salts, columns);
    let mut v = j.map(|j| COLUMNS + j);
    for level in 0..openings[0].path.len() {
        let children: [_; 4] = array::from_fn(|l| {
            let mut pair = [openings[l].path[level]; 2];
            pair[v[l] % 2] = nodes[l];
            pair
        });
        v = v.map(|v| v / 2);
        nodes = hash_nodes(v, children.each_ref().map(|pair| pair.as_flattened()));
    }
    nodes == v.map(|v| cap[v - CAP])
}

fn hash_leaves(
    statement: &Digest,
    j: [usize; 4],
    salts: [&[u8]; 4],
    columns: [&[u8]; 4],
) -> [Digest; 4] {
    hash(&mut Domain::Leaf.xof(&[statement]), j, &[salts, columns])
}

fn hash_nodes(v: [usize; 4], children: [&[u8]; 4]) -> [Digest; 4] {
    hash(&mut Domain::Node.xof(&[]), v, &[children])
}

/// Finishes four hashes in step, each with its own index and parts.
fn hash(sponge: &mut Shake256<4>, indices: [usize; 4], parts: &[[&[u8]; 4]]) -> [Digest; 4] {
    sponge.absorb_labels(|l| (indices[l] as u32).to_le_bytes());
    for &part in parts {
        sponge.absorb_each(part);
    }
    let mut digests = [[0; DIGEST_BYTES]; 4];
    sponge.squeeze_each(digests.each_mut().map(|digest| &mut digest[..]));
    digests
}
