//! Drives cargo and rustc, which stop at whole-program LLVM IR.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::{GUESTS, work_folder};
use crate::setup::{self, root};

const TARGET: &str = "m68k-unknown-none-elf";
const REPORT: &str = "--message-format=json-render-diagnostics";

/// Stands in for the linker. It only creates the output file, which cargo wants to see.
const IDLE_LINKER: &str = r#"#!/bin/sh
for argument; do
    [ "$previous" = -o ] && : >"$argument"
    previous=$argument
done
exit 0
"#;

/// What rustc leaves behind.
pub struct Emitted {
    /// The program with all that it uses of its crates and of `core`.
    pub ir: PathBuf,
    /// The bitcode of `compiler_builtins`, which stays outside link-time optimisation.
    pub builtins: PathBuf,
}

/// Cargo's report of what it built or found fresh.
struct Artifacts(String);

impl Artifacts {
    fn of(command: &mut Command) -> Result<Self> {
        setup::output(command.stderr(Stdio::inherit())).map(Self)
    }

    fn library(&self, name: &str) -> Result<PathBuf> {
        let is_wanted = |path: &&str| path.ends_with(".rlib") && path.contains(&format!("/lib{name}"));
        Ok(self.0.split('"').find(is_wanted).with_context(|| format!("cargo did not build {name}"))?.into())
    }

    fn builtins(&self) -> Result<PathBuf> {
        let library = self.library("compiler_builtins-")?.with_extension("bc");
        Ok(library.to_string_lossy().replace("/libcompiler_builtins-", "/compiler_builtins-").into())
    }
}

/// Compiles a program of the workspace to IR in `folder`.
pub fn emit(package: &str, bin: &str, folder: &Path) -> Result<Emitted> {
    let (ir, linker) = (folder.join("rustc.ll"), folder.join("idle-linker"));
    if !linker.exists() {
        fs::write(&linker, IDLE_LINKER)?;
        fs::set_permissions(&linker, fs::Permissions::from_mode(0o755))?;
    }
    let mut command = cargo("rustc")?;
    command.args([REPORT, "--package", package, "--bin", bin, "--"]);
    command.arg(format!("--emit=llvm-ir={}", ir.display())).arg(format!("-Clinker={}", linker.display()));
    let artifacts =
        Artifacts::of(&mut command).with_context(|| format!("cannot compile {bin} for the 68000"))?;
    ensure!(ir.exists(), "{} is gone: remove {} too", ir.display(), work_folder().display());
    Ok(Emitted { ir, builtins: artifacts.builtins()? })
}

/// Compiles one file, which may use `core` and `parlour_guests`, to IR beside it.
pub fn emit_file(source: &Path, opt_level: &str) -> Result<Emitted> {
    let artifacts = Artifacts::of(cargo("build")?.args([REPORT, "--package", GUESTS, "--lib"]))?;
    let ir = source.with_file_name("rustc.ll");
    let mut rustc = Command::new("rustc");
    rustc.current_dir(root()).env("RUSTC_BOOTSTRAP", "1").arg(source);
    rustc.args(["--edition=2024", "--target", TARGET, "-Zunstable-options", "-Ctarget-cpu=M68000"]);
    rustc.args([
        "-Cpanic=abort",
        "-Clto=fat",
        "-Ccodegen-units=1",
        "-Coverflow-checks",
        "-Clinker-plugin-lto",
        "-Clinker=true",
    ]);
    rustc.arg(format!("-Copt-level={opt_level}")).arg(format!("--emit=link,llvm-ir={}", ir.display()));
    rustc.arg("--out-dir").arg(source.with_file_name("rustc"));
    for name in ["core", "compiler_builtins", "parlour_guests"] {
        rustc.arg(format!("--extern=noprelude:{name}={}", artifacts.library(name)?.display()));
    }
    rustc.arg("-L").arg(work_folder().join(TARGET).join("amiga/deps"));
    setup::output(&mut rustc)?;
    Ok(Emitted { ir, builtins: artifacts.builtins()? })
}

/// Lints a package's library and programs as m68k code, with warnings denied.
pub fn clippy(package: &str) -> Result<()> {
    let arguments = ["--package", package, "--", "-D", "warnings"];
    setup::run(cargo("clippy")?.args(arguments)).with_context(|| format!("clippy objects to {package}"))
}

/// The files `asm/*.s` of a package.
pub fn assembly_files(package: &str) -> Result<Vec<PathBuf>> {
    let mut tree = Command::new("cargo");
    tree.current_dir(root()).args(["tree", "--depth=0", "--edges=normal", "--package", package]);
    let line = setup::output(&mut tree)?;
    let folder = line.trim().strip_suffix(')').and_then(|line| line.split_once(" ("));
    let (_, folder) = folder.with_context(|| format!("{package} is not in the workspace"))?;
    Ok(files(&Path::new(folder).join("asm"), "s"))
}

pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    entries(folder).into_iter().filter(|file| file.extension().is_some_and(|own| own == extension)).collect()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|e| e.path()).collect();
    paths.sort();
    paths
}

fn cargo(subcommand: &str) -> Result<Command> {
    let library = setup::ensure()?.rust_library;
    let mut command = Command::new("cargo");
    command.current_dir(root()).env("RUSTC_BOOTSTRAP", "1");
    command.env("CARGO_ENCODED_RUSTFLAGS", rustflags(&library).join("\x1f"));
    // The only way to tell cargo of a rust-src outside the sysroot.
    command.env("__CARGO_TESTS_ONLY_SRC_ROOT", library);
    command.args([subcommand, "--quiet", "--profile=amiga", "--target", TARGET, "-Zbuild-std=core"]);
    // The backend crashes on this crate at opt-level "s". In Cargo.toml, this would upset host builds.
    for setting in ["opt-level=3", "overflow-checks=false"] {
        command.arg("--config").arg(format!("profile.amiga.package.compiler_builtins.{setting}"));
    }
    command.args(["--ignore-rust-version", "--target-dir"]).arg(work_folder());
    Ok(command)
}

fn rustflags(library: &Path) -> Vec<String> {
    // With linker-plugin-lto, object files hold bitcode, so rustc never runs the backend itself.
    let flags =
        ["-Ctarget-cpu=M68000", "-Clinker-plugin-lto", "--emit=llvm-bc", "-Zlocation-detail=file,line"];
    // Panic messages name files the same short way on every machine.
    let home = std::env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(std::env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let as_cargo_passes_it = library.strip_prefix(root()).unwrap_or(library);
    let prefixes = [root(), library, as_cargo_passes_it]
        .map(PathBuf::from)
        .into_iter()
        .chain(entries(&home.join("registry/src")));
    let remaps = prefixes.map(|prefix: PathBuf| format!("--remap-path-prefix={}=", prefix.display()));
    flags.into_iter().map(String::from).chain(remaps).collect()
}
