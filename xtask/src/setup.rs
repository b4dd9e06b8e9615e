//! Finds the tools that the Amiga build needs, installs the missing ones and checks their versions.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail, ensure};

/// The compiler that the backend repairs are written against.
const RUST_VERSION: &str = "1.95.0";

/// Debian packages, each with the program by which other systems show that they have it.
const PACKAGES: &[(&str, Option<&str>)] = &[
    ("llvm-22", Some("llc-22")),
    ("binutils-m68k-linux-gnu", Some("m68k-linux-gnu-as")),
    ("gcc-m68k-linux-gnu", Some("m68k-linux-gnu-gcc")),
    ("fs-uae", Some("fs-uae")),
    ("xvfb", Some("Xvfb")),
    ("xdotool", Some("xdotool")),
    ("libgl1", None),
    ("libgl1-mesa-dri", None),
    ("util-linux", Some("setpriv")),
    ("picocom", Some("picocom")),
    ("unadf", Some("unadf")),
    ("lhasa", Some("lhasa")),
];

/// Programs, and what `--version` must say.
const VERSIONS: &[(&str, &str)] = &[
    ("llc-22", "LLVM version 22.1."),
    ("llc-22", "m68k"),
    ("opt-22", "LLVM version 22.1."),
    ("m68k-linux-gnu-as", ") 2."),
    ("m68k-linux-gnu-ld", ") 2."),
];

/// What set-up found.
#[derive(Clone, Debug)]
pub struct Tools {
    /// The `library` folder of rust-src.
    pub rust_library: PathBuf,
    /// What every tool says of its version.
    pub versions: String,
}

/// The project's root folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask/ is inside the project")
}

/// Makes sure that every tool is there. Only a process's first call does any work.
pub fn ensure() -> Result<Tools> {
    static TOOLS: OnceLock<Result<Tools, String>> = OnceLock::new();
    let tools = TOOLS.get_or_init(|| find_or_install().map_err(|error| format!("{error:#}")));
    tools.clone().map_err(|error| anyhow!(error))
}

/// Creates `folder` and keeps other threads and processes out of it until the result is dropped.
pub fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let file = File::create(folder.join("xtask.lock"))?;
    file.lock().with_context(|| format!("cannot lock {}", folder.display()))?;
    Ok(file)
}

/// Runs a command and returns what it printed. If it fails, the error holds its complaints.
pub fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stdin(Stdio::null()).output().with_context(|| format!("cannot start {program}"))?;
    let complaints = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program} failed ({}):\n{complaints}", output.status);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a command that talks to the user itself.
pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot start {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

/// Fails unless `report`, a program's answer to `--version`, holds `wanted`.
pub fn check_version(program: &str, report: &str, wanted: &str) -> Result<()> {
    let found = report.lines().next().unwrap_or("nothing");
    ensure!(
        report.contains(wanted),
        "the backend repairs need a {program} whose version report has \"{wanted}\", but it says: {found}"
    );
    Ok(())
}

fn find_or_install() -> Result<Tools> {
    let folder = root().join("target/tools");
    let _lock = lock(&folder)?;
    install_packages()?;
    let mut versions = String::new();
    for &(program, wanted) in [("rustc", &*format!("rustc {RUST_VERSION} "))].iter().chain(VERSIONS) {
        let report = output(Command::new(program).arg("--version").current_dir(root()))?;
        check_version(program, &report, wanted)?;
        versions.extend(report.lines().next());
    }
    Ok(Tools { rust_library: rust_library(&folder)?, versions })
}

fn on_path(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

fn install_packages() -> Result<()> {
    let debian = on_path("apt-get") && on_path("dpkg-query");
    let installed = |package: &str| {
        output(Command::new("dpkg-query").args(["--show", "--showformat=${db:Status-Status}", package]))
            .is_ok_and(|status| status.starts_with("installed"))
    };
    let missing: Vec<&str> = PACKAGES
        .iter()
        .filter(|(package, program)| program.map_or_else(|| debian && !installed(package), |p| !on_path(p)))
        .map(|&(package, _)| package)
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let list = missing.join(" ");
    ensure!(debian, "please install what Debian calls: {list}");
    eprintln!("Installing the Debian packages {list}");
    let is_root = output(Command::new("id").arg("-u"))?.trim() == "0";
    let apt_get = || {
        let mut command = Command::new(if is_root { "env" } else { "sudo" });
        command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
        command
    };
    run(apt_get().arg("update"))
        .and_then(|()| run(apt_get().args(["install", "-y", "--no-install-recommends"]).args(&missing)))
        .with_context(|| format!("please install these packages yourself: {list}"))
}

fn rust_library(tools: &Path) -> Result<PathBuf> {
    let library_in = |prefix: &Path| {
        Some(prefix.join("lib/rustlib/src/rust/library")).filter(|path| path.join("Cargo.lock").is_file())
    };
    let sysroot = output(Command::new("rustc").args(["--print", "sysroot"]).current_dir(root()))?;
    let sysroot = Path::new(sysroot.trim());
    let own = tools.join(format!("rust-src-{RUST_VERSION}"));
    if let Some(library) = library_in(sysroot).or_else(|| library_in(&own)) {
        return Ok(library);
    }
    if on_path("micromamba") {
        eprintln!("Installing rust-src {RUST_VERSION} from conda-forge into {}", own.display());
        // An interrupted download must not pass for a whole one.
        let partial = tools.join("partial");
        if partial.exists() {
            fs::remove_dir_all(&partial)?;
        }
        let mut micromamba = Command::new("micromamba");
        micromamba.args(["create", "--yes", "--no-deps", "-c", "conda-forge", "-p"]).arg(&partial);
        match output(micromamba.arg(format!("rust-src={RUST_VERSION}"))) {
            Ok(_) => fs::rename(&partial, &own)?,
            Err(error) => eprintln!("{error:#}"),
        }
    }
    if library_in(&own).is_none() && on_path("rustup") {
        eprintln!("Installing rust-src {RUST_VERSION} with rustup");
        run(Command::new("rustup").args(["component", "add", "rust-src"]).current_dir(root()))?;
    }
    match library_in(&own).or_else(|| library_in(sysroot)) {
        Some(library) => Ok(library),
        None => bail!("please install the component rust-src of Rust {RUST_VERSION}"),
    }
}
