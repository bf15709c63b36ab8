//! The browser: storage, its journal, time, sound, speech, sharing and the service worker's client.

pub mod device;
pub mod files;
pub mod journal;
pub mod offline;
pub mod settings;
pub mod speech;
pub mod storage;
pub mod time;
