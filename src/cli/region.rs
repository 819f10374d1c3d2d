//! Where the user is, which the language of their menus does not tell.

use std::env;

use super::console::Console;
use crate::page::Paper;

/// The paper that `PAPERSIZE` names, or else the region's.
pub fn paper(console: &Console) -> String {
    let usual = Paper::for_locale(&locale("LC_PAPER")).to_string();
    match env::var("PAPERSIZE") {
        Ok(named) if named.parse::<Paper>().is_ok() => named,
        Ok(named) if !named.trim().is_empty() => {
            console.note(format!(
                "PAPERSIZE is {named:?}, which is not a paper we know; using {usual}."
            ));
            usual
        }
        _ => usual,
    }
}

/// The first locale that has a region, in POSIX's order for a `category` such as `LC_PAPER`.
pub fn locale(category: &str) -> String {
    let set = |name| {
        env::var(name)
            .ok()
            .filter(|locale| locale.contains(['_', '-']) && !locale.starts_with("C."))
    };
    (set("LC_ALL").or_else(|| set(category)))
        .or_else(system_setting)
        .or_else(|| set("LANG"))
        .unwrap_or_default()
}

/// The regional format, such as `en-GB`.
#[cfg(windows)]
fn system_setting() -> Option<String> {
    let settings = windows_registry::CURRENT_USER.open(r"Control Panel\International");
    settings
        .and_then(|settings| settings.get_string("LocaleName"))
        .ok()
}

#[cfg(not(windows))]
fn system_setting() -> Option<String> {
    if !cfg!(target_os = "macos") {
        return None;
    }
    let mut defaults = std::process::Command::new("defaults");
    let said = defaults.args(["read", "-g", "AppleLocale"]).output().ok()?;
    apple_locale(str::from_utf8(&said.stdout).ok()?.trim())
}

/// macOS writes American English in Britain as `en_US@rg=gbzzzz`.
#[cfg(not(windows))]
fn apple_locale(setting: &str) -> Option<String> {
    let (language, _) = setting.split_once(['_', '@'])?;
    match setting.split_once("rg=") {
        Some((_, region)) => Some(format!("{language}_{}", region.get(..2)?.to_uppercase())),
        None => Some(setting.to_owned()),
    }
}

#[cfg(all(test, not(windows)))]
mod tests {
    use super::apple_locale;

    #[test]
    fn a_macs_region_comes_before_its_language() {
        assert_eq!(apple_locale("en_US@rg=gbzzzz").as_deref(), Some("en_GB"));
        assert_eq!(apple_locale("fr_CA").as_deref(), Some("fr_CA"));
        assert_eq!(apple_locale(""), None);
    }
}
