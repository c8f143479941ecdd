//! The `qisolve` program.

/// In glibc's allocator, threads wait for each other to grow small blocks, and musl's is slower still.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    #[cfg(target_os = "linux")]
    tune_allocator();
    #[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
    use_built_in_resolvers();
    qisolve::cli::run(std::env::args_os()).into()
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "prctl has no safe wrapper here")]
fn tune_allocator() {
    // mimalloc gives freed memory back during later calls, and an idle server makes none. So a block
    // of 1 MiB or more goes back at once.
    const KIBIBYTES: libc::c_long = 1024;
    mimalloc::option_set(mimalloc::sys::mi_option_arena_purge_immediate_size, KIBIBYTES);

    // Its `no_thp` feature keeps the heap small, but also forbids huge pages to the whole process. The
    // engines' tables ask for them, and a Zhangqi move takes twice as long without.
    const ZERO: libc::c_ulong = 0;
    // SAFETY: this request takes no pointers.
    unsafe { libc::prctl(libc::PR_SET_THP_DISABLE, ZERO, ZERO, ZERO, ZERO) };
}

/// To look up a host name, even a static glibc loads the plug-ins that `/etc/nsswitch.conf` names, and
/// those of another glibc can crash it. `/etc/hosts` and DNS need none.
#[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
#[expect(unsafe_code, reason = "glibc has no other way to ask for this")]
fn use_built_in_resolvers() {
    use std::ffi::{c_char, c_int};
    unsafe extern "C" {
        fn __nss_configure_lookup(database: *const c_char, services: *const c_char) -> c_int;
    }
    // SAFETY: it is declared as in `nss.h`, both strings last for ever, and no other thread has started.
    unsafe { __nss_configure_lookup(c"hosts".as_ptr(), c"files dns".as_ptr()) };
}
