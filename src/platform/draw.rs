//! The app's own markup as a PNG, or as a PDF. Both take the markup apart, so give them a copy of anything that is on show.

use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};

/// In points.
const A4: Rect = Rect { x1: 0.0, y1: 0.0, x2: 595.28, y2: 841.89 };

#[wasm_bindgen(module = "/src/platform/draw.js")]
extern "C" {
    #[wasm_bindgen(js_name = drawPicture, catch)]
    async fn draw_picture(markup: &Node) -> Result<JsValue, JsValue>;

    /// Sets what is in `holder` in the largest type that takes no more pages.
    #[wasm_bindgen(js_name = fitToPages)]
    pub fn fit_to_pages(holder: &Element);

    #[wasm_bindgen(js_name = drawPages)]
    fn draw_pages(markup: &Node) -> Pages;
}

#[wasm_bindgen]
extern "C" {
    type Pages;
    #[wasm_bindgen(method, catch)]
    async fn next(this: &Pages) -> Result<JsValue, JsValue>;

    type NextPage;
    #[wasm_bindgen(method, getter)]
    fn value(this: &NextPage) -> Option<Image>;

    type Image;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Image) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Image) -> i32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Image) -> i32;
}

/// `None` where the browser cannot draw it.
pub async fn png(markup: Node) -> Option<Vec<u8>> {
    Some(draw_picture(&markup).await.ok()?.unchecked_into::<Image>().bytes())
}

/// The printed pages of `markup`. `on_page` is told how many have been drawn. `None` if any cannot be, or there is none.
pub async fn pdf(markup: Node, on_page: impl Fn(usize)) -> Option<Vec<u8>> {
    let mut pdf = Pdf::new();
    let mut next_id = Ref::new(1);
    let [catalog, tree, contents] = [(); 3].map(|()| next_id.bump());
    // Every page is one image that fills it, so they all have the same contents.
    let image_name = Name(b"Page");
    let mut fill_page = Content::new();
    fill_page.transform([A4.x2, 0.0, 0.0, A4.y2, 0.0, 0.0]).x_object(image_name);
    pdf.stream(contents, &fill_page.finish());

    let mut page_ids = Vec::new();
    let pages = draw_pages(&markup);
    while let Some(drawn) = pages.next().await.ok()?.unchecked_into::<NextPage>().value() {
        let [page_id, image_id] = [(); 2].map(|()| next_id.bump());
        add_jpeg(&mut pdf, image_id, &drawn);
        pdf.page(page_id)
            .parent(tree)
            .media_box(A4)
            .contents(contents)
            .resources()
            .x_objects()
            .pair(image_name, image_id);
        page_ids.push(page_id);
        on_page(page_ids.len());
    }
    pdf.pages(tree).kids(page_ids.iter().copied()).count(page_ids.len() as i32);
    pdf.catalog(catalog).pages(tree);
    (!page_ids.is_empty()).then(|| pdf.finish())
}

fn add_jpeg(pdf: &mut Pdf, id: Ref, page: &Image) {
    let jpeg = page.bytes();
    let mut image = pdf.image_xobject(id, &jpeg);
    image.filter(Filter::DctDecode);
    image.width(page.width()).height(page.height()).bits_per_component(8).color_space().device_rgb();
}
