use crate::game::{Position, Rules};
use crate::learn::Teacher;
use crate::learn::model::Assistance;
use crate::learn::model::{Model, Outputs};
use crate::learn::parts::Diagnostics;
use crate::learn::{Trainer, TrainerInputs, Training};
use crate::support::Stream;
use crate::support::settings::{parse_value, read, schema_of};
use crate::support::{Result, Seed};

pub fn training(keys: &str) -> Training {
    let keys = parse_value(&format!("{{{keys}}}"));
    read(&schema_of::<Training>(), &keys, "").unwrap()
}

pub fn trainer(training: &Training, cards: u32) -> Trainer<'_> {
    let inputs = TrainerInputs {
        teacher: training.needs_labels().then_some(TEACHER),
        ..TrainerInputs::default()
    };
    Trainer::new(training, &Rules::new(cards), Seed::new(1), inputs).unwrap()
}

/// The model and the checkpoint at each pause.
pub fn pauses(trainer: Trainer<'_>, checkpoint: Option<&[u8]>) -> Vec<(Model, Vec<u8>)> {
    let (mut pauses, checkpoint) = (Vec::new(), checkpoint.map(|bytes| (bytes, "".as_ref())));
    let trained = trainer.train(checkpoint, |pause| {
        pauses.push((pause.model(), pause.checkpoint(&"note")));
        Ok(())
    });
    trained.map(|()| pauses).unwrap()
}

pub const TEACHER: Teacher<'static> = Teacher {
    labels: &labels,
    assistance: Assistance::Solver,
};

/// Plain minimax on a small board. On others, only the cards that end the game.
pub fn labels(position: &Position, _: &mut Stream) -> Result<Vec<u32>> {
    let (mut position, is_small) = (position.clone(), position.board().cards() <= 12);
    let is_lost = |next: &mut Position| next.is_over() || (is_small && !mover_wins(next));
    let mut cards = position.legal();
    cards.retain(|&card| position.peek(card, is_lost));
    Ok(cards)
}

pub fn mover_wins(position: &mut Position) -> bool {
    let mut cards = position.legal().into_iter();
    cards.any(|card| !position.peek(card, mover_wins))
}

/// A loss at the logits 0 and ln 3, which are shares of 1/4 and 3/4, and a value of a half.
/// Gives the three derivatives, and the diagnostics.
pub fn at_a_quarter(loss: impl Fn(Outputs<'_>, &mut Diagnostics)) -> ([f32; 3], Vec<f32>) {
    let (logits, value, mut log) = (&mut [0.0, 3f32.ln()], &mut 0.0, Diagnostics::default());
    loss(Outputs { logits, value }, &mut log);
    let means = log.iter().map(|(_, mean)| mean.value() as f32);
    ([logits[0], logits[1], *value], means.collect())
}

/// Of the shares 1/4 and 3/4.
pub const ENTROPY: f32 = 0.562_335;

pub fn assert_close(found: &[f32], expected: &[f32]) {
    assert_eq!(found.len(), expected.len());
    let is_close = |(found, expected): (&f32, &f32)| (found - expected).abs() < 1e-5;
    assert!(found.iter().zip(expected).all(is_close), "{found:?}");
}
