//! How a server's groups float.

use zarith_core::GroupId;
use zarith_core::glam::IVec3;
use zarith_server::Server;

use crate::schema::operations;

operations!(
    mod blank_on_panic {
        /// Has a group float level at a height of its grid or, failing that, with the helm's deck dry. Gives false
        /// for what is too heavy to be a boat.
        fn trim(server: &mut Server, group: GroupId, helm: IVec3, waterline: Option<f64>) -> bool {
            server.trim(group, helm, waterline)?
        }

        /// Whether a group has been trimmed.
        fn is_trimmed(server: &Server, group: GroupId) -> bool {
            server.is_trimmed(group)
        }
    }
);
