//! Charts as SVG. The teams differ in pattern as well as colour.

use leptos::prelude::*;

use crate::report::chart::{Chart, ChartKind, Series};
use crate::report::words::figure;

const LEFT: i32 = 34;
const RIGHT: i32 = 332;
const TOP: i32 = 10;
const BOTTOM: i32 = 150;
const GRID_LINES: i32 = 4;
const AXIS_LABELS: i32 = 8;
/// The narrowest bar that has room for its value.
const LABELLED_BAR: i32 = 15;

/// A chart, with its title and legend.
#[component]
pub fn ChartView(chart: Chart) -> impl IntoView {
    let plot = Plot::of(&chart);
    let is_chase = chart.kind == ChartKind::Chase;
    let rule = |value| {
        view! {
            <path class="rule" d=format!("M{LEFT} {}H{RIGHT}", plot.y(value)) />
            <text class="end" x=LEFT - 5 y=plot.y(value) + 4>
                {figure(value)}
            </text>
        }
    };
    let axis_label = |index| {
        let x = if is_chase { plot.x(index) } else { plot.middle_of(index - 1) };
        view! {
            <text class="middle" x=x y=BOTTOM + 15>
                {chart.label(index - 1)}
            </text>
        }
    };
    let count = chart.series.len() as i32;
    let draw = |(series, order): (Series, i32)| match chart.kind {
        ChartKind::Chase => view! { <ChaseLine series plot /> }.into_any(),
        ChartKind::Bars => view! { <Bars series plot order count /> }.into_any(),
    };
    let swatch =
        |series: &Series| view! { <span class=format!("swatch {}", series.team.word())>{series.name.clone()}</span> };
    let every = round_step((plot.across + AXIS_LABELS - 1) / AXIS_LABELS) as usize;
    view! {
        <div class="chart">
            <h2>{chart.title.clone()}</h2>
            <svg viewBox="0 0 342 170" role="img" aria-label=format!("{}. {}", chart.title, chart.description())>
                {(plot.lowest..=plot.highest).step_by(plot.step as usize).map(rule).collect_view()}
                {(every..=plot.across as usize).step_by(every).map(axis_label).collect_view()}
                {chart.series.iter().cloned().zip(0..).map(draw).collect_view()}
            </svg>
            <div class="legend">
                {chart.series.iter().map(swatch).collect_view()}
                <span>"By " {chart.axis} {is_chase.then_some("; a ring is a dismissal")}</span>
            </div>
        </div>
    }
}

#[component]
fn ChaseLine(series: Series, plot: Plot) -> impl IntoView {
    let point = |index: usize| format!("{} {}", plot.x(index), plot.y(series.values.get(index).copied().unwrap_or(0)));
    let points: Vec<String> = (0..series.values.len()).map(point).collect();
    let ring = |&index: &usize| format!("M{}m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0", point(index));
    let rings: String = series.dismissals.iter().map(ring).collect();
    view! {
        <g class=series.team.word()>
            <path class="line" d=format!("M{}", points.join("L")) />
            <path class="rings" d=rings />
        </g>
    }
}

/// One team's bars, which stand at place `order` among `count`.
#[component]
fn Bars(series: Series, plot: Plot, order: i32, count: i32) -> impl IntoView {
    let width = ((RIGHT - LEFT) / plot.across * 4 / 5 / count).clamp(1, 36);
    let bar = |(index, value): (usize, i32)| {
        let x = plot.middle_of(index) - width * count / 2 + width * order;
        let base = plot.y(0);
        let label = view! {
            <text class="middle" x=x + width / 2 y=plot.y(value) - 3>
                {value}
            </text>
        };
        view! {
            <path class="bars" d=format!("M{x} {base}V{}h{width}V{base}z", plot.y(value)) />
            {(width >= LABELLED_BAR && value > 0).then_some(label)}
        }
    };
    view! { <g class=series.team.word()>{series.values.into_iter().enumerate().map(bar).collect_view()}</g> }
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

    fn x(self, index: usize) -> i32 {
        LEFT + (RIGHT - LEFT) * index as i32 / self.across
    }

    fn middle_of(self, index: usize) -> i32 {
        (self.x(index) + self.x(index + 1)) / 2
    }

    fn y(self, value: i32) -> i32 {
        let share = f64::from(value - self.lowest) / f64::from(self.highest - self.lowest);
        BOTTOM - (f64::from(BOTTOM - TOP) * share).round() as i32
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
fn round_step(least: i32) -> i32 {
    (0..9).flat_map(|power| [1, 2, 5].map(|step| step * 10_i32.pow(power))).find(|&step| step >= least).unwrap_or(least)
}
