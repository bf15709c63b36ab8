//! Draws lists of plain data so that a change touches only the items that differ.
//!
//! A memo wakes all that depends on it whenever its source changes, and Leptos keeps a dropped reader's subscription
//! for as long as the source lasts. So here each item has a signal of its own, which goes when it does.

use std::sync::Arc;

use leptos::prelude::*;

type DrawPlace = dyn Fn(usize) -> AnyView + Send + Sync;

/// Runs `follow` now, and again whenever what it read changes, for as long as the calling component lasts.
fn keep_following(follow: Box<dyn Fn()>) {
    StoredValue::new_local(RenderEffect::new(move |_| follow()));
}

/// A signal that holds what `read` gives, and wakes its readers only when that differs.
pub fn distinct<T: PartialEq + Send + Sync + 'static>(read: impl Fn() -> T + 'static) -> ReadSignal<T> {
    let (value, set_value) = signal(untrack(&read));
    keep_following(Box::new(move || {
        let latest = read();
        if *value.read_untracked() != latest {
            set_value.set(latest);
        }
    }));
    value
}

/// A child for each place in the `items` that are part `of` something. It follows whichever item is in that place.
#[component]
pub fn Places<Source, T, Child, View>(
    of: Source,
    items: fn(&Source::Value) -> &[T],
    /// For a list that may run far below the screen: how many more are drawn in each frame, so that the first are not kept waiting.
    #[prop(optional, into)]
    in_a_frame: Option<usize>,
    children: Child,
) -> impl IntoView
where
    Source: With + 'static,
    T: Clone + PartialEq + Send + Sync + 'static,
    Child: Fn(ReadSignal<T>) -> View + Clone + Send + Sync + 'static,
    View: IntoView + 'static,
{
    let signals = ArcStoredValue::new(Vec::<ArcRwSignal<T>>::new());
    let length = RwSignal::new(0);
    let patched = signals.clone();
    let patch = move |items: &[T]| {
        let mut signals = patched.write_value();
        let earlier = signals.len();
        signals.truncate(items.len());
        for (signal, item) in signals.iter().zip(items).filter(|(signal, item)| *signal.read_untracked() != **item) {
            signal.set(item.clone());
        }
        signals.extend(items.iter().skip(earlier).cloned().map(ArcRwSignal::new));
        if items.len() != earlier {
            length.set(items.len());
        }
    };
    keep_following(Box::new(move || of.with(|whole| patch(items(whole)))));
    let child = move |place: usize| {
        let signal = signals.read_value().get(place).cloned();
        signal.map(|signal| children(signal.read_only().into())).into_any()
    };
    each_place(length.read_only(), in_a_frame, Arc::new(child))
}

/// Apart from [`Places`], so that one copy serves every type of item.
fn each_place(length: ReadSignal<usize>, in_a_frame: Option<usize>, child: Arc<DrawPlace>) -> AnyView {
    let drawn = in_a_frame.map_or(length, |step| catching_up(length, step));
    view! { <For each=move || 0..drawn.get() key=|place| *place children=move |place| child(place) /> }.into_any()
}

/// A number that follows `length`, but grows by at most `step` in a frame.
fn catching_up(length: ReadSignal<usize>, step: usize) -> ReadSignal<usize> {
    let allowed = RwSignal::new(step);
    let is_behind = Memo::new(move |_| (allowed.get() < length.get()).then(|| allowed.get()));
    Effect::new(move || {
        if let Some(so_far) = is_behind.get() {
            // The first callback comes before this frame is painted.
            request_animation_frame(move || request_animation_frame(move || _ = allowed.try_set(so_far + step)));
        }
    });
    distinct(move || length.get().min(allowed.get()))
}
