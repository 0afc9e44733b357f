use super::syntax::COMPARISON;
use super::*;
use crate::game::{Board, Card, Position, Rules};
use crate::heuristic::pairing::Pairing;
use crate::support::limits::RULE_NUMBER;
use crate::support::{Stop, Stream};

/// A random condition or number, of at most about `size` levels.
fn random(is_condition: bool, size: u32, nesting: u32, stream: &mut Stream) -> Expression {
    let mut inner = |is_condition, nesting| random(is_condition, size - 1, nesting, stream);
    let drawn = match (size, is_condition) {
        (0, _) => None,
        _ => {
            let (c, n) = (inner(true, nesting), inner(false, nesting));
            let (other_c, other_n) = (inner(true, nesting), inner(false, nesting));
            let deeper = [true, false, true].map(|kind| inner(kind, nesting + 1));
            let [deep_c, deep_n, filter] = deeper;
            let (operator, summary) = (stream.pick(Operator::ALL), stream.pick(Summary::ALL));
            let filter = stream.chance(0.4).then(|| filter.into());
            Some(
                match (stream.below(8), operator.unwrap(), summary.unwrap()) {
                    (0, ..) if is_condition => Expression::Not(c.into()),
                    (0, ..) => Expression::Minus(n.into()),
                    (1..=3, _, summary @ (Summary::Min | Summary::Max)) => {
                        Expression::OverReplies(summary, deep_n.into(), filter)
                    }
                    (1..=3, _, summary) => Expression::OverReplies(summary, deep_c.into(), filter),
                    (_, operator @ (Operator::And | Operator::Or), _) => {
                        c.binary(operator, other_c)
                    }
                    (_, operator, _) => n.binary(operator, other_n),
                },
            )
        }
    };
    let plain = |stream: &mut Stream| match stream.below(4) {
        0 => Expression::Number(stream.pick(&[0, 1, 2, 3, 7, RULE_NUMBER]).unwrap()),
        _ => Expression::Word(stream.pick(Word::ALL).unwrap()),
    };
    let drawn = drawn.unwrap_or_else(|| plain(stream));
    let is_misplaced = nesting > 0 && drawn.uses(Word::Partner);
    if drawn.is_condition() == is_condition && !is_misplaced {
        return drawn;
    }
    random(is_condition, size, nesting, stream)
}

fn random_rule(stream: &mut Stream) -> Rule {
    let line = |stream: &mut Stream| {
        let (verb, size) = (stream.pick(Verb::ALL).unwrap(), stream.below(4) as u32);
        let subject = random(matches!(verb, Verb::Prefer | Verb::Avoid), size, 0, stream);
        Line { verb, subject }
    };
    Rule::new((0..=stream.below(4)).map(|_| line(stream)).collect())
}

/// It plays every move, works out every operand, and counts in wider numbers.
fn naive(expression: &Expression, position: &Position, card: Card) -> i128 {
    let value = |inner| naive(inner, position, card);
    let mut after = position.clone();
    after.play(card).unwrap();
    let free = (1..=position.board().cards()).filter(|&card| position.is_free(card));
    match expression {
        Expression::Number(number) => (*number).into(),
        Expression::Word(word) => match word {
            Word::Card => card.into(),
            Word::Cards => position.board().cards().into(),
            Word::Free => free.count() as i128,
            Word::Replies => after.legal().len() as i128,
            Word::Prime => ((1..=card).filter(|by| card.is_multiple_of(*by)).count() == 2).into(),
            Word::Even => i128::from(card + 1) % 2,
            Word::Partner => {
                let pair = position.last().map(|last| [last.min(card), last.max(card)]);
                pair.is_some_and(|pair| Pairing::of(position).pairs().contains(&pair))
                    .into()
            }
        },
        Expression::Not(inner) => (value(inner) == 0).into(),
        Expression::Minus(inner) => -value(inner),
        Expression::Binary(a, operator, b) => {
            let (a, b) = (value(a), value(b));
            let floor = || (a * b.signum()).div_euclid(b.abs());
            let result = match operator.text() {
                "and" => a & b,
                "or" => a | b,
                "+" => a + b,
                "-" => a - b,
                "*" => a * b,
                "/" | "%" if b == 0 => 0,
                "/" => floor(),
                "%" => a - b * floor(),
                "!=" => (a != b).into(),
                sign => sign
                    .contains(['<', '=', '>'][(a.cmp(&b) as i32 + 1) as usize])
                    .into(),
            };
            assert_eq!(expression.is_condition(), operator.power() <= COMPARISON);
            result.clamp((-RULE_NUMBER).into(), RULE_NUMBER.into())
        }
        Expression::OverReplies(summary, body, filter) => {
            let mut replies = after.legal();
            replies.retain(|&reply| filter.iter().all(|test| naive(test, &after, reply) == 1));
            let mut values = replies.into_iter().map(|reply| naive(body, &after, reply));
            match summary {
                Summary::Any => values.any(|holds| holds == 1).into(),
                Summary::All => values.all(|holds| holds == 1).into(),
                Summary::Count => values.sum(),
                Summary::Min => values.min().unwrap_or(i64::MAX.into()),
                Summary::Max => values.max().unwrap_or((-i64::MAX).into()),
            }
        }
    }
}

fn naively_kept(line: &Line, position: &Position, cards: &[Card]) -> Vec<Card> {
    let value = |&card: &Card| naive(&line.subject, position, card);
    let wanted = match line.verb {
        Verb::Prefer => Some(1),
        Verb::Avoid => Some(0),
        Verb::Most => cards.iter().map(value).max(),
        Verb::Fewest => cards.iter().map(value).min(),
    };
    let kept = Vec::from_iter(
        cards
            .iter()
            .filter(|card| Some(value(card)) == wanted)
            .copied(),
    );
    if kept.is_empty() { cards.into() } else { kept }
}

#[test]
fn the_evaluator_agrees_with_a_naive_one() {
    let (mut stream, mut dropped) = (Stream::new(1), 0);
    for _ in 0..1500 {
        let mut rules = Rules::new(stream.pick(&[6, 12, 20, 30, 70]).unwrap());
        rules.without.extend(stream.pick(&[1, 3, 5]));
        let mut position = Position::new(&Board::new(&rules).unwrap());
        position.wander(stream.below(12), &mut stream);
        let (rule, legal) = (random_rule(&mut stream), position.legal());
        let (mut kept, dropped_by) = (legal.clone(), rule.dropped_by(&position, &legal));
        for (number, line) in (1..).zip(&rule.lines) {
            for &card in &kept {
                let value = Scope::new(&position, &rule.stop).value(&line.subject, card);
                let expected = naive(&line.subject, &position, card);
                assert_eq!(
                    i128::from(value),
                    expected,
                    "{line}: {card} in {position:?}"
                );
            }
            kept = naively_kept(line, &position, &kept);
            for (card, by) in legal.iter().zip(&dropped_by) {
                assert_eq!(
                    kept.contains(card),
                    by.is_none_or(|by| by > number),
                    "{rule}"
                );
            }
        }
        let taken = rule.choose(&position, &mut Vec::new(), &mut stream.clone());
        assert_eq!(taken, stream.pick(&kept), "{rule}");
        dropped += legal.len() - kept.len();
    }
    assert!(dropped > 1000, "{dropped}");
}

#[test]
fn a_printed_rule_reads_back_the_same() {
    let mut stream = Stream::new(2);
    for _ in 0..2000 {
        let rule = random_rule(&mut stream);
        assert_eq!(Rule::parse(&rule.to_string()).unwrap().lines, rule.lines);
    }
}

#[test]
fn operators_bind_and_round_as_at_school() {
    let position = Position::new(&Board::new(&Rules::new(10)).unwrap());
    for (text, expected) in [
        ("most 2 + 3 * 4 - 1 - 1", 12),
        ("most 100 / 5 / 2 % 7", 3),
        ("most -7 / 2", -4),
        ("most -7 % 2", 1),
        ("most 7 / 0 + 7 % 0", 0),
        ("most 1000000000000000000 * card * -card", -RULE_NUMBER),
        ("prefer not 1 = 2 and 1 = 2", 0),
        ("prefer 1 = 1 or 1 = 2 and 1 = 2", 1),
        (
            "prefer min(card where card > 10) > 1000000000000000000 * 9",
            1,
        ),
        ("most max(free) + count(prime)", 9 + 1),
    ] {
        let line = &Rule::parse(text).unwrap().lines[0];
        let value = Scope::new(&position, &Stop::new()).value(&line.subject, 8);
        assert_eq!(value, expected, "{text}");
    }
}

#[test]
fn a_word_processors_spelling_means_what_it_seems_to() {
    let typed = "\u{feff}Avoid\u{a0}CARD ≠ 1 # not; a line\r\n\r\nPrefer Any (replies\u{202f}≤2 Where card≥3)\u{b}Most −card × 2 – 1;";
    let plain = "avoid card != 1\nprefer any(replies <= 2 where card >= 3)\nmost -card * 2 - 1\n";
    assert_eq!(Rule::parse(typed).unwrap().to_string(), plain);
}

#[test]
fn an_error_points_at_the_place_and_names_the_remedy() {
    let error = |text: &str| Rule::parse(text).unwrap_err().to_string();
    let message = error("# mine\nmost card; fewest\u{a0}replys + 1");
    assert!(message.starts_with("line 2, column 19: ") && message.contains("mean \"replies\"?"));
    assert!(
        message.ends_with(&format!("replys + 1\n{:22}^", "")),
        "{message}"
    );
    for (text, words) in [
        (
            "prefre prime",
            "column 1: expected prefer, avoid, most or fewest, not \"prefre\"; did you mean \"prefer\"?",
        ),
        (
            "prefer prime adn even",
            "column 14: expected an operator or the end of the line, not \"adn\"; did you mean \"and\"?",
        ),
        ("prefer any(prime wher even)", "mean \"where\"?"),
        (
            "prefer any(prime",
            "column 17: the line ends too soon; add an operator or a closing bracket",
        ),
        ("prefer any prime", "expected a bracket"),
        ("avoid even most card", "put ; before it"),
        ("prefer card <", "add a number or a word"),
        ("prefer card < 2.5", "keep to whole numbers"),
        ("fewest-replies", "expected a space"),
        ("1. most card", "remove any numbering"),
        ("most min(card) where prime", "before the closing bracket"),
        (
            "prefer (card = 2) or (3)",
            "column 23: \"or\" needs a condition",
        ),
        (
            "prefer any(-card < 1 where free)",
            "column 28: \"where\" needs a condition",
        ),
        (
            "most 99999999999999999999",
            "the largest is 1,000,000,000,000,000,000",
        ),
        ("prefer replies", "\"replies\" is a number"),
        ("prefer 1 < card < 5", "\"1 < card\" is a condition"),
        ("most count(replies)", "\"count\" needs a condition"),
        (
            "prefer any(prime where partner)",
            "partner cannot stand inside any",
        ),
        (
            "most min(min(min(min(min(card)))))",
            "5 is past the limit of 4",
        ),
        (
            &format!("most {}1", "(".repeat(9000)),
            "brackets inside each other: 17 is past the limit of 16",
        ),
        (
            &format!("prefer {}even", "not ".repeat(9000)),
            "words and signs in a line: 201 is past",
        ),
        (&"most card;".repeat(101), "lines of a rule: 101 is past"),
        (&"#".repeat(70_000), "bytes of a rule"),
        ("# only a comment", "no lines"),
    ] {
        assert!(error(text).contains(words), "{}", error(text));
    }
}
