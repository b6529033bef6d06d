//! Structure files. The reader takes them unpacked too, so gzip is not in the fuzzer's way.

#[allow(dead_code, reason = "the tests of the formats use the rest")]
#[path = "../../native/formats/tests/formats/files.rs"]
mod files;

use zarith_formats::{Format, FormatError, Structure, read, write_sponge};
use zarith_server::Save;

use crate::Target;

/// An input is a file.
pub const TARGET: Target = Target { run, seeds };

/// Writing takes a byte for each cell, so larger boxes would only slow the search.
const WRITTEN_CELLS: u64 = 4096;

fn seeds() -> Vec<Vec<u8>> {
    let samples = files::samples().map(|(_, file)| file);
    [vec![files::gzip(&samples[1])], samples.into()].concat()
}

fn run(file: &[u8]) -> bool {
    let structure = match read(file) {
        Ok(structure) => structure,
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            return false;
        }
    };
    let order = |[x, y, z]: [i32; 3]| [y, z, x];
    assert!(structure.blocks.is_sorted_by(|a, b| order(a.position) < order(b.position)));
    for state in &structure.palette {
        assert_eq!(state.to_string().parse().as_ref(), Ok(state));
    }
    if structure.size.map(u64::from).iter().product::<u64>() <= WRITTEN_CELLS {
        check_writing(structure);
    }
    if let Ok(save) = Save::from_structure_file(file) {
        assert_eq!(Save::decode(&save.encode()), Ok(save));
    }
    true
}

fn check_writing(structure: Structure) {
    let back = match write_sponge(&structure) {
        Ok(file) => read(&file).unwrap(),
        // Sponge nests a block entity's data deeper than the other formats do.
        Err(FormatError::Unwritable(cause)) if cause.contains("nested NBT") => return,
        Err(error) => panic!("{error}"),
    };
    let data_version = structure.data_version.or(back.data_version);
    assert_eq!(back, Structure { format: Format::Sponge(3), data_version, ..structure });
}
