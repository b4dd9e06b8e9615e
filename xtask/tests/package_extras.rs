//! The icons, the speech and the AmigaGuide.

use std::{convert::Infallible, fs, io::Cursor, path::PathBuf};

use parlour::screen::sound::svx;
use xtask::package::icon::{Icon, Kind, Window};
use xtask::package::{guide, speech};

fn assets() -> PathBuf {
    xtask::setup::root().join("assets")
}

fn icon(art: &str, kind: Kind, tool_types: &[&str]) -> Vec<u8> {
    Icon { art, kind, position: None, tool_types }.write(&assets()).unwrap()
}

#[test]
fn an_icon_has_the_layout_of_a_disk_object() {
    let window = Window { left: 1, top: 2, width: 300, height: 100 };
    for (art, kind, number, drawer_data, tail) in [
        ("disk", Kind::Disk(window), 1, 56, &b"\0\0\0\x14SYS:System/DiskCopy\0\0\0\0\x01\0\x01"[..]),
        ("drawer", Kind::Drawer(window), 2, 56, b"\0\0\0\x01\0\x01"),
        ("program", Kind::Tool, 3, 0, b""),
        ("manual", Kind::Project { default_tool: "More" }, 4, 0, b"\0\0\0\x05More\0"),
    ] {
        let file = icon(art, kind, &[]);
        assert_eq!((&file[..4], file[48]), (&[0xE3, 0x10, 0, 1][..], number));
        let image = 20 + usize::from(file[13]).div_ceil(16) * 2 * usize::from(file[15]) * 2;
        let (normal, rest) = file[78 + drawer_data..].split_at(image);
        assert_eq!(normal[4..8], file[12..16], "{art}");
        assert!(normal[..20] == rest[..20] && *normal != rest[..image], "{art}");
        assert_eq!(&rest[image..], tail, "{art}");
    }
    let file = icon("program", Kind::Tool, &["A=ñ", "(B)"]);
    assert!(file.ends_with(b"\0\0\0\x0c\0\0\0\x04A=\xf1\0\0\0\0\x04(B)\0"));
}

#[test]
fn the_programs_icon_for_saved_games_matches_its_pictures() {
    let mut written = Vec::<u8>::new();
    let Ok(()) = parlour::screen::gfx::icon::saved_game::<Infallible>(b"Work:P", &mut |piece| {
        written.extend(piece);
        Ok(())
    });
    let expected = icon("saved-game", Kind::Project { default_tool: "Work:P" }, &[]);
    let fresh = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("saved-game.head");
    fs::write(&fresh, expected.strip_suffix(b"\0\0\0\x07Work:P\0").unwrap()).unwrap();
    assert!(written == expected, "copy {} to assets/icons", fresh.display());
}

#[test]
fn every_spoken_winner_is_there_and_plays() {
    let files = speech::files(&assets()).unwrap();
    assert_eq!(files.len(), 8);
    for (path, bytes) in files {
        let sample = svx::parse(&bytes).unwrap();
        assert!(sample.period == 322 && sample.bytes.len() > 5000, "{path}");
    }
}

#[test]
fn a_wav_file_is_converted_or_refused_with_a_cause() {
    let convert = |channels, sample_rate, samples: &[i16]| {
        let mut wav = Cursor::new(Vec::new());
        let sample_format = hound::SampleFormat::Int;
        let format = hound::WavSpec { channels, sample_rate, bits_per_sample: 16, sample_format };
        let mut writer = hound::WavWriter::new(&mut wav, format).unwrap();
        samples.iter().for_each(|&sample| writer.write_sample(sample).unwrap());
        writer.finalize().unwrap();
        speech::from_wav(wav.get_ref()).map_err(|error| error.to_string())
    };
    let file = convert(1, 8000, &[0, 0x7FFF, -0x8000, -256, 0]).unwrap();
    assert_eq!(file[svx::parse(&file).unwrap().bytes], [0, 0x7F, 0x80, 0xFF]);
    assert!(convert(2, 8000, &[0; 4]).unwrap_err().contains("2 channels"));
    assert!(convert(1, 44_100, &[0; 4]).unwrap_err().contains("Rate"));
    assert!(convert(1, 8000, &[0; 17_000]).unwrap_err().contains("16384 is the most"));
}

fn guide(markdown: &str) -> Result<String, String> {
    let bytes = guide::from_markdown(markdown, "P.guide", "1.0").map_err(|error| format!("{error:#}"))?;
    Ok(bytes.into_iter().map(char::from).collect())
}

const MANUAL: &str = r#"# Parlour

![A screenshot](table.png)

See [the keys](#keys), [other pages](build.md) and [Aminet](http://aminet.net).

## How to play

@home, `a\b`, **año** and *čaj*…

1. One
   - Inside
2. Two

```
Parlour  ?
```

### Keys

| Key | Points | Use |
| --- | ---: | --- |
| Space | 11 | Goes on to the next trick, once everyone at the table has had time to see it |
"#;

const GUIDE: &str = r#"@database P.guide
@$VER: P.guide 1.0
@width 78

@node main "Parlour"
@{b}Parlour@{ub}
¯¯¯¯¯¯¯

See @{"the keys" link "how-to-play" 10}, other pages and Aminet (http://aminet.net).

  @{" How to play                      " link "how-to-play"}
@endnode

@node how-to-play "How to play"
@{b}How to play@{ub}
¯¯¯¯¯¯¯¯¯¯¯
\@home, a\\b, @{b}año@{ub} and @{i}caj@{ui}...

 1. One
      · Inside
 2. Two

    Parlour  ?

@{b}Keys@{ub}

@{b}Key@{ub}    @{b}Points@{ub}  @{b}Use@{ub}
-----  ------  -------------------------------------------------------------
Space      11  Goes on to the next trick, once everyone at the table has had
               time to see it

@endnode
"#;

#[test]
fn a_manual_becomes_a_guide_however_it_was_saved() {
    assert_eq!(guide(MANUAL).unwrap(), GUIDE);
    assert_eq!(guide(&format!("\u{feff}{}", MANUAL.replace('\n', "\r\n"))).unwrap(), GUIDE);
}

#[test]
fn no_line_of_a_guide_is_too_wide_and_no_letter_is_lost() {
    let long = format!("{}{}", "zz zzzz ".repeat(30), "z".repeat(200));
    let markdown = format!("{long}\n\n- {long}\n  1. {long}\n\n> {long}\n\n| | |\n|-|-|\n|{long}|{long}|\n");
    let guide = guide(&markdown).unwrap();
    assert_eq!(guide.lines().map(|line| line.chars().count()).max(), Some(76));
    assert_eq!(guide.matches('z').count(), markdown.matches('z').count());
}

#[test]
fn faults_in_a_manual_are_named() {
    assert_eq!(guide("# A\n\n5 €").unwrap_err(), "line 3: `€` has no spelling in Latin-1");
    assert_eq!(guide("[a](#nowhere)").unwrap_err(), "no heading is `#nowhere`");
    assert_eq!(guide("## Yamb\n## Yamb!").unwrap_err(), "two pages are called `yamb`");
}

#[test]
fn a_page_takes_the_place_of_its_section() {
    let manual = "# M\n## A\nshort\n### Gone\n## B\nstays\n";
    let page = "# A\n## Part\n```\n# code\n```\n";
    assert_eq!(
        guide::with_page(manual, page).unwrap(),
        "# M\n## A\n### Part\n```\n# code\n```\n\n## B\nstays\n"
    );
    assert_eq!(guide::with_page(manual, "# C").unwrap_err().to_string(), "the manual has no `## C`");
}

#[test]
fn the_shipped_guide_explains_every_argument_and_credits_the_originals() {
    let guide: String = xtask::dist::guide().unwrap().into_iter().map(char::from).collect();
    let keys = parlour::app::TEMPLATE.split(',').map(|key| key.split('/').next().unwrap());
    let keys = keys.filter(|key| !["PLAYER2", "PLAYER3"].contains(key));
    for words in keys.chain(["Cardona", "Djordjevic", "Dan Cassar", "unofficial", "Hayes"]) {
        assert!(guide.contains(words), "{words}");
    }
}

#[test]
fn the_readme_takes_an_uploader_and_invents_none() {
    let readme =
        |uploader| xtask::release::readme(uploader).map(|text| String::from_utf8_lossy(&text).into_owned());
    assert!(readme(None).unwrap().contains("\nUploader:\n"));
    assert!(readme(Some("me@example.org")).unwrap().contains("\nUploader:     me@example.org\n"));
    assert!(readme(Some("me")).is_err());
}

#[test]
fn the_floppys_speech_has_half_the_size_and_little_noise() {
    for (path, file) in speech::files(&xtask::setup::root().join("assets")).unwrap() {
        let plain = svx::parse(&file).unwrap();
        let mut buffer = speech::packed(&file).unwrap();
        let length = buffer.len();
        buffer.resize(parlour::screen::sound::MOST_BYTES, 0);
        let unpacked = svx::unpack(&mut buffer, length).unwrap();
        assert!(length < file.len() / 2 + 40 && unpacked.period == plain.period, "{path}");
        assert!(plain.bytes.len() - unpacked.bytes.len() <= 2, "{path}");
        let pairs = || file[plain.bytes.clone()].iter().zip(&buffer[unpacked.bytes.clone()]);
        let signal: i64 = pairs().map(|(&wanted, _)| i64::from(wanted as i8).pow(2)).sum();
        let noise: i64 =
            pairs().map(|(&wanted, &got)| i64::from((wanted as i8).abs_diff(got as i8)).pow(2)).sum();
        assert!(signal > 30 * noise, "{path}: {signal} to {noise}");
        assert_eq!(svx::unpack(&mut speech::packed(&file).unwrap(), length), Err(svx::Fault::TooLong));
    }
}
