//! Charts as SVG. The teams differ in pattern as well as colour.
//!
//! Places are percentages, so a chart takes any shape while its words keep their size.

use leptos::prelude::*;

use crate::report::chart::{Chart, ChartKind, Series};
use crate::report::words::figure;

const GRID_LINES: i32 = 4;
const AXIS_LABELS: i32 = 6;
/// The most bars that each have their value written over them.
const LABELLED_BARS: i32 = 10;
/// The part of its place that a group of bars fills.
const BARS_FILL: f64 = 0.7;

/// A chart, with its title and legend.
#[component]
pub fn ChartView(chart: Chart) -> impl IntoView {
    let plot = Plot::of(&chart);
    let is_chase = chart.kind == ChartKind::Chase;
    let rule = |value| {
        let y = percent(plot.y(value));
        view! {
            <line x2="100%" y1=y.clone() y2=y.clone() />
            <text class="up" dx="-0.4em" dy="0.35em" y=y>
                {figure(value)}
            </text>
        }
    };
    let axis_label = |index: usize| {
        // Names take turns on two lines, where they would otherwise meet.
        let is_lower = chart.labels.len() > 2 && index.is_multiple_of(2);
        view! {
            <text
                x=percent(plot.x(index as f64 - if is_chase { 0.0 } else { 0.5 }))
                y="100%"
                dy=if is_lower { "2.3em" } else { "1.2em" }
            >
                {chart.label(index - 1)}
            </text>
        }
    };
    let count = chart.series.len() as i32;
    let draw = |(series, order): (&Series, i32)| {
        let drawn =
            if is_chase { chase_line(series, plot).into_any() } else { bars(series, plot, order, count).into_any() };
        view! { <g data-team=series.team.word()>{drawn}</g> }
    };
    let swatch = |series: &Series| view! { <span data-team=series.team.word()>{series.name.clone()}</span> };
    let every = round_step((plot.across + AXIS_LABELS - 1) / AXIS_LABELS) as usize;
    view! {
        <figure class="chart if-room" class:two-lines={chart.labels.len() > 2}>
            <h3>{chart.title.clone()}</h3>
            <svg role="img" aria-label=format!("{}. {}", chart.title, chart.description())>
                {(plot.lowest..=plot.highest).step_by(plot.step as usize).map(rule).collect_view()}
                {(every..=plot.across as usize).step_by(every).map(axis_label).collect_view()}
                {chart.series.iter().zip(0..).map(draw).collect_view()}
            </svg>
            <figcaption>
                {chart.series.iter().map(swatch).collect_view()}
                <span>"By " {chart.axis} {is_chase.then_some("; a ring is an out")}</span>
            </figcaption>
        </figure>
    }
}

fn chase_line(series: &Series, plot: Plot) -> impl IntoView + use<> {
    let point = |index: usize| (plot.x(index as f64), plot.y(series.values.get(index).copied().unwrap_or(0)));
    let points: Vec<String> = (0..series.values.len()).map(point).map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
    let ring = |(x, y)| view! { <circle cx=percent(x) cy=percent(y) r="3" /> };
    let rings = series.dismissals.iter().copied().map(point).map(ring).collect_view();
    view! {
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <path d=format!("M{}", points.join("L")) />
        </svg>
        {rings}
    }
}

/// One team's bars, which stand at place `order` among `count`.
fn bars(series: &Series, plot: Plot, order: i32, count: i32) -> impl IntoView + use<> {
    let width = plot.x(BARS_FILL) / f64::from(count);
    let bar = move |(index, value): (usize, i32)| {
        let x = plot.x(index as f64 + (1.0 - BARS_FILL) / 2.0) + width * f64::from(order);
        let top = plot.y(value.max(0));
        let label = view! {
            <text x=percent(x + width / 2.0) y=percent(top) dy="-0.3em">
                {value}
            </text>
        };
        view! {
            <rect x=percent(x) y=percent(top) width=percent(width) height=percent(plot.y(value.min(0)) - top) />
            {(plot.across * count <= LABELLED_BARS && value > 0).then_some(label)}
        }
    };
    series.values.iter().copied().enumerate().map(bar).collect_view()
}

fn percent(place: f64) -> String {
    format!("{place:.1}%")
}

/// The scales of a chart.
#[derive(Clone, Copy)]
struct Plot {
    lowest: i32,
    highest: i32,
    /// From one grid line to the next.
    step: i32,
    /// The deliveries or bars across.
    across: i32,
}

impl Plot {
    fn of(chart: &Chart) -> Self {
        let values = || chart.series.iter().flat_map(|series| &series.values).copied();
        let least = values().fold(0, i32::min);
        let most = values().fold(0, i32::max);
        let step = round_step((most - least) / GRID_LINES + 1);
        let longest = chart.series.iter().map(|series| series.values.len()).max().unwrap_or(0) as i32;
        let across = (longest - i32::from(chart.kind == ChartKind::Chase)).max(1);
        Self { lowest: step * least.div_euclid(step), highest: step * (most / step + 1), step, across }
    }

    fn x(self, along: f64) -> f64 {
        100.0 * along / f64::from(self.across)
    }

    fn y(self, value: i32) -> f64 {
        100.0 * f64::from(self.highest - value) / f64::from(self.highest - self.lowest)
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
fn round_step(least: i32) -> i32 {
    (0..9).flat_map(|power| [1, 2, 5].map(|step| step * 10_i32.pow(power))).find(|&step| step >= least).unwrap_or(least)
}
