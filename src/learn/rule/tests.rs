use super::candidates::Candidate;
use super::edits::Draft;
use super::features::Features;
use super::lesson::{Lesson, best};
use crate::game::{Board, Position, Rules};
use crate::heuristic::rule::{Rule, Word};
use crate::support::{Stop, Stream};

/// Positions with the lessons of a teacher who follows this rule.
fn lessons(teacher: &str, features: &Features, count: usize) -> Vec<(Position, Lesson)> {
    let (teacher, mut stream) = (Rule::parse(teacher).unwrap(), Stream::new(1));
    let board = Board::new(&Rules::new(40)).unwrap();
    let lesson = |game| {
        let mut position = Position::new(&board);
        position.wander(stream.below(12), &mut stream);
        if position.moves().len() > 6 && stream.chance(0.2) {
            position.play(1).unwrap();
        }
        let legal = position.legal();
        let cards = legal.iter().zip(teacher.dropped_by(&position, &legal));
        let kept = Vec::from_iter(
            cards
                .filter(|(_, line)| line.is_none())
                .map(|(&card, _)| card),
        );
        let mut lesson = Lesson::new(game, &position, &kept, &mut stream)?;
        lesson.values = features.tabulate(&position, &lesson.cards, &Stop::new());
        Some((position, lesson))
    };
    (0..).filter_map(lesson).take(count).collect()
}

#[test]
fn every_candidate_keeps_the_cards_that_its_text_does() {
    for (words, nesting) in [(Word::ALL, 3), (&[Word::Replies], 2), (&[Word::Card], 1)] {
        let features = Features::new(words, nesting);
        let lessons = lessons("fewest replies", &features, 12);
        for candidate in Candidate::all(&features) {
            let line = &Rule::parse(&candidate.line.to_string()).unwrap().lines[0];
            let is_allowed = |word: &Word| words.contains(word) || !line.subject.uses(*word);
            assert!(Word::ALL.iter().all(is_allowed) && line.subject.nesting() <= nesting);
            for (position, lesson) in &lessons {
                let played = best(lesson.all(), &lesson.merits(position, line, &Stop::new()));
                let tabulated = best(lesson.all(), &candidate.merits(lesson));
                assert_eq!(tabulated, played, "{line} in {position:?}");
            }
        }
    }
}

#[test]
fn it_finds_a_teachers_rule_in_its_shortest_form_and_then_stops() {
    let features = Features::new(Word::ALL, 2);
    let taught = lessons("avoid prime; prefer 1 = 1; fewest 0 - card", &features, 400);
    let lessons = Vec::from_iter(taught.into_iter().map(|(_, lesson)| lesson));
    let (candidates, lines) = (Candidate::all(&features), Vec::new());
    let mut draft = Draft {
        lessons: &lessons,
        lines,
    };
    let blank = draft.clone();
    for _ in 0..4 {
        draft = draft
            .with_best_line(&candidates, &blank, &Stop::new())
            .unwrap();
    }
    let found = Rule::new(draft.lines.into_iter().map(|(line, _)| line).collect());
    assert_eq!(found.texts(), ["avoid prime", "most card"]);
}
