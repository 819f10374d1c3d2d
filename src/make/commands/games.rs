//! `games`: the catalogue.

use serde_json::{Value, json};

use crate::games::CATALOGUE;
use crate::make::Result;
use crate::make::run::Run;
use crate::puzzles::KindId;
use crate::rules::{Info, Sizes};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress games
  boardpress games --json")]
pub struct Args {
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(&self, run: &mut Run) -> Result<()> {
        if self.json {
            return run.sink.text(format!("{:#}", catalogue()));
        }
        let mut lines = vec![row("GAME", "PLAYERS", "MINUTES", "PUZZLES", "OTHER NAMES")];
        for family in CATALOGUE.chunk_by(|a, b| a.family == b.family) {
            lines.push(format!(
                "\n{}",
                family[0].family.id().replace('-', " ").to_uppercase()
            ));
            lines.extend(family.iter().flat_map(|info| entry(info)));
        }
        run.sink.text(lines.join("\n"))
    }
}

fn row(id: &str, players: &str, minutes: &str, puzzles: &str, aliases: &str) -> String {
    let row = format!("{id:<20}{players:<9}{minutes:<9}{puzzles:<14}{aliases}");
    row.trim_end().to_owned()
}

fn entry(info: &Info) -> Vec<String> {
    let players: Vec<_> = info.players.iter().map(usize::to_string).collect();
    let minutes = match info.minutes {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least}-{most}"),
    };
    let puzzles = KindId::name_for(info).unwrap_or("-");
    let mut lines = vec![row(
        info.id,
        &players.join(","),
        &minutes,
        puzzles,
        &info.aliases.join(", "),
    )];
    if let Sizes::Between(least, most) = info.sizes {
        lines.push(format!("    --size {least} to {most}"));
    }
    let variants = info.variants.iter();
    lines
        .extend(variants.map(|variant| format!("    --variant {}: {}", variant.id, variant.about)));
    lines
}

pub fn catalogue() -> Value {
    CATALOGUE.iter().map(|info| record(info)).collect()
}

fn record(info: &Info) -> Value {
    let variants = info
        .variants
        .iter()
        .map(|v| json!({"id": v.id, "about": v.about}));
    json!({
        "id": info.id,
        "name": info.name,
        "aliases": info.aliases,
        "family": info.family.id(),
        "players": info.players,
        "minutes": info.minutes,
        "horizon": info.horizon.id(),
        "variants": variants.collect::<Value>(),
        "sizes": match info.sizes {
            Sizes::Fixed => Value::Null,
            Sizes::Between(least, most) => json!({"from": least.to_string(), "to": most.to_string()}),
        },
        "puzzles": KindId::name_for(info),
    })
}
