//! `qisolve list` beside a plain program that prints the same lines.

use std::io::{BufWriter, Write, stdout};
use std::process::{Command, Stdio};

use crate::common::{duration, header, timed};
use crate::{Contender, best_times};

/// The baseline: bitmask backtracking, with its own digits and a large buffer.
pub fn print_plainly(n: usize) {
    fn place(
        all: u32,
        columns: u32,
        left: u32,
        right: u32,
        path: &mut [u8; 32],
        row: usize,
        out: &mut impl Write,
    ) {
        if columns == all {
            let mut line = [b','; 96];
            let mut len = 0;
            for &column in &path[..row] {
                line[len] = b'0' + column / 10;
                len += usize::from(column >= 10);
                line[len] = b'0' + column % 10;
                len += 2;
            }
            line[len - 1] = b'\n';
            return out.write_all(&line[..len]).unwrap();
        }
        let mut free = all & !(columns | left | right);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            path[row] = queen.trailing_zeros() as u8;
            place(
                all,
                columns | queen,
                (left | queen) << 1,
                (right | queen) >> 1,
                path,
                row + 1,
                out,
            );
        }
    }
    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    place(u32::MAX >> (32 - n), 0, 0, 0, &mut [0; 32], 0, &mut out);
}

pub fn table(sizes: &[u32], repeat_seconds: f64) {
    header(&["n", "Plain bitmask program", "`qisolve list`", "Lead", "On two threads", "Gain"]);
    for n in sizes.iter().map(u32::to_string) {
        let command = |threads: Option<&str>| {
            let Some(threads) = threads else {
                let mut plain = Command::new(std::env::current_exe().unwrap());
                plain.args(["--print-plainly", &n]);
                return plain;
            };
            let mut ours = Command::new(env!("CARGO_BIN_EXE_qisolve"));
            ours.args(["list", &n, "--threads", threads]);
            ours
        };
        let programs = [None, Some("1"), Some("2")];
        let hashes = programs.map(|threads| hash_of_output(command(threads)));
        assert!(hashes.iter().all(|&hash| hash == hashes[0]), "the lines differ at n={n}");

        let contenders = programs.map(|threads| -> Contender {
            Box::new(move |_| timed(|| command(threads).stdout(Stdio::null()).status().unwrap()).1)
        });
        let [plain, one, two] = best_times(0, &contenders, repeat_seconds)[..] else {
            unreachable!("a time for each contender")
        };
        println!(
            "| {n} | {} | {} | {:.1}× | {} | {:.2}× |",
            duration(plain),
            duration(one),
            plain / one,
            duration(two),
            one / two
        );
    }
}

/// The output of n=16 is over half a gigabyte.
fn hash_of_output(mut command: Command) -> blake3::Hash {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let hash =
        blake3::Hasher::new().update_reader(child.stdout.take().unwrap()).unwrap().finalize();
    assert!(child.wait().unwrap().success());
    hash
}
