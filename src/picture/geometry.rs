//! The sizes and places of all that is drawn on a board, for the elements and for pictures alike.
//!
//! The unit is a hundredth of a box or square. The origin is the top left dot, or the top left corner of the first square.

use crate::game::{Point, Size};

pub const CELL: i32 = 100;

pub const LINE_WIDTH: i32 = 8;
pub const DOT_RADIUS: i32 = 8;
/// The small hole in the middle of the second side's lines, which tells them apart without colour.
pub const PIP_RADIUS: i32 = 2;
/// The height of the letter in a claimed box.
pub const LETTER_SIZE: i32 = 40;

/// The thickness of an X, an O and the line through a winning row.
pub const MARK_WIDTH: i32 = 10;
/// The side of the square that holds an X or an O.
pub const GLYPH_SIZE: i32 = 54;
/// The space between a tile and the edge of its square.
pub const TILE_GAP: i32 = 3;
const TILE_ROUNDING: i32 = 9;
const CROSS_REACH: i32 = 19;
const NOUGHT_RADIUS: i32 = (GLYPH_SIZE - MARK_WIDTH) / 2;
/// How far the line through a winning row goes past the middle of its end squares, along each axis.
const STRIKE_OVERSHOOT: i32 = 32;

/// The thickness of the ring round a place that an author marks.
pub const HIGHLIGHT_WIDTH: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }
}

/// A point of the lattice of half cells on which [`Game::centre`](crate::game::Game::centre) counts.
impl From<Point> for Spot {
    fn from(Point { x, y }: Point) -> Self {
        Self { x: i32::from(x) * CELL / 2, y: i32::from(y) * CELL / 2 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Line { from: Spot, to: Spot },
    Circle { centre: Spot, radius: i32 },
    Rectangle { centre: Spot, width: i32, height: i32, rounding: i32 },
}

impl Shape {
    /// The name of its SVG element.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Line { .. } => "line",
            Self::Circle { .. } => "circle",
            Self::Rectangle { .. } => "rect",
        }
    }

    /// The attributes of its SVG element.
    pub fn attributes(self) -> Vec<(&'static str, i32)> {
        match self {
            Self::Line { from, to } => vec![("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)],
            Self::Circle { centre, radius } => vec![("cx", centre.x), ("cy", centre.y), ("r", radius)],
            Self::Rectangle { centre, width, height, rounding } => vec![
                ("x", centre.x - width / 2),
                ("y", centre.y - height / 2),
                ("width", width),
                ("height", height),
                ("rx", rounding),
            ],
        }
    }
}

/// What stands at a point of the lattice: a horizontal line, a vertical line, or a box or square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Across,
    Down,
    Cell,
}

impl Place {
    pub fn at(Point { x, y }: Point) -> Self {
        match (x % 2, y % 2) {
            (1, 0) => Self::Across,
            (0, 1) => Self::Down,
            _ => Self::Cell,
        }
    }

    /// The width and the height of the ring round it, from the middle of the ring's stroke.
    pub fn highlight_size(self) -> (i32, i32) {
        match self {
            Self::Across => (76, 22),
            Self::Down => (22, 76),
            Self::Cell => (72, 72),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Across => "across",
            Self::Down => "down",
            Self::Cell => "cell",
        }
    }
}

/// The middle of the box or square in this column and row, on the lattice.
pub fn cell_centre(Point { x, y }: Point) -> Point {
    Point { x: 2 * x + 1, y: 2 * y + 1 }
}

/// Every dot of a board, on the lattice and in reading order.
pub fn dots(size: Size) -> impl Iterator<Item = Point> {
    (0..=size.rows)
        .flat_map(move |row| (0..=size.columns).map(move |column| Point { x: 2 * column, y: 2 * row }))
}

pub fn pip(centre: Spot) -> Shape {
    Shape::Circle { centre, radius: PIP_RADIUS }
}

pub fn cross(centre: Spot) -> Vec<Shape> {
    let arm = |rise: i32| Shape::Line {
        from: centre.moved(-CROSS_REACH, -rise),
        to: centre.moved(CROSS_REACH, rise),
    };
    vec![arm(CROSS_REACH), arm(-CROSS_REACH)]
}

pub fn nought(centre: Spot) -> Vec<Shape> {
    vec![Shape::Circle { centre, radius: NOUGHT_RADIUS }]
}

pub fn tile(centre: Spot) -> Shape {
    let side = CELL - 2 * TILE_GAP;
    Shape::Rectangle { centre, width: side, height: side, rounding: TILE_ROUNDING }
}

/// The ring round a place that an author marks.
pub fn highlight(place: Place, centre: Spot) -> Shape {
    let (width, height) = place.highlight_size();
    Shape::Rectangle { centre, width, height, rounding: TILE_ROUNDING }
}

/// The line through a winning row whose end squares have these middles.
pub fn strike(from: Spot, to: Spot) -> Shape {
    let (x, y) = ((to.x - from.x).signum() * STRIKE_OVERSHOOT, (to.y - from.y).signum() * STRIKE_OVERSHOOT);
    Shape::Line { from: from.moved(-x, -y), to: to.moved(x, y) }
}

/// The letter of a column or the number of a row.
pub struct Coordinate {
    /// Where the column meets the top edge, or the row the left edge.
    pub at: Point,
    pub is_column: bool,
    pub name: char,
}

/// A board with its margins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    has_dots: bool,
    /// The margin on the top and the left, where the coordinates go.
    pub lead: i32,
    /// The margin on the bottom and the right.
    pub trail: i32,
}

impl Layout {
    /// A board of dots always has margins, for the dots on its edge. They grow with the board, whose cells shrink.
    pub fn new(size: Size, has_dots: bool, has_coordinates: bool) -> Self {
        let cells = i32::from(size.columns.max(size.rows));
        let trail = if has_dots { 7 * cells.max(3) } else { 0 };
        let lead = match (has_coordinates, has_dots) {
            (false, _) => trail,
            (true, true) => 14 + 7 * cells,
            (true, false) => 7 * cells,
        };
        Self { size, has_dots, lead, trail }
    }

    pub fn width(self) -> i32 {
        self.lead + CELL * i32::from(self.size.columns) + self.trail
    }

    pub fn height(self) -> i32 {
        self.lead + CELL * i32::from(self.size.rows) + self.trail
    }

    /// The longer side.
    pub fn span(self) -> i32 {
        self.width().max(self.height())
    }

    /// Columns first. They name the dots where there are any, and otherwise the squares.
    pub fn coordinates(self) -> impl Iterator<Item = Coordinate> {
        let first = u8::from(!self.has_dots);
        let along = move |cells: u8| (first..=2 * cells).step_by(2).zip(0..);
        let columns = along(self.size.columns).map(|(x, index)| Coordinate {
            at: Point { x, y: 0 },
            is_column: true,
            name: char::from(b'a' + index),
        });
        columns.chain(along(self.size.rows).map(|(y, index)| Coordinate {
            at: Point { x: 0, y },
            is_column: false,
            name: char::from(b'1' + index),
        }))
    }
}
