//! Rebuilds when a lesson or a language file is added, which `include_dir!` alone would miss.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=src/text/locales");
}
