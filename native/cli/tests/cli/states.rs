//! `zarith states`.

use std::io::Write;
use std::process::{Command, Stdio};

use zarith_core::bytes::Reader;

#[test]
fn each_line_gets_an_answer_until_one_cannot_be_read() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_zarith"));
    command.arg("states").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut tool = command.spawn().unwrap();
    let questions = b"stone\nanvil\nglass\tglass\nglass\tstone\nstone[\nstone\n";
    tool.stdin.take().unwrap().write_all(questions).unwrap();
    let output = tool.wait_with_output().unwrap();

    let (mut rest, mut answers) = (&output.stdout[..], Vec::new());
    while let Some((length, body)) = rest.split_first_chunk() {
        let (answer, after) = body.split_at(u32::from_le_bytes(*length) as usize);
        answers.push(answer);
        rest = after;
    }
    let first_bytes: Vec<_> = answers.iter().map(|answer| answer[0]).collect();
    assert_eq!(first_bytes, [0, 1, 0b11_1111, 0]);
    assert_eq!(Reader::new(&answers[0][1..]).blob(99, "name").unwrap(), b"minecraft:stone");
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
}
