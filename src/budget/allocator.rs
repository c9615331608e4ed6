//! Makes the C allocator return large blocks to the operating system.

/// By default glibc raises its threshold for `mmap` to the largest block freed so far, and then keeps such blocks in each
/// thread's heap. Twenty sign-ins, at 19 MiB for a password hash, would leave 200 MiB in use. A fixed threshold stops that.
pub fn release_large_allocations() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes no pointers, and locks the allocator while it changes the setting.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
    }
}
