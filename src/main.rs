//! The `qisolve` program.

use std::alloc::{GlobalAlloc, Layout, System};

fn main() -> std::process::ExitCode {
    qisolve::cli::run(std::env::args_os()).into()
}

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

/// The system's allocator, except that a small block grows by moving to a new one.
///
/// glibc grows a block under the lock of the arena that it came from, which is often another
/// thread's. New small blocks need no lock. This makes `batch` a third faster on two threads.
struct Allocator;

/// glibc keeps free blocks up to this size for each thread.
const SMALL_BYTES: usize = 1024;

#[expect(unsafe_code, reason = "an allocator cannot be safe code")]
// SAFETY: every block comes from `System`, and goes back to it with the layout that it was given.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as in `alloc`.
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises a live block and a valid size. The copy fits both blocks.
        unsafe {
            if layout.size() > SMALL_BYTES {
                return System.realloc(block, layout, size);
            }
            let moved = System.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                System.dealloc(block, layout);
            }
            moved
        }
    }
}
