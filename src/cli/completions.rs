//! `completions`.

use clap::Command;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;

use super::context::Context;
use crate::games::CATALOGUE;

pub fn print(shell: Shell, program: Command, context: &Context) -> miette::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_games(program), "boardpress", &mut script);
    context
        .console
        .print(String::from_utf8_lossy(&script).trim_end())
}

/// Offers the catalogue wherever a game is named. The real parser takes any word, as it has
/// aliases to accept and near misses to correct.
fn with_games(command: Command) -> Command {
    let ids = || PossibleValuesParser::new(CATALOGUE.iter().map(|game| game.id));
    command
        .mut_args(|argument| match argument.get_id().as_str() {
            "game" | "games" => argument.value_parser(ids()),
            _ => argument,
        })
        .mut_subcommands(with_games)
}
