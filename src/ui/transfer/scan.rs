//! Scans one code after another, and says what each brought.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Element, File, FileList};

use crate::file::code::{Code, CodeKind, Parts, Scanned};
use crate::library::importing::{self, Received};
use crate::platform::camera::{self, Trouble};
use crate::platform::{device, time};
use crate::report::Icon;
use crate::ui::components::{Button, FileButton, FileInput, Look, Modal, NoticeCard};
use crate::ui::route::Dialog;
use crate::ui::state::{Intention, Navigation, Notice, Saves, use_intention, use_navigation, use_saves};

const READY: &str = "Hold a Rowl Call code up to the camera.";

#[component]
pub fn ScanDialog() -> impl IntoView {
    let open = use_navigation().is_open(Dialog::Scan);
    view! {
        <Modal open title="Scan">
            <Show when=move || open.get()>
                <Viewfinder />
            </Show>
        </Modal>
    }
}

#[derive(Clone, Copy)]
struct Scanner {
    advice: RwSignal<String>,
    /// Newest first.
    brought: RwSignal<Vec<Notice>>,
    has_camera: RwSignal<bool>,
    parts: StoredValue<Parts>,
    saves: Saves,
    navigation: Navigation,
    intention: Intention,
}

impl Scanner {
    async fn watch(self, video: &Element) -> Result<(), Trouble> {
        camera::open(video);
        // A code may lie in view for a long time, and is taken only once. The parts of a longer one come round again.
        let mut taken = Vec::new();
        let mut last_part = None;
        while let Some(text) = camera::next(video, taken.iter().chain(&last_part).cloned().collect()).await? {
            self.take(&text);
            match Code::find(&text) {
                Some(Code { kind: CodeKind::Part, .. }) => last_part = Some(text),
                _ => taken.push(text),
            }
        }
        Ok(())
    }

    async fn read_photo(self, file: File) {
        match camera::in_photo(&file).await {
            Ok(Some(text)) => self.take(&text),
            Ok(None) => self.advise("No code could be read in that picture. Try a closer, sharper one."),
            Err(trouble) => self.advise(&trouble.to_string()),
        }
    }

    /// The dialog may have closed while a picture was being read.
    fn take(self, text: &str) {
        match self.parts.try_update_value(|parts| parts.add(text)) {
            None => {}
            Some(Scanned::NotOurs) if text == self.navigation.app_address() => {
                self.advise("That code only opens Rowl Call, which this device has already.");
            }
            Some(Scanned::NotOurs) => self.advise("That is not a Rowl Call code, so it was not opened."),
            Some(Scanned::Some { seen, of }) => self.advise(&format!("{seen} of {of} codes. Hold it there.")),
            Some(Scanned::Whole(code)) => {
                device::tick();
                *self.parts.write_value() = Parts::default();
                match self.saves.change(|library| importing::code(library, code, time::now())) {
                    Received::Leads(destination) => self.navigation.go(&destination.into()),
                    Received::Refused(reason) => self.advise(&reason),
                    Received::Brought(arrivals, competition) => {
                        self.advise("Ready for the next.");
                        let lines = arrivals
                            .into_iter()
                            .map(|arrival| self.intention.notice(arrival.text, &competition, arrival.remedy));
                        self.brought.update(|brought| {
                            brought.splice(..0, lines);
                            brought.dedup_by(|earlier, later| earlier.text == later.text);
                        });
                    }
                }
            }
        }
    }

    fn advise(self, advice: &str) {
        self.advice.try_set(advice.to_owned());
    }
}

fn brought_line(notice: Notice) -> AnyView {
    match notice.action {
        Some(_) => view! { <NoticeCard notice /> }.into_any(),
        None => view! { <p>{notice.text}</p> }.into_any(),
    }
}

#[component]
fn Viewfinder() -> impl IntoView {
    let scanner = Scanner {
        advice: RwSignal::new(READY.to_owned()),
        brought: RwSignal::default(),
        has_camera: RwSignal::new(true),
        parts: StoredValue::default(),
        saves: use_saves(),
        navigation: use_navigation(),
        intention: use_intention(),
    };
    let read_photo =
        move |files: FileList| files.get(0).into_iter().for_each(|file| spawn_local(scanner.read_photo(file)));
    let video = NodeRef::<html::Video>::new();
    video.on_load(move |video| {
        spawn_local(async move {
            if let Err(trouble) = scanner.watch(&video).await {
                scanner.has_camera.try_set(false);
                scanner.advise(&trouble.to_string());
            }
        });
    });
    device::keep_awake("scan", true);
    on_cleanup(|| {
        camera::close();
        device::keep_awake("scan", false);
    });
    view! {
        <div class="stack tight">
            <video
                class="viewfinder"
                node_ref=video
                aria-hidden="true"
                hidden=move || !scanner.has_camera.get()
            ></video>
            <p role="status">{move || scanner.advice.get()}</p>
            <div class="brought" role="log">
                {move || scanner.brought.get().into_iter().map(brought_line).collect_view()}
            </div>
            <div class="abreast">
                <FileButton look=Look::Tile icon=Icon::Picture label="Use a photo">
                    <FileInput attr:accept="image/*" on_pick=read_photo />
                </FileButton>
                <Button
                    look=Look::Tile
                    icon=Icon::Link
                    label="Paste a link"
                    on_press=move || scanner.navigation.open(Dialog::Paste)
                />
            </div>
        </div>
    }
}
