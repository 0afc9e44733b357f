//! The commands and their examples.

use super::{agents, analyse, figure, grade, init, measure, page, play, positions, report, review};
use super::{run, slurm, solve};
use clap::{Parser, Subcommand};

/// A lab for strategies in the divisor game Juniper Green, graded by an exact solver
#[derive(Parser)]
#[command(
    name = "juniper",
    version,
    after_help = "Example:\n  juniper init && juniper run quickstart.toml"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON value in place of a table
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say who wins a position, and with which cards
    #[command(after_help = "Example:\n  juniper solve --cards 40 --moves 22,11")]
    Solve(solve::Solve),
    /// Say who wins on every board in a range
    #[command(after_help = "Example:\n  juniper census --cards 1..100")]
    Census(solve::Census),
    /// Play two agents against each other
    #[command(after_help = "Example:\n  juniper match mcts:sims=100 fewest-replies")]
    Match(measure::Match),
    /// Measure an agent against the solver
    #[command(after_help = "Example:\n  juniper grade score:replies=-1,size=0.2 --hunt 2000")]
    Grade(grade::Grade),
    /// Prove that an agent beats every defence, or find the game in which it does not
    #[command(after_help = "Example:\n  juniper certify prime-trap --cards 40 --moves 22")]
    Certify(measure::Certify),
    /// Show what an agent thinks of each legal card, beside the truth
    #[command(
        after_help = "Example:\n  juniper analyse mcts:sims=100 --cards 40 --moves 22,11,33,3"
    )]
    Analyse(analyse::Analyse),
    /// List positions with their winning cards, for data sets and puzzles
    #[command(
        after_help = "Example:\n  juniper positions --cards 40 --count 10 --winning 1 --depth 2..3"
    )]
    Positions(positions::Positions),
    /// Go through a game, or a file of games, move by move
    #[command(after_help = "Example:\n  juniper review --cards 40 \"38, 19, 1, 37\"")]
    Review(review::Review),
    /// Play in the terminal
    #[command(after_help = "Example:\n  juniper play --cards 40 --against prime-trap")]
    Play(play::Play),
    /// Write one HTML file in which to play, with the solver and your agents inside
    #[command(
        after_help = "Example:\n  juniper page --out game.html --cards 40 --against mcts:sims=200 --against perfect"
    )]
    Page(page::Page),
    /// Draw a board, a strategy, a search, who wins, or a worksheet
    #[command(
        after_help = "Example:\n  juniper figure board --cards 40 --moves 22,11 --out board.png"
    )]
    Figure(figure::Figure),
    /// Serve an agent over the engine protocol: a JSON line in, a JSON line out
    #[command(
        after_help = "Example:\n  juniper engine perfect\n  {\"rules\": {\"cards\": 100}, \"moves\": [62, 31]}"
    )]
    Engine(agents::Serve),
    /// Run an experiment file, or go on with a run folder
    #[command(
        after_help = "Example:\n  juniper run quickstart.toml --dry-run --set rules.cards=30"
    )]
    Run(run::Run),
    /// Draw the charts and report of a run so far, or of several together
    #[command(after_help = "Example:\n  juniper report runs/quickstart")]
    Report(report::Report),
    /// Print a script that submits an experiment to Slurm
    #[command(
        after_help = "Example:\n  juniper slurm quickstart.toml --shards 8 --time 1:00:00 -- --mem=2G"
    )]
    Slurm(slurm::Slurm),
    /// Write a commented experiment file into this folder
    #[command(after_help = "Example:\n  juniper init heuristics")]
    Init(init::Init),
    /// List the kinds of agent, with their keys and defaults
    #[command(after_help = "Example:\n  juniper agents --json")]
    Agents,
    /// Print the JSON Schema of experiment files, for editors
    #[command(after_help = "Example:\n  juniper schema")]
    Schema,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  juniper completions bash")]
    Completions { shell: clap_complete::Shell },
}
