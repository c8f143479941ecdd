//! `qisolve list` beside a plain program that prints the same lines.

use std::io::{BufWriter, Write, stdout};
use std::process::{Command, Stdio};

use crate::common::{duration, header, timed};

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

pub fn table() {
    header(&["n", "Plain bitmask program", "`qisolve list`", "Ratio"]);
    for n in ["12", "14", "15"] {
        let mut commands = [
            Command::new(std::env::current_exe().unwrap()),
            Command::new(env!("CARGO_BIN_EXE_qisolve")),
        ];
        commands[0].args(["--print-plainly", n]);
        commands[1].args(["list", n]);
        let [plain, ours] = commands.each_mut().map(|command| command.output().unwrap().stdout);
        assert!(plain == ours, "the lines differ at n={n}");
        let mut best = [f64::MAX; 2];
        for _ in 0..7 {
            for (command, best) in commands.iter_mut().zip(&mut best) {
                *best = best.min(timed(|| command.stdout(Stdio::null()).status().unwrap()).1);
            }
        }
        println!(
            "| {n} | {} | {} | {:.1}× |",
            duration(best[0]),
            duration(best[1]),
            best[0] / best[1]
        );
    }
}
