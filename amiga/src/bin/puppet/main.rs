//! The tests' hands and eyes inside the emulator, so that the shipped program needs no hooks of its own.
//!
//! It obeys the lines of `RES:ask1`, `RES:ask2` and so on as these appear, and answers each line with one in
//! `RES:answer1` and so on. An answer that starts with `!` is a failure, and ends that file's lines.

#![no_std]
#![no_main]

mod answer;
mod clock;
mod eyes;
mod files;
mod hands;
mod memory;
mod neighbours;
mod patches;
mod programs;
mod stand_ins;
mod stopwatch;
mod trouble;

use amiga_sys::*;
use answer::{Answer, say};
use clock::sleep;
use core::fmt::Write;
use hands::Hands;
use parlour::base::notation::{Words, number};
use parlour::base::text::Text;
use parlour_amiga::os::{self, BASES, Latin1, Memory, exec};
use parlour_amiga::start::Failure;

#[unsafe(no_mangle)]
static PARLOUR_STACK: usize = 20 * 1024;

#[unsafe(no_mangle)]
fn parlour_main() -> Result<i32, Failure> {
    let graphics = os::open_library(c"graphics.library", 39).ok_or_else(|| Failure::lacking("graphics"))?;
    // SAFETY: nothing uses the base yet. The priority lets the puppet watch a program that is busy.
    unsafe {
        BASES.get().graphics = graphics.leak();
        SetTaskPri(exec(), os::process().cast(), 1);
    }
    patches::mend_scheduler();
    patches::mend_misc_resource();
    clock::start().ok_or_else(|| Failure::lacking("timer.device"))?;
    let mut hands = Hands::new().ok_or_else(|| Failure::lacking("input.device"))?;
    let mut script = Memory::any(4096).ok_or_else(|| Failure::lacking("its buffer"))?;
    let mut answers = heapless::String::<2000>::new();
    for batch in 1u32.. {
        let name = |stem| Latin1::new(&say(format_args!("RES:{stem}{batch}")));
        let length = loop {
            match files::read(&name("ask"), script.bytes()) {
                Some(length) => break length,
                None => sleep(3),
            }
        };
        answers.clear();
        for line in str::from_utf8(&script.bytes()[..length]).unwrap_or_default().lines() {
            match obey(Words::new(line), &mut hands) {
                Ok(answer) => writeln!(answers, "{answer}").ok(),
                Err(cause) => {
                    writeln!(answers, "!{cause}").ok();
                    break;
                }
            };
        }
        answers.push_str(".\n").ok();
        files::write(&name("answer"), &mut core::iter::once(answers.as_bytes()));
    }
    Ok(0)
}

fn obey(mut words: Words, hands: &mut Hands) -> Answer {
    let verb = words.next().unwrap_or_default();
    if verb == "after" {
        eyes::take_in(words.next().and_then(number).unwrap_or(0));
        return obey(words, hands);
    }
    let rest = words.rest();
    let mut numbers = words.map_while(number);
    let [a, b, c] = core::array::from_fn(|_| numbers.next().unwrap_or(0));
    match verb {
        "run" => return programs::run(rest),
        "workbench" => return programs::open_through_workbench(rest),
        "beside" => return programs::run_beside(rest),
        "exit" => return programs::wait_for_exit(a),
        "memory" => return Ok(memory::free()),
        "date" => return Ok(os::day(a as i32).map_or(Text::new(), |days| say(format_args!("{days}")))),
        "least" => return Ok(memory::least()),
        "hog" => memory::hog(a, b != 0),
        "version" => return Ok(programs::pose_as(a as u16)),
        "window" => return eyes::wait_for_window(),
        "outcome" => return eyes::wait_for_outcome(programs::has_ended),
        "requester" => return eyes::wait_for_outcome(|| false),
        "expect" => return eyes::expect(a, b, c),
        "dump" => return eyes::dump(rest),
        "stack" => return eyes::stack_peak(),
        "asleep" => return eyes::count_asleep(a),
        "break" => hands.press_ctrl_c()?,
        "key" => hands.key(a as u16, b as u16),
        "type" => hands.character(a as u8)?,
        "click" => hands.click(a as i16, b as i16)?,
        "hover" => hands.hover(a as i16, b as i16)?,
        "point" => hands.point_at(a as i16, b as i16),
        "french" => hands.use_french_digits()?,
        "menu" => hands.menu(a, b)?,
        "sleep" => sleep(a),
        "fail" => return Ok(trouble::fail_call(a)),
        "kept" => return Ok(trouble::kept_by_failed_calls()),
        "watch" => stopwatch::start(),
        "mark" => stopwatch::note_input(),
        "rest" => stopwatch::wait_for_rest(a != 0),
        "calm" => _ = clock::wait_for(10, || (!eyes::is_warning()).then_some(())),
        "warning" => return Ok(say(format_args!("{}", eyes::is_warning()))),
        "inside" => {
            return eyes::inside()
                .map(|[left, top, width, height]| say(format_args!("{left} {top} {width} {height}")));
        }
        "lounge" => return neighbours::open_public_screen(a, b),
        "pens" => return Ok(neighbours::free_pens()),
        "mode" => return Ok(neighbours::screen_mode()),
        "visitor" => return neighbours::toggle_visitor(),
        "move" => neighbours::move_window(a as i32, b as i32)?,
        "zip" => neighbours::zip_window()?,
        "stand-ins" => return stand_ins::install(),
        "log" => return Ok(stand_ins::take_log()),
        "times" => return Ok(stopwatch::times(a)),
        _ => return Err("unknown command"),
    }
    Ok(Text::new())
}
