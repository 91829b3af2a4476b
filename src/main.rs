fn main() -> std::process::ExitCode {
    rumpus::run()
}
