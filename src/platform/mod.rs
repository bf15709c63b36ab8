//! The browser: storage, time, sound, sharing and the service worker's client.

pub mod bin;
pub mod device;
pub mod files;
pub mod library;
pub mod offline;
pub mod store;
pub mod time;
