fn main() -> std::process::ExitCode {
    fortyfive::run()
}
