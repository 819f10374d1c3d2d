fn main() -> std::process::ExitCode {
    boardpress::run_command_line()
}
