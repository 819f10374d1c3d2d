//! The browser as a host.

use std::cell::RefCell;
use std::io::{self, Read};
use std::path::Path;

use boardpress::{Host, Memory, Stage};
use js_sys::{Function, Math};
use wasm_bindgen::JsValue;

thread_local! {
    /// Kept here because a host may be shared between threads, and a JavaScript function may not.
    static ON_PROGRESS: RefCell<Option<Function>> = const { RefCell::new(None) };
}

pub struct Browser {
    /// Those that the user has dropped on the page.
    pub files: Memory,
    locale: String,
}

impl Browser {
    pub fn new(locale: String, on_progress: Function) -> Self {
        ON_PROGRESS.set(Some(on_progress));
        Self {
            files: Memory::new(),
            locale,
        }
    }
}

impl Host for Browser {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        self.files.open(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }

    fn fresh_seed(&self) -> Option<u64> {
        Some((Math::random() * f64::from(u32::MAX)) as u64)
    }

    fn locale(&self) -> String {
        self.locale.clone()
    }

    fn progress(&self, stage: Stage, done: usize, total: usize) {
        let stage = match stage {
            Stage::Finding => "finding",
            Stage::Proving => "proving",
            _ => "writing",
        };
        ON_PROGRESS.with_borrow(|listener| {
            if let Some(listener) = listener {
                // A listener that throws has lost only its progress bar.
                let _ = listener.call3(&JsValue::NULL, &stage.into(), &done.into(), &total.into());
            }
        });
    }
}
