//! Disks and archives, unpacked by programs that share no code with their writers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tinyrand::{Rand, Seeded, Wyrand};
use xtask::package::{File, adf, lha};
use xtask::setup;

fn file(path: &str, bytes: &[u8]) -> File {
    (path.into(), bytes.into())
}

/// Bytes of `variety` different values, so that they compress more or less well.
fn noise(length: usize, variety: u32) -> Vec<u8> {
    let mut random = Wyrand::seed(length as u64);
    (0..length).map(|_| (random.next_lim_u32(variety) * 20 % 257) as u8).collect()
}

/// Sorted files that end at and around each kind of block, and more of them than a hash table has slots.
fn samples() -> Vec<File> {
    let mut files = vec![
        file("S/Startup-Sequence", b"Parlour\n"),
        file("A drawer/Deep/Deeper/Thirty characters in this name", include_bytes!("package.rs")),
        file("Saves/", b""),
        file("Zeros", &[0; 70_000]),
        file("Program", &noise(300_000, 12)),
        file("Noise", &noise(9000, 256)),
        file("Far", &noise(8191, 256).repeat(2)),
    ];
    for size in [0, 1, 511, 512, 513, 72 * 512, 72 * 512 + 1] {
        files.push(file(&format!("Sizes/{size}"), &noise(size, 4)));
    }
    files.extend((0..80).map(|number| file(&format!("Many/file{number}"), &[number; 99])));
    files.sort();
    files
}

fn assert_unpacks(program: &str, options: &[&str], package: &[u8], files: &[File]) {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(program);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("package"), package).unwrap();
    setup::ensure().unwrap();
    setup::output(Command::new(program).args(options).arg("package").current_dir(&folder)).unwrap();
    for (path, bytes) in files {
        let place = folder.join(Path::new(path));
        assert!(
            if path.ends_with('/') { place.is_dir() } else { fs::read(place).unwrap() == *bytes },
            "{path}"
        );
    }
}

fn error<T>(result: anyhow::Result<T>) -> String {
    format!("{:#}", result.err().expect("an error"))
}

#[test]
fn unadf_and_the_reader_unpack_a_disk() {
    let image = adf::write("Parlour", &samples()).unwrap();
    assert_unpacks("unadf", &[], &image, &samples());
    assert!(adf::read(&image).unwrap() == samples());
}

#[test]
fn lhasa_unpacks_an_archive() {
    assert_unpacks("lhasa", &["xq"], &lha::write(&samples()).unwrap(), &samples());
}

#[test]
fn an_archive_shrinks_text_and_stores_noise() {
    let size = |bytes: &[u8]| lha::write(&[file("x", bytes)]).unwrap().len();
    let text = include_bytes!("../../Cargo.lock");
    assert!(size(text) < text.len() / 3);
    assert_eq!(size(&noise(500, 256)), size(b"") + 500);
}

#[test]
fn a_disk_fills_to_its_last_block_and_no_further() {
    let disk = |size| adf::write("Full", &[file("Año", &vec![7; size])]);
    assert_eq!(adf::free_blocks(&disk(0).unwrap()).unwrap(), 1755);
    // Of the 1,756 blocks beside the root and the bitmap, 25 list the others.
    let most = 1731 * adf::BYTES_PER_BLOCK;
    let full = disk(most).unwrap();
    assert_eq!(adf::free_blocks(&full).unwrap(), 0);
    assert!(adf::read(&full).unwrap() == [file("Año", &vec![7; most])]);
    assert!(error(disk(most + 1)).contains("need 1759 blocks, and it has 1758"));
}

#[test]
fn the_boot_block_adds_up_as_kickstart_demands() {
    let image = adf::write("Boot", &[]).unwrap();
    let sum: u64 = image[..1024].as_chunks().0.iter().map(|&long| u64::from(u32::from_be_bytes(long))).sum();
    assert_eq!(sum % u64::from(u32::MAX), 0);
}

#[test]
fn paths_that_an_amiga_would_refuse_are_named() {
    for (paths, cause) in [
        (&["a", "A"][..], "`A` clashes with `a`"),
        (&["a", "a/b"], "`a/b` clashes with `a`"),
        (&["a/b", "a"], "`a` clashes with `a/`"),
        (&["a/b", "A/c"], "`A/c` clashes with `a/`"),
        (&["Thirty-one characters in a name"], "1 to 30 characters"),
        (&["/a"], "1 to 30 characters"),
        (&[""], "empty"),
        (&["df0:a"], "cannot hold `:`"),
        (&["Čaj"], "`Č` is not in Latin-1"),
    ] {
        let files: Vec<_> = paths.iter().map(|path| file(path, b"")).collect();
        assert!(error(adf::write("Disk", &files)).contains(cause), "{paths:?}");
        assert!(error(lha::write(&files)).contains(cause), "{paths:?}");
    }
}

#[test]
fn damage_to_a_disk_is_named() {
    let mut image = adf::write("Disk", &[file("Scores", b"1399")]).unwrap();
    assert!(error(adf::read(&image[1..])).contains("901120 bytes"));
    image[882 * 512 + 24] ^= 1;
    assert_eq!(error(adf::read(&image)), "in `:`: block 882 has a wrong checksum");
    image[3] = 0;
    assert_eq!(error(adf::read(&image)), "this is not an FFS disk");
}
