//! Queries and programs for operators: job backlogs, backups and Citus.

pub mod backlog;
pub mod backup;
pub mod citus;
pub mod libpq;
