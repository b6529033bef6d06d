//! The text form of block states.

use zarith_formats::BlockState;

#[test]
fn text_becomes_canonical() {
    for (text, canonical) in [
        ("stone", "minecraft:stone"),
        (" stone[] ", "minecraft:stone"),
        ("oak_stairs[half=top, facing = north]", "minecraft:oak_stairs[facing=north,half=top]"),
        ("pirates:guns/cannon[armed=true]", "pirates:guns/cannon[armed=true]"),
    ] {
        assert_eq!(text.parse::<BlockState>().unwrap().to_string(), canonical);
    }
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "the name"),
        ("a:b:c", "the name"),
        ("oak stairs", "the name"),
        ("a\u{1b}[2J]", "name=value"),
        ("a[b=c", "does not end"),
        ("a[b]", "name=value"),
        ("a[b=]", "name=value"),
        ("a[b=c,b=d]", "twice"),
    ] {
        let message = text.parse::<BlockState>().unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains(char::is_control), "{message}");
    }
}

#[test]
fn only_the_games_own_air_is_air() {
    let is_air = |text: &str| text.parse::<BlockState>().unwrap().is_air();
    assert!(is_air("air") && is_air("minecraft:cave_air") && is_air("void_air"));
    assert!(!is_air("aether:air") && !is_air("structure_void"));
}
