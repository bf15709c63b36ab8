//! Charts as SVG. The teams differ in pattern as well as colour.

use leptos::prelude::*;

use super::{group, heading, span};
use crate::report::chart::{Chart, ChartKind, Series};

const LEFT: i32 = 34;
const RIGHT: i32 = 332;
const TOP: i32 = 10;
const BOTTOM: i32 = 150;
const GRID_LINES: i32 = 4;

fn path(class: &str, outline: String) -> AnyView {
    view! { <path class=class.to_owned() d=outline /> }.into_any()
}

fn label(class: &'static str, x: i32, y: i32, text: String) -> AnyView {
    view! { <text class=class x=x.to_string() y=y.to_string()>{text}</text> }.into_any()
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
fn round_step(least: i32) -> i32 {
    (0..9).flat_map(|power| [1, 2, 5].map(|step| step * 10_i32.pow(power))).find(|&step| step >= least).unwrap_or(least)
}

struct Plot {
    /// The value at the top, and the steps or bars across.
    top: i32,
    across: i32,
}

impl Plot {
    fn x(&self, index: usize) -> i32 {
        LEFT + (RIGHT - LEFT) * index as i32 / self.across
    }

    fn y(&self, value: i32) -> i32 {
        BOTTOM - (BOTTOM - TOP) * value / self.top
    }

    fn line(&self, series: &Series) -> [AnyView; 2] {
        let point =
            |index: usize| format!("{} {}", self.x(index), self.y(series.values.get(index).copied().unwrap_or(0)));
        let points: Vec<String> = (0..series.values.len()).map(point).collect();
        let rings =
            series.dismissals.iter().map(|&index| format!("M{}m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0", point(index)));
        [
            path(&["line ", series.team.word()].concat(), ["M", &points.join("L")].concat()),
            path(&["rings ", series.team.word()].concat(), rings.collect()),
        ]
    }

    fn bars(&self, series: &Series, order: i32, of: i32) -> Vec<AnyView> {
        let width = ((RIGHT - LEFT) / self.across * 4 / 5 / of).clamp(1, 36);
        let mut outline = String::new();
        let mut views = Vec::new();
        for (index, &value) in series.values.iter().enumerate() {
            let x = (self.x(index) + self.x(index + 1) - width * of) / 2 + width * order;
            outline += &format!("M{x} {BOTTOM}V{}h{width}V{BOTTOM}z", self.y(value));
            views.extend(
                (width > 14 && value > 0).then(|| label("middle", x + width / 2, self.y(value) - 3, value.to_string())),
            );
        }
        views.push(path(&["bars ", series.team.word()].concat(), outline));
        views
    }
}

pub fn chart(chart: &Chart) -> AnyView {
    let chase = chart.kind == ChartKind::Chase;
    let highest = chart.series.iter().flat_map(|series| &series.values).copied().max().unwrap_or(0);
    let longest = chart.series.iter().map(|series| series.values.len()).max().unwrap_or(0) as i32;
    let step = round_step(highest / GRID_LINES + 1);
    let plot = Plot { top: step * (highest / step + 1), across: (longest - i32::from(chase)).max(1) };

    let mut shapes = Vec::new();
    for value in (0..=plot.top / step).map(|line| line * step) {
        shapes.extend([
            path("rule", format!("M{LEFT} {}H{RIGHT}", plot.y(value))),
            label("end", LEFT - 5, plot.y(value) + 4, value.to_string()),
        ]);
    }
    let every = round_step((plot.across + 7) / 8) as usize;
    for index in (every..=plot.across as usize).step_by(every) {
        let x = if chase { plot.x(index) } else { (plot.x(index - 1) + plot.x(index)) / 2 };
        shapes.push(label("middle", x, BOTTOM + 15, chart.label(index - 1)));
    }
    let mut legend = Vec::new();
    for (series, order) in chart.series.iter().zip(0..) {
        if chase {
            shapes.extend(plot.line(series))
        } else {
            shapes.extend(plot.bars(series, order, chart.series.len() as i32))
        }
        legend.push(span(&["swatch ", series.team.word()].concat(), &series.name));
    }
    legend.push(span("", &["By ", chart.axis, if chase { "; a ring is a dismissal" } else { "" }].concat()));
    let picture = view! { <svg viewBox="0 0 342 170" role="img" aria-label=[chart.title.as_str(), &chart.description()].join(". ")>{shapes}</svg> };
    group("chart", vec![heading(&chart.title), picture.into_any(), group("legend", legend)])
}
