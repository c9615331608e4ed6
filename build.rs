//! Makes the SQL macros read `.sqlx/`, so that a `DATABASE_URL` meant for the server never affects the build.
//! Also passes on the target triple, which names the Postgres archive to download.

fn main() {
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-env-changed=SQLX_OFFLINE");
    println!("cargo:rustc-env=TARGET={}", std::env::var("TARGET").expect("cargo sets it"));
    if std::env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo:rustc-env=SQLX_OFFLINE=true");
    }
}
