//! Reads `golden.txt`. The fuzzers start from these packets too.

/// The names and payloads of the examples that go to the `"server"` or to a `"client"`.
pub fn examples(receiver: &str) -> Vec<(&'static str, Vec<u8>)> {
    let parse = |section: &'static str| {
        let (name, body) = section.split_once(']').unwrap();
        let digits =
            body.lines().flat_map(|line| line.split('#').next().unwrap().split_whitespace());
        (name, digits.map(|pair| u8::from_str_radix(pair, 16).unwrap()).collect())
    };
    let heading = format!("to {receiver}: ");
    let sections = include_str!("golden.txt").split("\n[");
    sections.filter_map(|section| section.strip_prefix(&heading)).map(parse).collect()
}

pub fn example(receiver: &str, name: &str) -> Vec<u8> {
    examples(receiver).into_iter().find(|example| example.0 == name).unwrap().1
}
