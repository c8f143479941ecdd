//! The `qisolve` program.

fn main() -> std::process::ExitCode {
    qisolve::cli::main()
}
