//! A position as one standalone SVG file.

use super::canvas::{Canvas, escape};
use super::description::{describe, title};
use super::geometry::{Coordinate, HIGHLIGHT_WIDTH, Layout, Place, Shape, Spot, highlight};
use super::theme::{Palette, Theme};
use crate::game::Status;
use crate::play::games::AnyPosition;
use crate::play::history::History;
use crate::play::marks::Mark;
use crate::play::text::length;

/// The longer side of a picture in CSS pixels, where nothing else gives it a size.
const PIXELS: i32 = 360;
const FONTS: &str = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";
const LABEL_SIZE: i32 = 22;

/// ```
/// use pencil_games::picture::{svg::Picture, theme::Theme};
/// use pencil_games::{game::{Move, Size}, play::history::History, tictactoe::RULES};
///
/// let history = &History::new(&RULES, Size::square(3), &[Move(4)]);
/// let picture =
///     Picture { history, status: history.status(), marks: &[], coordinates: true, theme: Theme::Ink, label: None };
/// assert!(picture.to_svg().contains("X: b2."));
/// ```
pub struct Picture<'a> {
    pub history: &'a History,
    /// That of `history`, unless a player has resigned.
    pub status: Status,
    pub marks: &'a [Mark],
    pub coordinates: bool,
    pub theme: Theme,
    /// The title, in place of the game's name.
    pub label: Option<&'a str>,
}

fn draw_label(canvas: &mut Canvas, mark: &Mark, layout: Layout, palette: &Palette) {
    // The reader's font is not known, so there is room for the widest letters.
    let is_narrow = mark.label.chars().all(|letter| letter.is_ascii_digit() || "+-−.?!".contains(letter));
    let letter_width = if is_narrow { LABEL_SIZE * 7 / 10 } else { LABEL_SIZE };
    let height = LABEL_SIZE * 16 / 10;
    let width = height.max(letter_width * length(&mark.label) as i32 + LABEL_SIZE / 2);
    // A wide label on the board's edge moves in, so as not to be cut off.
    let mut centre = Spot::from(mark.centre);
    centre.x = centre.x.clamp(width / 2 - layout.lead, layout.width() - layout.lead - width / 2);

    let pill = Shape::Rectangle { centre, width, height, rounding: height / 2 };
    canvas.stroke(palette.paper, 4, [pill]);
    canvas.fill(palette.marks, [pill]);
    canvas.text(palette.on_marks, LABEL_SIZE, centre, &mark.label);
}

fn draw_coordinates(canvas: &mut Canvas, layout: Layout, palette: &Palette) {
    let (size, outwards) = (layout.span() / 24, -layout.lead * 6 / 10);
    for Coordinate { at, is_column, name } in layout.coordinates() {
        let centre =
            if is_column { Spot::from(at).moved(0, outwards) } else { Spot::from(at).moved(outwards, 0) };
        canvas.text(palette.muted, size, centre, &name.to_string());
    }
}

impl Picture<'_> {
    fn draw(&self, layout: Layout) -> Canvas {
        let (mut canvas, palette) = (Canvas::default(), self.theme.palette());
        let (width, height) = (layout.width(), layout.height());
        let centre = Spot { x: width / 2 - layout.lead, y: height / 2 - layout.lead };
        let ground = if self.history.rules().keeps_score { palette.paper } else { palette.background };
        canvas.fill(ground, [Shape::Rectangle { centre, width, height, rounding: layout.span() / 32 }]);

        // In black, the outline of the newest move would pass for a mark, or on a worksheet for the answer.
        let newest = if self.theme == Theme::Ink { None } else { self.history.moves().last().copied() };
        match self.history.position() {
            #[cfg(feature = "dots")]
            AnyPosition::Dots(position) => super::dots::draw(&mut canvas, position, newest, self.theme),
            #[cfg(feature = "tictactoe")]
            AnyPosition::TicTacToe(position) => {
                super::tictactoe::draw(&mut canvas, position, newest, self.theme)
            }
        }
        if self.coordinates {
            draw_coordinates(&mut canvas, layout, palette);
        }
        let ringed = self.marks.iter().filter(|mark| mark.label.is_empty());
        let rings = ringed.map(|mark| highlight(Place::at(mark.centre), mark.centre.into()));
        canvas.stroke(palette.marks, HIGHLIGHT_WIDTH, rings);
        for mark in self.marks.iter().filter(|mark| !mark.label.is_empty()) {
            draw_label(&mut canvas, mark, layout, palette);
        }
        canvas
    }

    pub fn to_svg(&self) -> String {
        let layout = Layout::new(self.history.size(), self.history.rules().keeps_score, self.coordinates);
        let (corner, across, down) = (-layout.lead, layout.width(), layout.height());
        let [width, height] = [across, down].map(|side| (PIXELS * side + layout.span() / 2) / layout.span());
        let title = escape(self.label.unwrap_or(title(self.history)));
        let description = escape(&describe(self.history, self.status, self.marks));
        let drawing = self.draw(layout).into_markup();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{corner} {corner} {across} {down}" role="img" font-family="{FONTS}" font-weight="bold" text-anchor="middle">
<title>{title}</title>
<desc xml:lang="en">{description}</desc>
{drawing}</svg>
"#
        )
    }
}
