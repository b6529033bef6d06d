//! The reader and writer under every packet.

use zarith_core::bytes::{DecodeError, Put, Reader};

#[test]
fn varints_are_leb128() {
    let cases: [(u32, &[u8]); 4] = [
        (0, &[0]),
        (127, &[0x7F]),
        (300, &[0xAC, 0x02]),
        (u32::MAX, &[0xFF, 0xFF, 0xFF, 0xFF, 0x0F]),
    ];
    for (value, bytes) in cases {
        let mut out = Vec::new();
        out.put_varint(value);
        assert_eq!(out, bytes);
        assert_eq!(Reader::new(bytes).varint("n"), Ok(value));
    }
}

#[test]
fn errors_name_the_field_and_the_cause() {
    let message = |result: Result<(), DecodeError>| result.unwrap_err().to_string();
    assert_eq!(
        message(Reader::new(&[1]).u32("cell").map(drop)),
        "cut short in the cell: 4 bytes are needed, 1 are left"
    );
    assert_eq!(
        message(Reader::new(&[0xFF, 0xFF, 0xFF, 0xFF, 0x1F]).varint("id").map(drop)),
        "bad id: the varint does not fit in 32 bits"
    );
    assert_eq!(
        message(Reader::new(&[9]).count(8, "brick count").map(drop)),
        "the brick count is 9, over the limit of 8"
    );
    assert_eq!(
        message(Reader::new(&f32::NAN.to_le_bytes()).f32("speed").map(drop)),
        "bad speed: NaN is not a finite number"
    );
}
