//! Tidying up when the program is told to stop.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Once};
use std::time::Duration;
use std::{fs, process, thread};

use signal_hook::consts::TERM_SIGNALS;

/// Has Ctrl-C, `kill` or a closed terminal call `tidy_up`, and then exit with 128 and the signal's
/// number while still holding what that returns. Only the first call counts.
pub fn on_termination<Held: 'static>(tidy_up: fn() -> Held) {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let caught = Arc::new(AtomicUsize::new(0));
        for &signal in TERM_SIGNALS.iter().chain(&hang_up()) {
            // Without a handler a signal leaves the hidden folder behind, and no worse.
            let _ = signal_hook::flag::register_usize(signal, caught.clone(), signal as usize);
        }
        // Polling is the one way to hear of a signal that Windows has too.
        thread::spawn(move || {
            while caught.load(Ordering::SeqCst) == 0 {
                thread::sleep(Duration::from_millis(10));
            }
            let _held = tidy_up();
            process::exit(128 + caught.load(Ordering::SeqCst) as i32);
        });
    });
}

/// SIGHUP, unless `nohup` has had it ignored, which a handler would undo.
fn hang_up() -> Option<c_int> {
    const SIGHUP: c_int = 1;
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    (cfg!(unix) && ignored.is_none_or(|mask| mask & 1 == 0)).then_some(SIGHUP)
}
