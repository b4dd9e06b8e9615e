use parlour_twin::line::Call;
#[test]
fn look() {
    for game in ["briscas", "yamb", "englishman"] {
        let mut call = Call::new(&format!("GAME={game} OPPONENT=easy SEED=1"));
        call.call().play_out(&[]).wait(10);
        let l = &call.caller.lines;
        println!("{}\n...\n{}", l[..60].join("\n"), l[l.len() - 25..].join("\n"));
        println!("{:?} {}", call.modem().commands.clone(), call.twin.text());
    }
}
