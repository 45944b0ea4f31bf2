//! Move generation beside sjaakii's, in one run: `cargo bench --bench perft`.

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/sjaakii.rs"]
mod sjaakii;

use std::time::Instant;

use lagmail_rules::{Catalog, Position};

fn main() {
    println!("{:<16} {:>5} {:>12} {:>12} {:>12} {:>6}", "variant", "depth", "nodes", "M nodes/s", "sjaakii", "ratio");
    for (name, depth, castlings) in [
        ("chess", 6, Some(&[][..])),
        ("third-runner", 5, Some(&["g1-i1,j1,k1 with l1", "g1-e1,d1,c1 with a1"])),
        ("third-runner-16", 4, Some(&["i1-k1,l1,m1,n1 with o1", "i1-g1,f1,e1,d1 with b1"])),
        ("lines-of-relay", 6, None),
    ] {
        let variant = Catalog::built_in().variant(name).unwrap();
        let began = Instant::now();
        let nodes = Position::start(&variant).perft(&variant, depth);
        let ours = nodes as f64 / began.elapsed().as_secs_f64();
        print!("{name:<16} {depth:>5} {nodes:>12} {:>12.1}", ours / 1e6);
        if let Some((their_nodes, theirs)) = castlings.map(|castlings| sjaakii::perft(&variant, castlings, depth)) {
            // sjaakii misses the rare move with which a pawn blocks both a general's slide and its leap.
            assert!(nodes.abs_diff(their_nodes) < nodes / 1_000_000, "sjaakii counts {their_nodes}");
            print!(" {:>12.1} {:>6.1}", theirs / 1e6, ours / theirs);
        }
        println!();
    }
}
