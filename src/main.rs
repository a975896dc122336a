fn main() -> std::process::ExitCode {
    sumdeck::run()
}
