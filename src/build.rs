//! Rebuilds when a lesson, language or asset file is added, which `include_dir!` alone would miss.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=src/text/locales");
    println!("cargo::rerun-if-changed=src/web/assets");
}
