//! `zarith render`, judged by the files it writes.

mod buffers;
mod pixels;
mod staging;
mod studio;
mod wheels;

use std::fs;

use studio::Studio;

#[test]
fn bad_arguments_are_refused_by_name() {
    let studio = Studio::new();
    let cases = [
        ("-o out.png --size 0x10", "--size"),
        ("-o out.png --size 5000x10", "from 1 to 4096"),
        ("-o out.png --pitch 91", "from -90 to 90"),
        ("-o out.png --zoom NaN", "--zoom"),
        ("-o out.png --look-at 1,2", "three numbers"),
        ("-o out.png absent.schem", "cannot read absent.schem"),
        ("-o out.png --buffers pack", "it is a folder"),
        ("-o out.png a.schem --buffers b.zvtx", "cannot be used with"),
        ("-o absent/out.png", "cannot write absent/out.png"),
        ("-o out.jpg", "must end in .png"),
        ("", "--output"),
    ];
    for (arguments, cause) in cases {
        let line = studio.refusal(&mut studio.tool(&format!("render {arguments}")));
        assert!(line.contains(cause), "{arguments}: {line}");
    }
}

#[test]
fn a_build_named_as_the_output_is_kept() {
    let studio = Studio::new();
    studio.build([([0; 3], "stone")]);
    let before = fs::read(studio.path("build.schem")).unwrap();
    studio.refusal(&mut studio.tool("render -o build.schem"));
    assert_eq!(fs::read(studio.path("build.schem")).unwrap(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_driver_the_error_says_what_to_install() {
    let studio = Studio::new();
    let mut command = studio.tool("render -o out.png");
    for variable in ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"] {
        command.env(variable, studio.path("absent.json"));
    }
    let line = studio.refusal(&mut command);
    assert!(line.contains("no graphics adapter") && line.contains("mesa-vulkan-drivers"), "{line}");
}
