//! One entrant's totals over all its matches in a tournament.

use super::blunders::Blunders;
use super::clusters::Clusters;
use super::interval::Estimate;
use super::stage::Stage;
use super::tally::Block;

/// One of its matches.
pub struct Appearance<'a> {
    pub side: usize,
    pub blunders: Blunders,
    pub blocks: &'a [Block],
    /// Whether the tournament's matches share one sample of the openings.
    pub shares_sample: bool,
}

/// The matches' blocks, each as `part` sees it, in groups that are independent of each other.
///
/// An entrant's games from one opening are alike whoever the opponent is, so a shared sample joins them.
fn groups<T>(matches: &[Appearance<'_>], part: impl Fn(&Block, usize) -> T) -> Vec<Vec<T>> {
    let (mut joined, mut apart) = (Vec::<Vec<T>>::new(), Vec::new());
    for one in matches {
        let parts = one.blocks.iter().map(|block| part(block, one.side));
        if one.shares_sample {
            joined.resize_with(joined.len().max(one.blocks.len()), Vec::new);
            for (group, part) in joined.iter_mut().zip(parts) {
                group.push(part);
            }
        } else {
            apart.extend(parts.map(|part| vec![part]));
        }
    }
    joined.extend(apart);
    joined
}

pub fn blunder_rate(matches: &[Appearance<'_>], stage: Stage) -> Option<Estimate> {
    let groups = groups(matches, |block, side| block.blunders[side]);
    let total = Blunders::total(matches.iter().map(|one| one.blunders));
    total.rate(stage, groups.into_iter().map(Blunders::total))
}

/// The mean of its win rates from won starts, or else from lost ones, given those of each match.
pub fn mean_win_rate(
    matches: &[Appearance<'_>],
    rates: &[Estimate],
    from_won_starts: bool,
) -> Option<Estimate> {
    let opponents = rates.len() as f64;
    let value = rates.iter().map(|one| one.rate.value).sum::<f64>() / opponents;
    let count = rates.iter().map(|one| one.rate.count).sum();
    let mut trials = opponents.powi(2) / rates.iter().map(|one| 1.0 / one.trials).sum::<f64>();
    if matches.iter().any(|one| one.shares_sample) {
        let wins_and_games =
            |block: &Block, side| (block.pairs.wins(side, from_won_starts), block.pairs.total());
        let sums = groups(matches, wins_and_games).into_iter().map(|group| {
            let wins = group.iter().map(|(wins, _)| wins).sum();
            (wins, group.iter().map(|(_, games)| games).sum())
        });
        trials /= Clusters::of(sums).design_effect();
    }
    Estimate::share(value, count, trials)
}
