//! Loaded with `LD_PRELOAD`, this makes locks and syncs fail with the error numbers in `LOCK` and `SYNC`.

unsafe extern "C" {
    fn __errno_location() -> *mut i32;
}

fn fail_as(variable: &str) -> i32 {
    let errno = std::env::var(variable).unwrap().parse().unwrap();
    // SAFETY: the C library gives each thread a valid place for its error number.
    unsafe { *__errno_location() = errno };
    if errno == 0 { 0 } else { -1 }
}

#[unsafe(no_mangle)]
extern "C" fn flock(_: i32, _: i32) -> i32 {
    fail_as("LOCK")
}

#[unsafe(no_mangle)]
extern "C" fn fdatasync(_: i32) -> i32 {
    fail_as("SYNC")
}
