//! Vector PDFs with their fonts embedded. The same content always gives the same bytes.
//!
//! Lengths are in points, from the top left corner of the page.

mod fonts;
mod page;
mod scene;
mod sheet;

pub(crate) use fonts::{Face, TextStyle, unprintable};
pub(crate) use page::{Align, Area, Page};
pub(crate) use sheet::puzzle_sheet;

use krilla::metadata::Metadata;
use krilla::page::PageSettings;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// The whole page.
    pub(crate) fn area(self) -> Area {
        let (width, height) = match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        Area { x: 0.0, y: 0.0, width, height }
    }
}

pub(crate) struct Pdf {
    document: krilla::Document,
    paper: Paper,
}

impl Pdf {
    pub(crate) fn new(title: &str, paper: Paper) -> Pdf {
        let mut document = krilla::Document::new();
        let metadata = Metadata::new().title(title.into()).creator("Forty-Five".into());
        document.set_metadata(metadata.language("en-GB".into()));
        Pdf { document, paper }
    }

    /// Adds a page, on which `draw` draws.
    pub(crate) fn page(&mut self, draw: impl FnOnce(&mut Page)) {
        let Area { width, height, .. } = self.paper.area();
        let settings = PageSettings::from_wh(width, height).expect("paper has a size");
        let mut page = self.document.start_page_with(settings);
        draw(&mut Page::new(page.surface()));
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, String> {
        self.document.finish().map_err(|error| format!("the PDF could not be made: {error}"))
    }
}
