//! A keyed list of plain data.

use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use fnv::FnvBuildHasher;
use leptos::prelude::*;

/// The key of a list whose items are known only by their places.
pub fn by_position<T>(position: usize, _: &T) -> usize {
    position
}

/// `<For>` over the `items` that are part `of` a memo. A child lasts as long as its key, and follows its item.
#[component]
pub fn Each<Whole, T, K, Child, View>(
    of: Memo<Whole>,
    items: fn(&Whole) -> &[T],
    key: fn(usize, &T) -> K,
    children: Child,
) -> impl IntoView
where
    Whole: Send + Sync + 'static,
    T: Clone + PartialEq + Send + Sync + 'static,
    K: Hash + 'static,
    Child: Fn(Memo<T>) -> View + Send + Sync + 'static,
    View: IntoView + 'static,
{
    let hashed = move |(place, item): (usize, &T)| FnvBuildHasher::default().hash_one(key(place, item));
    let keys = Memo::new(move |_| items(&of.read()).iter().enumerate().map(hashed).collect::<Vec<u64>>());
    let item = move |own: u64| items(&of.read()).get(keys.read().iter().position(|&key| key == own)?).cloned();
    let child = move |own| match untrack(|| item(own)) {
        // An item that has left the list is as it first was until its child is removed.
        Some(first) => children(Memo::new(move |_| item(own).unwrap_or_else(|| first.clone()))).into_any(),
        None => ().into_any(),
    };
    keyed(keys, Arc::new(child))
}

/// Not generic, so that every list shares one `<For>`.
fn keyed(keys: Memo<Vec<u64>>, child: Arc<dyn Fn(u64) -> AnyView + Send + Sync>) -> impl IntoView {
    view! { <For each=move || keys.get() key=|key| *key children=move |key| child(key) /> }
}
