//! `play`.

use super::options::{BoardOptions, Moves, SeedOption, load_agent};
use super::output::{read_line, say};
use super::review::in_words;
use clap::Args;
use juniper_green::front::{folded, grid, listed_briefly};
use juniper_green::{Card, LabelledAgent, Position, Result, Seat, Stream, review, solve};

#[derive(Args)]
pub struct Play {
    /// An agent, or "human" for two people
    #[arg(long, default_value = "mcts", value_name = "AGENT|human")]
    against: String,
    /// Your seat
    #[arg(long, default_value = "first", value_parser = ["first", "second"], ignore_case = true)]
    seat: String,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    board: BoardOptions,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let board = self.board.board()?;
        let machine = (folded(&self.against) != "human")
            .then(|| load_agent(&self.against, board.rules()))
            .transpose()?;
        let seat = if folded(&self.seat) == "first" {
            Seat::First
        } else {
            Seat::Second
        };
        let (mut position, mut stream) = (self.moves.on(&board)?, Stream::new(self.seed.seed));
        let colour = console::colors_enabled();
        say(format!(
            "Rules: {}\nTake a divisor or a multiple of the last card. Whoever cannot, loses.",
            board.rules()
        ))?;
        // Where each person's move was made, for undo.
        let mut turns = Vec::new();
        while position.winner().is_none() {
            if let Some(LabelledAgent { agent, label, .. }) =
                machine.as_ref().filter(|_| position.to_move() != seat)
            {
                let card = agent.choose(&position, &mut stream)?;
                position.play(card)?;
                say(format!("{label} takes {card}."))?;
                continue;
            }
            say(grid(&position, colour))?;
            let who = if machine.is_some() {
                "Your card".into()
            } else {
                format!("The {} player's card", position.to_move())
            };
            if !take_turn(&who, &mut position, &mut turns)? {
                return say("\nGoodbye.");
            }
        }
        let winner = position.to_move().other();
        let result = match &machine {
            Some(machine) if winner != seat => format!("{} wins.", machine.label),
            Some(_) => "You win!".into(),
            None => format!("The {winner} player wins."),
        };
        say(format!(
            "{}\n{result}\n\n{}",
            grid(&position, colour),
            in_words(&review(&board, position.moves())?)
        ))
    }
}

/// Asks until the position changes. Returns `false` if the player leaves.
fn take_turn(who: &str, position: &mut Position, turns: &mut Vec<usize>) -> Result<bool> {
    while let Some(line) = read_line(&format!("{who} (or hint, undo, quit): "))? {
        let line = folded(&line.unwrap_or_default());
        let legal = format!("You can take {}.", listed_briefly(&position.legal(), 25));
        match (line.as_str(), line.parse::<Card>()) {
            ("q" | "quit" | "exit", _) => break,
            ("h" | "hint", _) => {
                match &solve(position.board().rules(), position.moves())?.winning_moves[..] {
                    [] => say(
                        "No card wins against best play. Leave few good replies, and hope for a slip.",
                    )?,
                    winning => say(format!("Winning cards: {}.", listed_briefly(winning, 25)))?,
                }
            }
            ("u" | "undo", _) => match turns.pop() {
                Some(moves) => {
                    *position = Position::after(position.board(), &position.moves()[..moves])?;
                    return Ok(true);
                }
                None => say("There is nothing to undo.")?,
            },
            (_, Ok(card)) => match position.objection(card) {
                Some(objection) => say(format!("Not that one: {objection}. {legal}"))?,
                None => {
                    turns.push(position.moves().len());
                    position.play(card)?;
                    return Ok(true);
                }
            },
            _ => say(format!("Type the number of one card. {legal}"))?,
        }
    }
    Ok(false)
}
