use std::collections::BTreeSet;
use std::thread;

use zarith_core::GroupId;
use zarith_core::track::{GroupIds, new_uuid};

/// What four threads get from 5,000 calls each.
fn from_four_threads<T: Ord + Send>(next: impl Fn() -> T + Sync) -> BTreeSet<T> {
    thread::scope(|scope| {
        let threads = [(); 4].map(|()| scope.spawn(|| Vec::from_iter((0..5000).map(|_| next()))));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn clones_on_several_threads_never_give_an_id_twice() {
    let ids = GroupIds::starting_at(10);
    let given = from_four_threads(|| ids.clone().allocate().unwrap());
    assert_eq!(given, (10..20_010).map(GroupId).collect());
}

#[test]
fn ids_run_out_rather_than_wrap() {
    let ids = GroupIds::starting_at(u32::MAX - 1);
    assert_eq!([(); 3].map(|()| ids.allocate()), [Some(GroupId(u32::MAX - 1)), None, None]);
}

#[test]
fn uuids_differ_and_are_of_version_4() {
    let uuids = from_four_threads(new_uuid);
    assert_eq!(uuids.len(), 20_000);
    for digits in uuids.iter().map(|uuid| format!("{uuid:032x}")) {
        assert!(&digits[12..13] == "4" && "89ab".contains(&digits[16..17]), "{digits}");
    }
}
