fn main() -> std::process::ExitCode {
    lagmail::main()
}
