//! What one tile is like.

/// The shape of a [`Tile`], in pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum TileShape {
    /// It stops nothing.
    Empty,
    /// It fills the tile.
    Full,
    /// A box between two corners.
    Rect([[f32; 2]; 2]),
    /// A box that harms, and stops nothing.
    Spikes([[f32; 2]; 2]),
    /// How high the ground is at the left and the right edge.
    Slope([f32; 2]),
    /// How far the ceiling hangs down there.
    CeilingSlope([f32; 2]),
}

/// What a tile does to bodies, rays and paths. Its numbers are checked when it is put in a [`TileMap`](super::TileMap).
///
/// ```
/// use tegotae::tiles::Tile;
///
/// let gentle = [Tile::slope(0.0, 8.0), Tile::slope(8.0, 16.0)]; // side by side
/// let hatch = Tile::ONE_WAY.with_ladder(true);
/// let lava = Tile::WATER.with_harmful(true);
/// let belt = Tile::SOLID.with_carry([30.0, 0.0]);
/// assert!(lava.is_water() && belt.is_solid());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Tile {
    pub(super) shape: TileShape,
    pub(super) is_one_way: bool,
    pub(super) is_ladder: bool,
    pub(super) is_water: bool,
    pub(super) is_harmful: bool,
    pub(super) friction: f32,
    pub(super) speed_factor: f32,
    pub(super) bounce: f32,
    pub(super) carry: [f32; 2],
    pub(super) path_cost: u32,
}

impl Tile {
    /// Air, or seen from above bare floor.
    pub const EMPTY: Tile = Tile::of(TileShape::Empty);
    /// A wall, a floor and a ceiling.
    pub const SOLID: Tile = Tile::of(TileShape::Full);
    /// A platform whose top edge is ground to what comes down on it. All else passes through.
    pub const ONE_WAY: Tile = Tile::SOLID.with_one_way(true);
    /// Something to climb.
    pub const LADDER: Tile = Tile::EMPTY.with_ladder(true);
    /// Something to swim in, or seen from above to wade through.
    pub const WATER: Tile = Tile::EMPTY.with_water(true);
    /// Harms what is in it, and stops nothing. Paths avoid it.
    pub const HAZARD: Tile = Tile::EMPTY.with_harmful(true);

    pub(super) const fn of(shape: TileShape) -> Tile {
        Tile {
            shape,
            is_one_way: false,
            is_ladder: false,
            is_water: false,
            is_harmful: false,
            friction: 1.0,
            speed_factor: 1.0,
            bounce: 0.0,
            carry: [0.0; 2],
            path_cost: 0,
        }
    }

    /// Ground that is so many pixels high at the tile's left and right edge.
    ///
    /// For a slope that is steeper than the tile's diagonal, let the heights reach out of the tile: with tiles of 16,
    /// `slope(-16.0, 16.0)` stands on `slope(0.0, 32.0)`. Such a slope is a flight of 16 steps to a tile, and so is
    /// any slope that is seen from above, where it is a slanted wall.
    pub const fn slope(left: f32, right: f32) -> Tile {
        Tile::of(TileShape::Slope([left, right]))
    }

    /// A [slope](Self::slope) upside down, which hangs so many pixels from the tile's top at its left and right edge.
    /// It has 16 steps to a tile.
    pub const fn ceiling_slope(left: f32, right: f32) -> Tile {
        Tile::of(TileShape::CeilingSlope([left, right]))
    }

    /// A solid box between two corners, in pixels right and down from the tile's top left corner.
    pub const fn rect(corner: [f32; 2], opposite: [f32; 2]) -> Tile {
        Tile::of(TileShape::Rect([corner, opposite]))
    }

    /// A hazard that harms only what is in or against a box, given as for [`rect`](Self::rect). It stops nothing.
    pub const fn spikes(corner: [f32; 2], opposite: [f32; 2]) -> Tile {
        Tile::of(TileShape::Spikes([corner, opposite])).with_harmful(true)
    }

    /// Makes only its top stop a body, and only one that comes down. A slope can't be one-way. Seen from above, a
    /// one-way tile is bare floor.
    pub const fn with_one_way(self, is_one_way: bool) -> Tile {
        Tile { is_one_way, ..self }
    }

    /// Lets bodies climb anywhere in it. It has no effect seen from above.
    pub const fn with_ladder(self, is_ladder: bool) -> Tile {
        Tile { is_ladder, ..self }
    }

    /// Makes bodies swim anywhere in it.
    pub const fn with_water(self, is_water: bool) -> Tile {
        Tile { is_water, ..self }
    }

    /// Makes it a hazard. A solid one harms what touches it.
    pub const fn with_harmful(self, is_harmful: bool) -> Tile {
        Tile { is_harmful, ..self }
    }

    /// Scales how fast a body on it speeds up, turns and stops, from 0.01 to 100. About 0.1 suits ice.
    pub const fn with_friction(self, friction: f32) -> Tile {
        Tile { friction, ..self }
    }

    /// Scales the speed of a body on it or in it, from 0.01 to 1, as mud does.
    pub const fn with_speed_factor(self, speed_factor: f32) -> Tile {
        Tile { speed_factor, ..self }
    }

    /// Throws a body that lands on it back up, with a share of its falling speed from 0 to 1.
    pub const fn with_bounce(self, bounce: f32) -> Tile {
        Tile { bounce, ..self }
    }

    /// Carries a body on it or in it, as a belt or a current does: in pixels a second, up to 64 tiles.
    pub const fn with_carry(self, carry: [f32; 2]) -> Tile {
        Tile { carry, ..self }
    }

    /// Adds up to 10,000 to the cost of each move that ends on it or in it. A tile of level ground costs 10.
    pub const fn with_path_cost(self, path_cost: u32) -> Tile {
        Tile { path_cost, ..self }
    }

    /// Whether any of it stops a body from every side.
    pub fn is_solid(&self) -> bool {
        !self.is_one_way && !matches!(self.shape, TileShape::Empty | TileShape::Spikes(_))
    }

    /// If it is a [`slope`](Self::slope), its height at the left and the right edge.
    pub(super) fn as_slope(&self) -> Option<[f32; 2]> {
        if let TileShape::Slope(heights) = self.shape { Some(heights) } else { None }
    }

    /// Its shape.
    pub fn shape(&self) -> TileShape {
        self.shape
    }

    /// Whether it is a one-way platform.
    pub fn is_one_way(&self) -> bool {
        self.is_one_way
    }

    /// Whether bodies climb in it.
    pub fn is_ladder(&self) -> bool {
        self.is_ladder
    }

    /// Whether bodies swim in it.
    pub fn is_water(&self) -> bool {
        self.is_water
    }

    /// Whether it is a hazard.
    pub fn is_harmful(&self) -> bool {
        self.is_harmful
    }

    /// Its friction.
    pub fn friction(&self) -> f32 {
        self.friction
    }

    /// What it scales the speed of a body by.
    pub fn speed_factor(&self) -> f32 {
        self.speed_factor
    }

    /// The share of its falling speed that a body bounces back with.
    pub fn bounce(&self) -> f32 {
        self.bounce
    }

    /// The velocity at which it carries a body.
    pub fn carry(&self) -> [f32; 2] {
        self.carry
    }

    /// What it adds to the cost of a move.
    pub fn path_cost(&self) -> u32 {
        self.path_cost
    }

    /// The tile that a typed letter stands for, among tiles of this height.
    pub(super) fn of_letter(letter: char, height: f32) -> Option<Tile> {
        Some(match letter {
            '.' | ' ' => Tile::EMPTY,
            '#' => Tile::SOLID,
            '-' => Tile::ONE_WAY,
            '/' => Tile::slope(0.0, height),
            '\\' => Tile::slope(height, 0.0),
            'H' => Tile::LADDER,
            'T' => Tile::ONE_WAY.with_ladder(true),
            '~' => Tile::WATER,
            '!' => Tile::HAZARD,
            _ => return None,
        })
    }
}

impl Default for Tile {
    fn default() -> Tile {
        Tile::EMPTY
    }
}
