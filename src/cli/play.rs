//! `play`.

use super::options::{BoardOptions, Moves, SeedOption, Wording, load_agent, name_of, seat_parser};
use super::output::{read_line, say, say_text_table};
use crate::chart::draw::Theme;
use crate::game::{Card, Position, Seat, grid};
use crate::solver::solve;
use crate::support::text::folded;
use crate::support::words::Words;
use crate::support::{Meter, Result, Stream};
use crate::teach::review;
use clap::Args;

#[derive(Args)]
pub struct Play {
    /// An agent, or "human" for two people
    #[arg(long, default_value = "mcts", value_name = "AGENT|human")]
    against: String,
    /// Your seat
    #[arg(long, default_value = "first", value_parser = seat_parser(), ignore_case = true)]
    seat: Seat,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    board: BoardOptions,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let board = self.board.board()?;
        let machine = (folded(&self.against) != "human")
            .then(|| load_agent(&self.against, board.rules()))
            .transpose()?;
        let (mut position, mut stream) = (self.moves.on(&board)?, Stream::new(self.seed.seed));
        let words = &self.wording.words();
        let colour = console::colors_enabled() && self.wording.theme != Some(Theme::Grey);
        let legend = words.say("play_legend");
        let show = |position: &Position| say(format!("{}\n{legend}", grid(position, colour)));
        say(words.pair(words.say("heading_rules"), words.rules(board.rules())))?;
        say(words.say("play_intro"))?;
        // Where each person's move was made, for undo.
        let mut turns = Vec::new();
        while position.winner().is_none() {
            if let Some(machine) = machine.as_ref().filter(|_| position.to_move() != self.seat) {
                let card = machine.agent.choose(&position, &mut stream)?;
                position.play(card)?;
                let agent = ("agent", name_of(machine, words).into());
                say(words.fill("play_takes", [agent, ("card", card.to_string().into())]))?;
                continue;
            }
            show(&position)?;
            let who = match machine {
                Some(_) => words.say("play_your_card"),
                None => words.of_seat("play_players_card", position.to_move()),
            };
            if !take_turn(who, &mut position, &mut turns, words)? {
                return say(format!("\n{}", words.say("play_goodbye")));
            }
        }
        let winner = position.to_move().other();
        let result = match machine.as_ref().map(|machine| name_of(machine, words)) {
            Some(name) if winner != self.seat => {
                words.fill("play_agent_wins", [("agent", name.into())])
            }
            Some(_) => words.say("play_you_win"),
            None => words.of_seat("play_player_wins", winner),
        };
        show(&position)?;
        say(format!("{result}\n"))?;
        say_text_table(review(&board, position.moves())?.in_words(words))
    }
}

/// Asks until the position changes. Returns `false` if the player leaves.
fn take_turn(
    who: String,
    position: &mut Position,
    turns: &mut Vec<usize>,
    words: &Words,
) -> Result<bool> {
    let prompt = words.fill("play_prompt", [("who", who.into())]) + " ";
    let with_cards = |id, cards: &[Card]| words.fill(id, [("cards", words.list(cards, 25).into())]);
    while let Some(line) = read_line(&prompt)? {
        let (line, rules) = (folded(&line.unwrap_or_default()), position.board().rules());
        let legal = with_cards("play_legal", &position.legal());
        // The English words, and their first letters, work in every language.
        let is = |command: &str| {
            let translated = words.say(&format!("play_{command}"));
            [command, &command[..1], &translated].contains(&line.as_str())
        };
        if is("quit") || line == "exit" {
            break;
        } else if is("hint") {
            match &solve(rules, position.moves(), &Meter::new())?.winning_moves[..] {
                [] => say(words.say("play_no_win"))?,
                winning => say(with_cards("play_winning", winning))?,
            }
        } else if is("undo") {
            if let Some(moves) = turns.pop() {
                position.rewind(moves);
                return Ok(true);
            }
            say(words.say("play_nothing_to_undo"))?;
        } else if let Ok(card) = line.parse::<Card>() {
            let Some(objection) = position.why_not(card) else {
                turns.push(position.moves().len());
                return position.play(card).map(|()| true);
            };
            let objection = words.objection(card, objection, rules);
            let refusal = words.fill("play_not_that", [("objection", objection.into())]);
            say(format!("{refusal} {legal}"))?;
        } else {
            say(format!("{} {legal}", words.say("play_type_a_card")))?;
        }
    }
    Ok(false)
}
