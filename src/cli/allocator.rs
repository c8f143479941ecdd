//! Making the system allocator give memory back.

/// glibc raises its threshold for mapping blocks directly whenever a big one is freed, and then
/// keeps such blocks for good, in each thread's arena. After a burst of million-queen checks the
/// idle server held 306 MiB; with the threshold fixed, 16 MiB.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "mallopt has no safe wrapper")]
pub(super) fn return_big_blocks() {
    // SAFETY: it takes no pointers, and the caller has started no other thread yet.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10) };
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(super) fn return_big_blocks() {}
