//! The build script:
//! - makes the SQL macros read `.sqlx/`, so that a `DATABASE_URL` meant for the server never affects the build;
//! - passes on the target triple, which selects the Postgres archive to download;
//! - embeds the translations in `locales/`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-env-changed=SQLX_OFFLINE");
    println!("cargo:rustc-env=TARGET={}", env::var("TARGET").expect("cargo sets it"));
    if env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo:rustc-env=SQLX_OFFLINE=true");
    }
    if env::var_os("CARGO_FEATURE_SERVER").is_some() {
        embed_locales();
    }
}

/// Writes `locales.rs` for `present::language`: each language's tag, with the name and text of each of its files.
fn embed_locales() {
    // The fuzz targets run this script too, from their own folder.
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let locales = package.ancestors().map(|folder| folder.join("locales")).find(|folder| folder.is_dir());
    let locales = locales.expect("the locales/ folder is missing");
    println!("cargo:rerun-if-changed={}", locales.display());

    let mut code = String::from("&[\n");
    for (tag, folder) in sorted_entries(&locales).into_iter().filter(|(_, path)| path.is_dir()) {
        writeln!(code, "({tag:?}, &[").unwrap();
        for (name, file) in sorted_entries(&folder).into_iter().filter(|(name, _)| name.ends_with(".ftl")) {
            writeln!(code, "({name:?}, include_str!({file:?})),").unwrap();
        }
        code.push_str("]),\n");
    }
    code.push_str("]\n");
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("locales.rs"), code).unwrap();
}

/// The name and path of everything in a folder, except hidden files.
fn sorted_entries(folder: &Path) -> Vec<(String, PathBuf)> {
    let mut entries: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap())
        .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
        .filter(|(name, _)| !name.starts_with('.'))
        .collect();
    entries.sort();
    entries
}
