//! Whole processes on one thread, by their CPU time, since some peers sleep before they exit.

use std::process::Command;

use crate::common::{duration, header};
use crate::{Args, Contender, best_times, plot};

/// The CPU time of the children that have ended.
#[cfg(unix)]
fn clock() -> f64 {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
}

#[cfg(not(unix))]
fn clock() -> f64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64()
}

/// It runs in an empty folder, since some peers write files.
fn process(template: &str, n: u32) -> Contender<'static> {
    let words = shlex::split(&template.replace("{n}", &n.to_string())).unwrap();
    Box::new(move |expected| {
        let folder = tempfile::tempdir().unwrap();
        let start = clock();
        let output =
            Command::new(&words[0]).args(&words[1..]).current_dir(&folder).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains(&expected.to_string()), "{words:?} printed {text}");
        clock() - start
    })
}

pub fn table(args: &Args) {
    let qisolve = |program: &str| format!("'{program}' count {{n}} --threads 1");
    let peers = args.peer.iter().map(|peer| peer.split_once('=').expect("write NAME=COMMAND"));
    let mut programs: Vec<_> = peers.map(|(name, command)| (name, command.to_owned())).collect();
    let peers = programs.len();
    let own = qisolve(env!("CARGO_BIN_EXE_qisolve"));
    programs.push(("qisolve", own));
    programs
        .extend(args.other.iter().map(|path| ("The other build", qisolve(path.to_str().unwrap()))));

    let mut series: Vec<plot::Series> =
        programs.iter().map(|(name, _)| (*name, Vec::new())).collect();
    let names = programs.iter().map(|(name, _)| *name);
    header(&Vec::from_iter(
        ["n"].into_iter().chain(names).chain(["Lead over the best peer", "Over the other build"]),
    ));
    for &n in &args.sizes {
        let contenders: Vec<_> = programs.iter().map(|(_, command)| process(command, n)).collect();
        let times = best_times(n, &contenders, args.repeat_seconds);
        let leads = [&times[..peers], &times[peers + 1..]].map(|others| {
            let best = others.iter().copied().reduce(f64::min);
            best.map_or("–".into(), |best| format!("{:.2}×", best / times[peers]))
        });
        let cells: Vec<_> = times.iter().copied().map(duration).chain(leads).collect();
        println!("| {n} | {} |", cells.join(" | "));
        series.iter_mut().zip(times).for_each(|((_, points), seconds)| points.push((n, seconds)));
    }
    if let Some(path) = &args.plot {
        plot::draw(path, &series[..=peers]).unwrap();
    }
}
