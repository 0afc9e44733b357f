//! `review`.

use super::options::{BoardOptions, Wording};
use super::output::{JsonList, note, say, say_text_table};
use crate::game::parse_game;
use crate::support::files::{Outputs, write as write_file};
use crate::support::text::counted;
use crate::support::words::Words;
use crate::support::{Error, Result};
use crate::teach::{ClassTotals, GameList, Layout, ListOptions, ReviewedGame};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Review {
    /// The cards, as in "22, 11, 33"
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    game: Vec<String>,
    /// A game per line, as in "table 3: 22, 11"; a table with a header; or a run's games.jsonl
    #[arg(long)]
    file: Option<PathBuf>,
    /// The file's encoding, if it is not UTF-8, as in windows-1252
    #[arg(long, value_name = "LABEL", requires = "file")]
    encoding: Option<String>,
    /// How the games lie in the file's table [default: the layout in which the moves are legal]
    #[arg(
        long,
        requires = "file",
        value_name = "rows|columns|players-in-rows|players-in-columns|move-per-row"
    )]
    layout: Option<Layout>,
    /// Write each pupil's totals to this CSV file
    #[arg(long, value_name = "FILE")]
    totals: Option<PathBuf>,
    /// Write the class's mistakes to this CSV file, the commonest first
    #[arg(long, value_name = "FILE")]
    mistakes: Option<PathBuf>,
    #[command(flatten)]
    wording: Wording,
    // Before `board`, which takes `--cards` out of the matches.
    #[command(flatten)]
    cards_typed: CardsTyped,
    #[command(flatten)]
    board: BoardOptions,
}

/// Whether `--cards` was typed. It adds no option of its own.
struct CardsTyped(bool);

impl FromArgMatches for CardsTyped {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        Ok(Self(
            matches.value_source("cards") == Some(ValueSource::CommandLine),
        ))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|typed| *self = typed)
    }
}

impl Args for CardsTyped {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}

impl Review {
    pub fn run(self, as_json: bool) -> Result<()> {
        self.check_outputs()?;
        let (list, words) = (self.games()?, self.wording.words());
        list.notes(words.language).for_each(note);
        let (mut totals, mut faults) = (ClassTotals::default(), Vec::new());
        let mut json = as_json.then(JsonList::default);
        for game in list.reviews() {
            if let Err(error) = &game.review {
                let place = self.file.as_ref().map(|_| format!("line {}: ", game.line));
                faults.push(format!("{}{error}", place.unwrap_or_default()));
            }
            totals.add(&game);
            match &mut json {
                Some(json) => json.add(&game)?,
                None => self.say_game(&game, &words)?,
            }
        }
        if let Some(json) = json {
            json.finish()?;
        } else if self.file.is_some() {
            for table in totals.in_words(&words) {
                say("")?;
                say_text_table(table)?;
            }
        }
        if let Some(path) = &self.totals {
            write_file(path, totals.pupils_csv(words.language))?;
        }
        if let Some(path) = &self.mistakes {
            write_file(path, totals.mistakes_csv(words.language))?;
        }
        match faults.len() as u64 {
            0 => Ok(()),
            1 => Err(Error::input(faults.remove(0))),
            count => Err(Error::input(format!(
                "{} could not be reviewed to the end:\n{}",
                counted(count, "line"),
                faults.join("\n")
            ))),
        }
    }

    fn check_outputs(&self) -> Result<()> {
        let mut outputs = Outputs::beside(&self.file);
        let mut paths = self.totals.iter().chain(&self.mistakes);
        paths.try_for_each(|path| outputs.add(path, &["csv"]))
    }

    fn games(&self) -> Result<GameList> {
        let (board, game) = (self.board.board()?, self.game.join(" "));
        let mut options = ListOptions::default();
        options.encoding = self.encoding.clone();
        options.layout = self.layout;
        options.expects_cards = self.cards_typed.0;
        options.without = Some(self.board.without());
        match &self.file {
            Some(path) => GameList::load(path, board.rules(), &options),
            None if parse_game(&game).is_err() && Path::new(&self.game[0]).is_file() => Err(
                Error::input(format!("{} is a file; put --file before it", self.game[0])),
            ),
            None => Ok(GameList::single(&game, board.rules())),
        }
    }

    fn say_game(&self, game: &ReviewedGame, words: &Words) -> Result<()> {
        if self.file.is_some() {
            say(format!("\n{}", game.title(words)))?;
        } else if game.legal_moves().is_none() {
            return Ok(());
        }
        say_text_table(game.in_words(words))
    }
}
