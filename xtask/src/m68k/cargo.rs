//! Drives cargo and rustc, which stop at whole-program LLVM IR.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::work_folder;
use crate::setup::{self, root};

const TARGET: &str = "m68k-unknown-none-elf";

/// Stands in for the linker. It notes rustc's arguments in the output file, which cargo wants to see.
const NOTE_TAKER: &str = r#"#!/bin/sh
for argument; do
    [ "$previous" = -o ] && printf '%s\n' "$@" >"$argument"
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

/// Compiles a program of the workspace to IR in `folder`.
pub fn emit(package: &str, bin: &str, folder: &Path) -> Result<Emitted> {
    let (ir, linker) = (folder.join("rustc.ll"), folder.join("linker"));
    let notes = work_folder().join(TARGET).join("amiga").join(bin);
    if !ir.exists() || !linker.exists() {
        // The linker is an input that cargo does not watch, so make it run again.
        fs::write(&linker, NOTE_TAKER)?;
        fs::set_permissions(&linker, fs::Permissions::from_mode(0o755))?;
        if notes.exists() {
            setup::output(cargo("clean")?.args(["--package", package]))?;
        }
    }
    let mut command = cargo("rustc")?;
    command.args(["--ignore-rust-version", "--package", package, "--bin", bin, "--"]);
    command.arg(format!("--emit=llvm-ir={}", ir.display())).arg(format!("-Clinker={}", linker.display()));
    setup::run(&mut command).with_context(|| format!("cannot compile {bin} for the 68000"))?;

    let notes = fs::read_to_string(&notes)?;
    let (deps, name) = notes
        .lines()
        .find_map(|line| line.strip_suffix(".rlib")?.rsplit_once("/libcompiler_builtins-"))
        .context("rustc did not link compiler_builtins")?;
    Ok(Emitted { ir, builtins: format!("{deps}/compiler_builtins-{name}.bc").into() })
}

/// Lints a package's library and programs as m68k code, with warnings denied.
pub fn clippy(package: &str) -> Result<()> {
    let arguments = ["--ignore-rust-version", "--package", package, "--", "-D", "warnings"];
    setup::run(cargo("clippy")?.args(arguments)).with_context(|| format!("clippy objects to {package}"))
}

/// The files `asm/*.s` of a package.
pub fn assembly_files(package: &str) -> Result<Vec<PathBuf>> {
    let mut tree = Command::new("cargo");
    tree.current_dir(root()).args(["tree", "--depth=0", "--edges=normal", "--package", package]);
    let line = setup::output(&mut tree)?;
    let folder = line.trim().strip_suffix(')').and_then(|line| line.split_once(" ("));
    let (_, folder) = folder.with_context(|| format!("{package} is not in the workspace"))?;
    let mut files = entries(&Path::new(folder).join("asm"));
    files.retain(|file| file.extension().is_some_and(|extension| extension == "s"));
    Ok(files)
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
    command.arg("--target-dir").arg(work_folder());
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
