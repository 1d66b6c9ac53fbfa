//! The colours of a picture. Those of `light` and `dark` are the defaults in `js/styles/frame.css`.

use crate::game::names::named_enum;

named_enum! {
    pub enum Theme {
        Light = "light",
        Dark = "dark",
        /// For a photocopier: nothing but black and white.
        Ink = "ink",
    }
}

/// An opaque colour, since not every program that reads SVG can blend.
pub type Colour = &'static str;

pub struct Palette {
    pub background: Colour,
    pub paper: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub border: Colour,
    pub guide: Colour,
    /// By seat.
    pub sides: [Colour; 2],
    /// The claimed boxes, by seat.
    pub tints: [Colour; 2],
    pub win: Colour,
    pub on_win: Colour,
    pub strike: Colour,
    pub marks: Colour,
    pub on_marks: Colour,
}

const LIGHT: Palette = Palette {
    background: "#ffffff",
    paper: "#f5f3ee",
    text: "#1d232b",
    muted: "#5a636e",
    border: "#d9dde2",
    guide: "#8a8d90",
    sides: ["#14784c", "#cb4029"],
    tints: ["#cadccf", "#edd1c9"],
    win: "#14784c",
    on_win: "#ffffff",
    strike: "#19493a",
    marks: "#7a3fc4",
    on_marks: "#ffffff",
};

const DARK: Palette = Palette {
    background: "#191d22",
    paper: "#242a31",
    text: "#eceff3",
    muted: "#a5aeb9",
    border: "#39414b",
    guide: "#717b87",
    sides: ["#52c993", "#ff8e78"],
    tints: ["#2d4844", "#4e3d3e"],
    win: "#52c993",
    on_win: "#11151a",
    strike: "#a7dec8",
    marks: "#dfc6ff",
    on_marks: "#11151a",
};

const BLACK: Colour = "#000000";
const WHITE: Colour = "#ffffff";

const INK: Palette = Palette {
    background: WHITE,
    paper: WHITE,
    text: BLACK,
    muted: BLACK,
    border: BLACK,
    guide: BLACK,
    sides: [BLACK; 2],
    tints: [WHITE; 2],
    win: WHITE,
    on_win: BLACK,
    strike: BLACK,
    marks: BLACK,
    on_marks: WHITE,
};

impl Theme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
            Self::Ink => &INK,
        }
    }
}
