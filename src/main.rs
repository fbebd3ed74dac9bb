fn main() -> std::process::ExitCode {
    questline::cli::main()
}
