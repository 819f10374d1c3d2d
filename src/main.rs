fn main() -> std::process::ExitCode {
    boardpress::cli::main()
}
