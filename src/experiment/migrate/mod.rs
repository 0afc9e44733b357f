//! What earlier versions stored, turned into today's formats as it is read. Nothing else here knows an older format.
//!
//! Model files are the exception, since the core reads them too: see learn/model/migrate.rs.

mod file;
mod folder;
mod job;
mod names;

pub use file::experiment_file;
pub use folder::{adopt, adopt_joint_report, plan};
pub use job::{checkpoint, is_model_of, outcome};
