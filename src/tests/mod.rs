//! Native tests of everything but the browser.

mod amendments;
mod cases;
mod clock;
mod competition_files;
mod competition_keeping;
mod competitions;
mod cues;
mod entries;
mod files;
mod hand_over;
mod index;
mod links;
mod memory;
mod merging;
mod play;
mod powers;
mod practice;
mod properties;
mod records;
mod recovery;
mod reports;
mod saving;
mod sheet_sums;
mod stakes;
mod team_lists;
mod views;
