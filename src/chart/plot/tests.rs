use super::*;
use crate::chart::draw::{Pen, Print, Theme};
use crate::measure::Rate;
use crate::support::words::Words;
use roxmltree::{Document, Node};

fn point(x: f64, value: f64) -> Point {
    let rate = Rate {
        value,
        low: value - 0.1,
        high: value + 0.1,
        count: 100,
    };
    let seeds = Vec::new();
    Point { x, rate, seeds }
}

/// Each name is both a row and a series, and all the series end at the same value.
fn plot<'a>(form: Form, names: &[String], words: &'a Words) -> Plot<'a> {
    let point = |row: usize| point(row as f64, if row == 0 { 0.2 } else { 0.5 });
    let series = |(style, name): (usize, &String)| Series {
        name: name.clone(),
        style: Some(style),
        points: (0..names.len()).map(point).collect(),
    };
    let panel = Panel {
        percent: true,
        y_label: "Win rate".into(),
        rows: names.into(),
        series: names.iter().enumerate().map(series).collect(),
        ..Panel::default()
    };
    let (title, subtitle, source, x_label, series_label) = Default::default();
    let (theme, notes, scale) = Default::default();
    let panels = vec![panel];
    Plot {
        words,
        theme,
        title,
        subtitle,
        notes,
        source,
        x_label,
        series_label,
        form,
        scale,
        panels,
    }
}

fn svg(plot: &Plot<'_>, width: u32) -> String {
    let print = Print {
        width: Some(width),
        height: Some(200),
        scale: 1.0,
        theme: plot.theme,
        font: None,
    };
    draw(plot, &print).unwrap().svg().into()
}

/// Left, top, right and bottom.
fn frame(text: Node<'_, '_>) -> [f64; 4] {
    let [x, y, size] =
        ["x", "y", "font-size"].map(|key| text.attribute(key).unwrap().parse::<f64>().unwrap());
    let length = Pen::left(size).width(text.text().unwrap().trim());
    let before = match text.attribute("text-anchor").unwrap() {
        "start" => 0.0,
        "middle" => length / 2.0,
        _ => length,
    };
    let half = size / 2.0;
    if text.has_attribute("transform") {
        [x - half, y + before - length, x + half, y + before]
    } else {
        [x - before, y - half, x - before + length, y + half]
    }
}

#[test]
fn no_text_touches_another_or_leaves_the_picture() {
    let words = Words::new(Default::default());
    for (count, name) in [
        (3, "W".repeat(58)),
        (9, "a rather long name, ž".repeat(2)),
        (14, "a".into()),
    ] {
        let names = Vec::from_iter((0..count).map(|index| format!("{name}{index}")));
        for form in [Form::Lines { log: None }, Form::Bars, Form::HeatMap] {
            for width in [300, 720] {
                let svg = svg(&plot(form, &names, &words), width);
                let document = Document::parse(&svg).unwrap();
                let view = document.root_element().attribute("viewBox").unwrap();
                let view = Vec::from_iter(view.split(' ').flat_map(str::parse::<f64>));
                let texts = document.descendants().filter(|node| {
                    node.has_tag_name("text")
                        && node.text().is_some_and(|text| !text.trim().is_empty())
                });
                let frames = Vec::from_iter(texts.map(frame));
                for (index, &[left, top, right, bottom]) in frames.iter().enumerate() {
                    let case = format!("{form:?}, {count} names, {width} wide, text {index}");
                    assert!(left >= 0.0 && top >= 0.0, "{case}");
                    assert!(right <= view[2] && bottom <= view[3], "{case}");
                    let touches = |other: &[f64; 4]| {
                        left < other[2] && other[0] < right && top < other[3] && other[1] < bottom
                    };
                    assert!(!frames[..index].iter().any(touches), "{case}");
                }
            }
        }
    }
}

fn three_lines(words: &Words) -> Plot<'_> {
    let names = ["a", "b", "c"].map(String::from);
    plot(Form::Lines { log: None }, &names, words)
}

#[test]
fn every_band_lies_under_every_line_and_only_a_narrow_chart_has_a_legend() {
    let words = Words::new(Default::default());
    let kind =
        |node: Node<'_, '_>| match (node.attribute("opacity"), node.attribute("stroke-width")) {
            (Some("0.15"), _) => Some("band"),
            (_, Some("20")) => Some("line"),
            _ => None,
        };
    let kinds = |width| {
        let svg = svg(&three_lines(&words), width);
        let document = Document::parse(&svg).unwrap();
        Vec::from_iter(document.descendants().filter_map(kind))
    };
    assert_eq!(kinds(720), [["band"; 3], ["line"; 3]].concat());
    // The legend's samples come first.
    assert_eq!(kinds(300), [["line"; 3], ["band"; 3], ["line"; 3]].concat());
}

#[test]
fn a_line_is_cut_where_it_leaves_the_chosen_range() {
    let area = super::area::Area {
        left: 0.0,
        top: 0.0,
        right: 9.0,
        bottom: 2.0,
    };
    let pieces = super::clip::pieces(&[(0.0, -2.0), (6.0, 4.0), (9.0, 1.0)], area);
    assert_eq!(pieces, [[(2.0, 0.0), (4.0, 2.0)], [(8.0, 2.0), (9.0, 1.0)]]);
}

#[test]
fn a_line_that_ends_beyond_the_range_says_so() {
    let words = Words::new(Default::default());
    let mut plot = three_lines(&words);
    assert!(!svg(&plot, 720).contains('↑'));
    plot.scale.max = Some(0.3);
    assert!(svg(&plot, 720).contains("↑ a"));
    (plot.scale.min, plot.scale.max) = (Some(0.7), None);
    assert!(svg(&plot, 720).contains("↓ a"));
}

#[test]
fn in_grey_there_is_no_colour_and_lines_differ_by_their_dashes() {
    let words = Words::new(Default::default());
    let mut plot = three_lines(&words);
    plot.theme = Theme::Grey;
    for colour in svg(&plot, 720).split("\"#").skip(1) {
        let [red, green, blue] = [0, 2, 4].map(|start| &colour[start..start + 2]);
        assert!(red == green && red == blue, "{red}{green}{blue}");
    }
    let dashes = Vec::from_iter(plot.looks().values().map(|look| look.dashes));
    assert!(dashes[0] != dashes[1] && dashes[1] != dashes[2] && dashes[0] != dashes[2]);
}
