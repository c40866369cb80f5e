//! Builds the shared library and a program in each language, and talks to those.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

type Done<T> = Result<T, Box<dyn Error>>;

pub struct Driver {
    pub language: &'static str,
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Driver {
    fn start(language: &'static str, command: &mut Command, library: &Path) -> Done<Driver> {
        let mut child =
            command.env("LD_LIBRARY_PATH", library).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(child.stdout.take().ok_or("no pipe")?);
        Ok(Driver { language, child, answers })
    }

    /// The seconds for doing a job once, and its checksum.
    pub fn run(&mut self, job: &str, way: &str, repeats: usize) -> Done<(f64, u64)> {
        self.child
            .stdin
            .as_mut()
            .ok_or("no pipe")?
            .write_all(format!("{job} {way} {repeats}\n").as_bytes())?;
        let mut line = String::new();
        self.answers.read_line(&mut line)?;
        let (nanoseconds, checksum) =
            line.trim().split_once(' ').ok_or(format!("{} has ended", self.language))?;
        Ok((nanoseconds.parse::<f64>()? / 1e9 / repeats as f64, checksum.parse()?))
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // This closes its input, at which it ends.
        let _ = self.child.wait();
    }
}

fn build(command: &mut Command) -> Done<()> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if output.status.success() {
        return Ok(());
    }
    Err(format!("{command:?}: {}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat())).into())
}

fn is_installed(program: &str) -> bool {
    let found = Command::new(program).arg("--version").output().is_ok();
    if !found {
        eprintln!("note: a row for C# is left out, since `{program}` is not on the path");
    }
    found
}

/// The first is the one in C.
pub fn start() -> Done<Vec<Driver>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let (sources, binding) = (root.join("bench/src/languages"), root.join("crates/tegotae-c"));
    let work = std::env::current_exe()?.with_file_name("languages");
    let library = work.join("release");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--release",
        "--lib",
        "--package",
        "tegotae-c",
        "--no-default-features",
        "--target-dir",
    ]);
    build(cargo.arg(&work).current_dir(&root))?;

    let mut drivers = Vec::new();
    for (language, compiler, source) in [("C", "cc", "jobs.c"), ("C++", "c++", "jobs.cpp")] {
        let program = work.join(source.replace('.', "-"));
        let mut compile = Command::new(compiler);
        compile
            .args(["-O3", "-ffp-contract=off", "-I"])
            .arg(binding.join("include"))
            .arg(sources.join(source));
        build(compile.arg("-L").arg(&library).args(["-ltegotae_c", "-o"]).arg(&program))?;
        drivers.push(Driver::start(language, &mut Command::new(program), &library)?);
    }
    if is_installed("mcs") {
        let program = work.join("Jobs.exe");
        let files = ["Tegotae.cs", "Tegotae.Generated.cs"].map(|file| binding.join("csharp").join(file));
        let out = format!("-out:{}", program.display());
        build(Command::new("mcs").args(["-optimize", &out]).arg(sources.join("Jobs.cs")).args(files))?;
        drivers.push(Driver::start("C# on Mono", Command::new("mono").arg(program), &library)?);
    }
    if is_installed("dotnet") {
        let mut dotnet = Command::new("dotnet");
        dotnet.arg("build").arg(sources.join("Jobs.csproj")).args([
            "--disable-build-servers",
            "-c",
            "Release",
        ]);
        // It needs no package, so an empty source keeps it off the network.
        dotnet.arg("--source").arg(&library).arg("--artifacts-path").arg(work.join("dotnet"));
        build(dotnet.env("DOTNET_CLI_TELEMETRY_OPTOUT", "1"))?;
        let program = work.join("dotnet/bin/Jobs/release/Jobs.dll");
        drivers.push(Driver::start("C# on .NET", Command::new("dotnet").arg(program), &library)?);
    }
    Ok(drivers)
}
