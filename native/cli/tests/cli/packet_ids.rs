//! `zarith packet-ids`, and that the tables in the tree are its output.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

use crate::{fails, shared, succeeds};

const TABLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../vanilla/src/java/ids");

/// A report of the packets in a committed table, numbered from 10.
fn packets() -> Map<String, Value> {
    let table = fs::read_to_string(Path::new(TABLES).join("p775.rs")).unwrap();
    let names = table.lines().filter_map(|line| line.trim().split_once(": 0x"));
    let packet = |((name, _), id)| (format!("minecraft:{name}"), json!({ "protocol_id": id }));
    names.zip(10..).map(packet).collect()
}

fn report(packets: Map<String, Value>) -> String {
    format!("{:#}", json!({ "play": { "clientbound": packets } }))
}

#[test]
fn the_committed_tables_are_what_the_reports_give() {
    for protocol in [774, 775, 776] {
        let Some(report) = shared(&format!("protocol/{protocol}/packets.json")) else { return };
        let committed = fs::read_to_string(format!("{TABLES}/p{protocol}.rs")).unwrap();
        assert_eq!(succeeds([Path::new("packet-ids"), &report]), committed, "{protocol}");
    }
}

#[test]
fn a_report_saved_on_windows_reads_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("packets.json"), folder.path().join("table.rs"));
    fs::write(&input, format!("\u{FEFF}{}", report(packets()).replace('\n', "\r\n"))).unwrap();
    succeeds([Path::new("packet-ids"), &input, Path::new("-o"), &output]);
    let table = fs::read_to_string(output).unwrap();
    assert!(table.contains("add_entity: 0x0A,") && table.contains("set_passengers: 0x12,"));
}

#[test]
fn a_flawed_report_fails_with_the_cause_and_leaves_the_old_table() {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("packets.json"), folder.path().join("table.rs"));
    fs::write(&output, "old").unwrap();
    let with = |name: &str, packet: Option<Value>| {
        let mut packets = packets();
        packets.remove(name);
        packets.extend(packet.map(|packet| (name.to_owned(), packet)));
        report(packets)
    };
    for (text, cause) in [
        (with("minecraft:set_passengers", None), "lacks the packet minecraft:set_passengers"),
        (with("minecraft:add_entity", Some(json!({ "protocol_id": -1 }))), "no protocol_id"),
        (with("minecraft:other", Some(json!({ "protocol_id": 10 }))), "shares its id 10"),
        ("[]".to_owned(), "no clientbound play packets"),
        ("{".to_owned(), "not JSON"),
    ] {
        fs::write(&input, text).unwrap();
        let message = fails([Path::new("packet-ids"), &input, Path::new("-o"), &output]);
        assert!(message.contains(cause), "{message}");
        assert_eq!(fs::read_to_string(&output).unwrap(), "old");
    }
}
