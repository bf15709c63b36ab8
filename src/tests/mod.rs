//! Native tests of the rules, the record and the reports.

mod amendments;
mod cases;
mod clock;
mod files;
mod links;
mod merging;
mod play;
mod powers;
mod properties;
mod reports;
mod sheet_sums;
