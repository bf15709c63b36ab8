//! The browser: storage, its journal, time, sound, speech, the camera, drawing, sharing and the service worker's client.

pub mod camera;
pub mod device;
pub mod draw;
pub mod files;
pub mod journal;
pub mod offline;
pub mod speech;
pub mod storage;
pub mod tab;
pub mod time;
