//! Texts of a release that have since been corrected.
//!
//! A user's folder holds a copy of every template. A copy that they never edited is not theirs, and
//! must not bring an old sentence back.

use super::sandbox::Source;
use crate::fingerprint::Fingerprint;

/// Each one's key or file name, and the fingerprint of its released text.
const CORRECTED: &[(&str, u64)] = &[
    ("book.subtitle", 0xedb50044e1cffa64),
    ("book/about.md", 0x7c63b611824f6e9c),
    ("book/chomp.md", 0x1f1e9b635b4355b1),
    ("book/forced-win.md", 0xb9f42e6196510dd8),
    ("book/nim.md", 0x480dd652821cd133),
    ("book/roombas.md", 0x1d0c6ab9f158af9d),
    ("chapter.sheet.size", 0x52e6149257f3ea67),
    ("chomp.every-reply", 0xcf90fbc7203b9c6f),
    ("chomp.hints.beyond", 0x84471efdb1bc16f3),
    ("chomp.hints.equal-arms", 0x44895ed21e87118e),
    ("chomp.hints.filled-corner", 0x23bbc465b84bcf92),
    ("chomp.hints.inside", 0xebd172527e68dd2b),
    ("chomp.hints.on-an-edge", 0xb4a2625196116e27),
    ("chomp.hints.one-row", 0x97536d754011672b),
    ("chomp.hints.three-rows", 0xbe8d186ed4e711d0),
    ("chomp.hints.three-rows-capped", 0xfb4027b683c783db),
    ("chomp.hints.two-rows", 0xdb02e5b61973b339),
    ("chomp.ideas.beyond", 0xc5a4146148cd3bca),
    ("chomp.ideas.equal-arms", 0x3fb6824f27396f52),
    ("chomp.ideas.three-rows", 0x95239d16b14f2a33),
    ("chomp.ideas.two-rows", 0xe7a39731f703d0fe),
    ("chomp.key-guide", 0x840dc4cba1fe73a8),
    ("chomp.map", 0xb34f1d71f9b25300),
    ("chomp.testing-replies", 0xd1bd3cbc5e063a6a),
    ("class.any-order", 0xef7ff161817a7736),
    ("forced.hints.between", 0xc8199728ddab6ebc),
    ("forced.key-guide", 0x29db838849b9f686),
    ("forced.none-found", 0x37977f2933fbfa33),
    ("forced.rules.bashni.first", 0x47672a4e74728681),
    ("forced.rules.bashni.goal", 0x962047d1a08881f0),
    ("forced.rules.breakthrough.goal", 0x258f65a47b47fe36),
    ("forced.rules.cannon.goal", 0xd985559c674a9bc3),
    ("forced.rules.checkers.first", 0x3c745ec8c2ef718f),
    ("forced.rules.checkers.goal", 0xfcdb10e72bdafc15),
    ("forced.rules.chess.goal", 0xacb61b18f766da05),
    ("forced.rules.connect-four.goal", 0x6e4d7025c2d56c9f),
    ("forced.rules.fanorona.goal", 0xa9c8743ab5637f0c),
    ("forced.rules.four-field-kono.goal", 0xe3509d17a6d941c8),
    ("forced.rules.go-bang.goal", 0x6a3fe4d7d870b777),
    ("forced.rules.hobbit-checkers.first", 0x7c87c8eb67c13eab),
    ("forced.rules.hobbit-checkers.goal", 0x974a83aeb7f6f318),
    ("forced.rules.vault.goal", 0xe2be5489cc92b1f3),
    ("forced.task", 0x77b95a360c9e35e5),
    ("forced.wins", 0x14a75277d0243667),
    ("forced.wins-in", 0x04f2d47a2c615f8b),
    ("games/alquerque.md", 0xa027e320015cf224),
    ("games/bashni.md", 0x43d543be09409700),
    ("games/boxes.md", 0x5cc53d4787f795d2),
    ("games/byte.md", 0xf586a1d3855b3dd8),
    ("games/cannon.md", 0xad266c3626216169),
    ("games/checkers-go-moku.md", 0x8da2291175511e8f),
    ("games/checkers.md", 0x2d16b5966fabdc55),
    ("games/chess.md", 0xa1bb672bd376c3a7),
    ("games/connect-four.md", 0x3ba4c9e4d22d1c72),
    ("games/cross-step.md", 0xa0ef25e927aae370),
    ("games/dara.md", 0x1519cc8d045f45aa),
    ("games/fanorona.md", 0x4582695e1bdd4f25),
    ("games/four-field-kono.md", 0x5f46827a38ea2e95),
    ("games/fox-and-geese.md", 0x44ff53486d673c39),
    ("games/go-bang.md", 0x69d1520364629725),
    ("games/go.md", 0x410781b43d3fd6f9),
    ("games/halma.md", 0xe1b52fbb57588e85),
    ("games/hobbit-checkers.md", 0x79cd46b59446d00f),
    ("games/lines-of-action.md", 0x57b737dae0d300eb),
    ("games/network.md", 0xdf7ecd0c1d4372e1),
    ("games/nine-mens-morris.md", 0xa9e4265fec0d49c8),
    ("games/pachisi.md", 0x56604df0dde389b5),
    ("games/reversi.md", 0x1905cec722c64bf4),
    ("games/ricochet-roombas.md", 0xe818a56e2c53527f),
    ("games/seega.md", 0x02136557600bca8b),
    ("games/vault.md", 0xd6ca72e60a90e7db),
    ("lessons/chomp-teacher.md", 0xc6320578e7d8662f),
    ("lessons/chomp.md", 0x84abaaf4fbab5524),
    ("lessons/nim-teacher.md", 0xc001515b1f1dc1ba),
    ("lessons/nim.md", 0x5f18f4a340d01070),
    ("lessons/roombas-teacher.md", 0x59e551e4674bb5c4),
    ("lessons/roombas.md", 0x4bd951cd65cd3c32),
    ("manual.all.back", 0xc0dd004e38178b86),
    ("manual.all.overline", 0x71d58ddfa0da9ec2),
    ("manual.all.tagline", 0x2cd1547dfc3ff7df),
    ("manual.arcade.back", 0x61745fbeaa86b8cd),
    ("manual.arcade.overline", 0x21831bfcce2ba6fb),
    ("manual.arcade.tagline", 0xe6962f090a11dcd7),
    ("manual.classics.overline", 0x672bb7a51f49f52c),
    ("manual.classics.tagline", 0x7a49c9e1d95faeb3),
    ("manual/credits.md", 0x67930f3308f8588b),
    ("manual/more-games.md", 0xef9f1905430107b7),
    ("manual/welcome.md", 0x1266f6d05dd70834),
    ("nim.every-reply", 0xcf90fbc7203b9c6f),
    ("nim.exchange", 0xfe6badbca5ecdaad),
    ("nim.hints.bundles", 0x5bc5832cb1ce5667),
    ("nim.hints.odd-singles", 0xae8a815e4e9f9134),
    ("nim.hints.one-heap", 0x041a4fe5a803e945),
    ("nim.hints.pairs", 0xf5926764e7b62caa),
    ("nim.hints.two-heaps", 0x5dfc50bc7559a11e),
    ("nim.ideas.bundles", 0xb96b208e714cce7d),
    ("nim.ideas.pairs", 0xa2e4473429040863),
    ("nim.ideas.two-heaps", 0x0a1f9d25a54efc48),
    ("nim.key-guide", 0x4b4bd2eb10508970),
    ("nim.left-bundles", 0x4b648b03f2eb53e4),
    ("nim.rules.task", 0x044341d4b7a1eda3),
    ("nim.table.heap", 0x78789724e789221c),
    ("nim.testing-replies", 0xd1bd3cbc5e063a6a),
    ("pack.working-space", 0x54e81f16d325a7be),
    ("roombas.hint.clear-the-way", 0x5467630031c88975),
    ("roombas.hint.leapfrog", 0xd8ccc916272d1935),
    ("roombas.hint.relay", 0xb7d12a48b919e792),
    ("roombas.hint.runner-as-wall", 0x4066d7cd08e37f5b),
    ("roombas.hint.stepping-stone", 0xddbaa1eee38f153b),
    ("roombas.hint.work-back", 0xdf00cb0fce80d4cd),
    ("roombas.key-guide", 0x70711e173e3f2841),
    ("tournament.notes.order", 0x4d8469efd8085eed),
    ("tournament.notes.start", 0xd65db61152684887),
];

pub(super) fn is_corrected(name: &str, source: &Source) -> bool {
    CORRECTED.contains(&(name, fingerprint(source)))
}

fn fingerprint(source: &Source) -> u64 {
    Fingerprint::of([source.text.trim()])
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::templates::{BUILT_IN, Templates};

    /// The entries that were edited in the stored folder.
    const EDITED: [&str; 3] = ["manual.sections.contents", "pack.key", "page.name"];

    #[test]
    fn a_released_folder_changes_only_what_its_owner_edited() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release/templates");
        let stored = |&(name, _): &(&str, &str)| {
            let text = std::fs::read_to_string(folder.join(name)).ok()?;
            Some((name.to_owned(), text))
        };
        let files: Vec<_> = BUILT_IN.iter().filter_map(stored).collect();
        let [theirs, ours] = [&files[..], &[]].map(|files| {
            let mut templates = Templates::new(files).unwrap();
            templates.pages.extend(templates.words.entries);
            templates.pages
        });
        let (edited, stale): (Vec<_>, Vec<_>) = (theirs.iter())
            .filter(|&(name, source)| ours[name].text != source.text)
            .partition(|(name, _)| EDITED.contains(&name.as_str()));
        let line = |&(name, source): &(&String, &Source)| {
            format!("    ({name:?}, {:#018x}),\n", fingerprint(source))
        };
        let missing: String = stale.iter().map(line).collect();
        assert!(missing.is_empty(), "add to CORRECTED:\n{missing}");
        assert_eq!(edited.len(), EDITED.len());
    }
}
