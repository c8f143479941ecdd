//! The `qisolve` program.

fn main() -> std::process::ExitCode {
    qisolve::cli::run(std::env::args_os()).into()
}
