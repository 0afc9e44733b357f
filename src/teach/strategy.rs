//! Winning strategies small enough to print.

use super::three_primes;
use crate::game::{Card, Position, Seat};
use crate::solver::Oracle;
use crate::support::Result;
use crate::support::words::Words;

/// The most answers in a whole strategy that is searched for, and the solver calls that the search may take.
const MOST_ANSWERS: usize = 256;
const EFFORT: usize = 30_000;
/// A strategy that is too large is cut at the deepest level that leaves at most this many lines.
const PAGE_LINES: usize = 60;
/// The same when the user has asked for a depth.
const LINES_WITH_DEPTH: usize = 300;

/// The winner has one card in each position, and the loser all of theirs.
#[derive(Clone, Debug, PartialEq)]
pub struct Strategy {
    pub winner: Seat,
    pub to_move: Seat,
    pub branches: Vec<Branch>,
    /// The number of moves after which some lines were cut.
    pub cut_at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub card: Card,
    pub next: Vec<Branch>,
    /// The game goes on, but the tree does not.
    pub cut: bool,
}

/// The cards from the root of a strategy to one of its leaves.
pub struct Line {
    pub cards: Vec<Card>,
    /// How many of them it shares with the line before.
    pub shared: usize,
    /// The game goes on, but the line does not.
    pub cut: bool,
}

fn longest(branches: &[Branch]) -> Vec<Card> {
    let line = |branch: &Branch| [vec![branch.card], longest(&branch.next)].concat();
    let lines = branches.iter().map(line);
    lines.max_by_key(Vec::len).unwrap_or_default()
}

fn leaves(branches: &[Branch]) -> usize {
    branches.iter().map(|one| leaves(&one.next).max(1)).sum()
}

/// The whole strategy of the three primes, if it wins from here under these rules.
fn by_three_primes(position: Position) -> Option<Vec<Branch>> {
    let cards = match position.to_move() {
        Seat::First => vec![three_primes::next_card(&position)?],
        Seat::Second => position.legal(),
    };
    let branch = |card| {
        let mut after = position.clone();
        after.play(card).ok()?;
        let (next, cut) = (by_three_primes(after)?, false);
        Some(Branch { card, next, cut })
    };
    cards.into_iter().map(branch).collect()
}

impl Strategy {
    /// The smallest whole strategy that can be found. Failing that, or if it is deeper than `depth`, a cut one.
    pub fn compact(position: &Position, depth: Option<usize>) -> Result<Self> {
        let mut oracle = Oracle::default();
        let classic = by_three_primes(position.clone()).filter(|_| position.moves().len() <= 1);
        let whole = match classic {
            Some(branches) => Some(Self {
                winner: Seat::First,
                to_move: position.to_move(),
                branches,
                cut_at: None,
            }),
            None => Self::smallest(position, MOST_ANSWERS, EFFORT, &mut oracle)?,
        };
        let whole = match whole {
            // A large board has too many equal cards to try them all, and any one of them may do.
            None => Prover::new(position, &mut oracle, EFFORT, Tries::MostForcing)
                .smallest(MOST_ANSWERS)?,
            found => found,
        };
        let fits = |whole: &Self| match depth {
            Some(depth) => whole.longest_line().len() <= depth,
            None => whole.lines().len() <= PAGE_LINES,
        };
        if let Some(whole) = whole.filter(fits) {
            return Ok(whole);
        }
        let mut search = Prover::new(position, &mut oracle, 0, Tries::All);
        let winner = search.winner()?;
        let mut best = Self {
            winner,
            to_move: position.to_move(),
            branches: search.greedy(winner, 1)?,
            cut_at: Some(1),
        };
        let most_lines = depth.map_or(PAGE_LINES, |_| LINES_WITH_DEPTH);
        for next in 2..=depth.unwrap_or(24) {
            let branches = search.greedy(winner, next)?;
            if leaves(&branches) > most_lines {
                break;
            }
            (best.branches, best.cut_at) = (branches, Some(next));
        }
        if !best.lines().iter().any(|line| line.cut) {
            best.cut_at = None;
        }
        Ok(best)
    }

    /// The strategy with the fewest answers, if there is one with at most `most`, found within `effort` solver calls.
    pub fn smallest(
        position: &Position,
        most: usize,
        effort: usize,
        oracle: &mut Oracle,
    ) -> Result<Option<Self>> {
        Prover::new(position, oracle, effort, Tries::All).smallest(most)
    }

    pub fn longest_line(&self) -> Vec<Card> {
        longest(&self.branches)
    }

    /// Every line from the root. As in the classic tables, a 1 that the loser is not
    /// forced to take, and that loses at once, is left out.
    pub fn lines(&self) -> Vec<Line> {
        fn walk(branches: &[Branch], before: &[Card], lines: &mut Vec<Line>) {
            let is_obvious = |branch: &Branch| {
                branch.card == 1
                    && branches.len() > 1
                    && matches!(&branch.next[..], [last] if last.next.is_empty() && !last.cut)
            };
            for branch in branches.iter().filter(|branch| !is_obvious(branch)) {
                let cards = [before, &[branch.card]].concat();
                if branch.next.is_empty() {
                    let above = lines.last().map_or(&[][..], |line| &line.cards);
                    let shared = cards.iter().zip(above).take_while(|(a, b)| a == b).count();
                    let cut = branch.cut;
                    lines.push(Line { cards, shared, cut });
                } else {
                    walk(&branch.next, &cards, lines);
                }
            }
        }
        let mut lines = Vec::new();
        walk(&self.branches, &[], &mut lines);
        lines
    }

    /// Who takes the card at this place in a line.
    pub fn mover(&self, index: usize) -> Seat {
        if index.is_multiple_of(2) {
            self.to_move
        } else {
            self.to_move.other()
        }
    }

    /// A row for each line, with the cards that it shares with the row above left blank.
    pub fn as_text(&self, words: &Words) -> String {
        let mut text = words.of_seat("tree_text", self.winner) + "\n";
        for line in self.lines() {
            for (index, card) in line.cards.iter().enumerate() {
                let cell = if index < line.shared {
                    String::new()
                } else if self.mover(index) == self.winner {
                    format!("[{card}]")
                } else {
                    card.to_string()
                };
                text += &format!("{cell:>6}");
            }
            text += if line.cut { " ...\n" } else { "\n" };
        }
        if let Some(depth) = self.cut_at {
            text += &format!("... {} {depth}.\n", words.fill_as("cut", "tree_cut", &[]));
        }
        text
    }
}

struct Prover<'a> {
    position: Position,
    oracle: &'a mut Oracle,
    effort: usize,
    tries: Tries,
}

/// Which of the winning cards a search tries in each position.
#[derive(PartialEq)]
enum Tries {
    All,
    /// The one that leaves the fewest replies, and then the fewest cards after those.
    MostForcing,
}

/// Branches, and the number of the winner's answers in them.
type Found = Option<(Vec<Branch>, usize)>;

impl<'a> Prover<'a> {
    fn new(position: &Position, oracle: &'a mut Oracle, effort: usize, tries: Tries) -> Self {
        Self {
            position: position.clone(),
            oracle,
            effort,
            tries,
        }
    }

    /// Raises the limit on the answers by steps, up to `most`.
    fn smallest(&mut self, most: usize) -> Result<Option<Strategy>> {
        let (winner, to_move) = (self.winner()?, self.position.to_move());
        let raised = |&limit: &usize| (limit < most).then(|| most.min(limit + limit / 2));
        for limit in std::iter::successors(Some(4.min(most)), raised) {
            let found = if winner == to_move {
                self.attack(limit)?
            } else {
                self.defences(limit)?
            };
            if let Some((branches, _)) = found {
                return Ok(Some(Strategy {
                    winner,
                    to_move,
                    branches,
                    cut_at: None,
                }));
            }
        }
        Ok(None)
    }

    fn winner(&mut self) -> Result<Seat> {
        let to_move = self.position.to_move();
        let is_lost = self.oracle.winning_moves(&self.position)?.is_empty();
        Ok(if is_lost { to_move.other() } else { to_move })
    }

    /// The winning cards, most forcing first.
    fn candidates(&mut self) -> Result<Vec<Card>> {
        let mut cards = self.oracle.winning_moves(&self.position)?;
        if self.tries == Tries::MostForcing {
            let best = cards.into_iter().min_by_key(|&card| self.room_after(card));
            return Ok(Vec::from_iter(best));
        }
        cards.sort_by_cached_key(|&card| self.position.reply_count(card));
        Ok(cards)
    }

    /// How many replies a card leaves, and how many those leave in all.
    fn room_after(&mut self, card: Card) -> (usize, u32) {
        self.position.peek(card, |next| {
            let replies = next.legal();
            let further = replies.iter().map(|&reply| next.reply_count(reply));
            (replies.len(), further.sum())
        })
    }

    fn after<T>(&mut self, card: Card, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play_unchecked(card);
        let seen = look(self);
        self.position.undo();
        seen
    }

    /// The winner is to move. Branch and bound: each find lowers the limit for the cards after it.
    fn attack(&mut self, mut limit: usize) -> Result<Found> {
        let mut best = None;
        if self.effort == 0 {
            return Ok(None);
        }
        self.effort -= 1;
        for card in self.candidates()? {
            if self.position.reply_count(card) as usize >= limit {
                break;
            }
            if let Some((next, size)) = self.after(card, |search| search.defences(limit - 1))? {
                let cut = false;
                best = Some((vec![Branch { card, next, cut }], size + 1));
                limit = size;
            }
        }
        Ok(best)
    }

    /// The loser is to move, and each of their cards needs at least one answer.
    fn defences(&mut self, limit: usize) -> Result<Found> {
        let (cards, mut branches) = (self.position.legal(), Vec::new());
        let mut size = cards.len();
        for card in cards {
            let Some(spare) = limit.checked_sub(size) else {
                return Ok(None);
            };
            let Some((next, used)) = self.after(card, |search| search.attack(spare + 1))? else {
                return Ok(None);
            };
            size += used - 1;
            let cut = false;
            branches.push(Branch { card, next, cut });
        }
        Ok(Some((branches, size)))
    }

    fn greedy(&mut self, winner: Seat, depth: usize) -> Result<Vec<Branch>> {
        let cards = if self.position.to_move() == winner {
            self.candidates()?.into_iter().take(1).collect()
        } else {
            self.position.legal()
        };
        let branch = |card| {
            self.after(card, |search| {
                // A card that loses at once is always shown with its answer.
                let stops = depth <= 1 && !(card == 1 && search.position.to_move() == winner);
                let next = if stops {
                    Vec::new()
                } else {
                    search.greedy(winner, depth.max(2) - 1)?
                };
                let cut = stops && !search.position.is_over();
                Ok(Branch { card, next, cut })
            })
        };
        cards.into_iter().map(branch).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Rules};

    fn after(cards: Card, moves: &[Card]) -> Position {
        Position::after(&Board::new(&Rules::new(cards)).unwrap(), moves).unwrap()
    }

    fn assert_wins(branches: &[Branch], position: &mut Position, winner: Seat) {
        let cards: Vec<Card> = branches.iter().map(|branch| branch.card).collect();
        if position.to_move() == winner {
            assert_eq!(cards.len(), 1)
        } else {
            assert_eq!(cards, position.legal())
        }
        for branch in branches {
            position.play(branch.card).unwrap();
            assert_wins(&branch.next, position, winner);
            position.undo();
        }
    }

    #[test]
    fn the_classic_openings_fit_on_a_page_and_beat_every_reply() {
        for (cards, moves) in [(40, &[22][..]), (100, &[62]), (100, &[]), (6, &[])] {
            let mut position = after(cards, moves);
            let strategy = Strategy::compact(&position, None).unwrap();
            assert!(strategy.cut_at.is_none() && strategy.lines().len() <= 20);
            assert_wins(&strategy.branches, &mut position, strategy.winner);
        }
    }

    #[test]
    fn a_board_with_three_primes_gets_their_proof_in_two_lines() {
        for cards in [177, 400, 713, 1000] {
            let mut position = after(cards, &[]);
            let strategy = Strategy::compact(&position, None).unwrap();
            let lines = strategy.lines();
            assert_eq!((strategy.cut_at, lines.len()), (None, 2), "{cards}");
            assert!(lines.iter().all(|line| line.cards.len() <= 13), "{cards}");
            assert!(cards != 1000 || lines[1].cards[..6] == [502, 251, 753, 3, 771, 257]);
            assert_wins(&strategy.branches, &mut position, Seat::First);
        }
    }

    #[test]
    fn a_cut_tree_says_so() {
        let strategy = Strategy::compact(&after(100, &[]), Some(3)).unwrap();
        assert_eq!(strategy.cut_at, Some(3));
        assert!(strategy.lines().iter().any(|line| line.cut));
    }
}
