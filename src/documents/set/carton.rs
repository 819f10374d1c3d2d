//! The box: a tray and a lid, each folded from one net and sized for what goes inside.

use super::equipment::Equipment;
use crate::documents::board::{cut_line, fold_line, glue_stripes};
use crate::documents::cards::Cards;
use crate::page::{Color, Frame, Length, Path, Point, Rect, Seams, Size, Stroke};
use crate::press::Press;

const PAPER: Length = Length::mm(0.12);
const CARD: Length = Length::mm(0.35);
/// What a board is mounted on.
const BACKING: Length = Length::mm(1.5);
/// How much more room loose pieces take than their card does.
const LOOSENESS: f64 = 3.0;
/// Beyond the contents, each way.
const CLEARANCE: Length = Length::mm(4.0);
/// How much wider and longer a lid is than its tray.
const LID_PLAY: Length = Length::mm(2.0);
/// Lower walls are hard to fold and to glue.
const LOWEST_WALL: Length = Length::mm(20.0);
const WIDEST_FLAP: Length = Length::mm(20.0);

/// Something that lies flat in the box, or the inside of the box itself.
#[derive(Clone, Copy, Debug)]
pub struct Slab {
    /// No wider than it is long.
    pub floor: Size,
    pub depth: Length,
}

impl Slab {
    fn new(Size { width, height }: Size, depth: Length) -> Self {
        Self {
            floor: Size::new(width.min(height), width.max(height)),
            depth,
        }
    }

    /// The tray for a booklet of so many sheets, and all the rest in a pile with it.
    pub fn tray(press: &Press, booklet: usize, equipment: &Equipment, cards: &[&Cards]) -> Self {
        let page = press.paper.folded().size();
        // Staples and the spring of the fold double a booklet's thickness.
        let mut pile = vec![Self::new(page, PAPER * (booklet * 4) as f64)];
        pile.push(Self::new(page, PAPER * (equipment.loose_sheets * 2) as f64));
        pile.extend(
            equipment
                .mounted
                .iter()
                .map(|&board| folded_board(board, page)),
        );
        pile.extend(
            cards
                .iter()
                .map(|cards| Self::new(cards.size, CARD * cards.faces.len() as f64)),
        );

        let longest = |side: fn(&Size) -> Length| {
            let longest = pile
                .iter()
                .map(|slab| side(&slab.floor))
                .fold(Length::ZERO, Length::max);
            whole(longest + CLEARANCE)
        };
        let floor = Size::new(longest(|floor| floor.width), longest(|floor| floor.height));
        let depth =
            pile.iter().map(|slab| slab.depth).sum::<Length>() + heap(press, equipment, floor);
        Self::new(floor, whole(depth + CLEARANCE / 2.0).max(LOWEST_WALL))
    }

    /// A little shallower than its tray, which leaves something to hold.
    pub fn lid(self) -> Self {
        Self::new(
            Rect::from(self.floor).inset(-LID_PLAY / 2.0).size,
            self.depth - CLEARANCE,
        )
    }

    /// The net, seen from outside: `panel` in the middle, and a wall on each side. `wall` draws
    /// one of a size, with its top towards the panel.
    pub fn net(
        self,
        press: &Press,
        ground: Option<Color>,
        panel: Frame,
        wall: impl Fn(Size, Wall) -> Frame,
    ) -> Frame {
        let (Size { width, height }, depth) = (self.floor, self.depth);
        let floor = Rect::new(Point::new(depth, depth), self.floor);
        let mut net = Frame::new(floor.inset(-depth).size);
        let arms = [
            Size::new(net.width(), height),
            Size::new(width, net.height()),
        ];
        let cross = arms.map(|arm| Path::rect(Rect::centered(floor.center(), arm)));
        net.draw(cross.into_iter().collect(), ground, None);
        net.place(floor.origin, panel);
        let end = wall(Size::new(width, depth), Wall::End);
        let side = wall(Size::new(height, depth), Wall::Side);
        net.place(
            Point::new(floor.left(), Length::ZERO),
            end.clone().rotated(180.0),
        );
        net.place(Point::new(floor.left(), floor.bottom()), end);
        net.place(
            Point::new(Length::ZERO, floor.top()),
            side.clone().rotated(90.0),
        );
        net.place(Point::new(floor.right(), floor.top()), side.rotated(-90.0));

        let fold = Stroke {
            color: ground.map_or(press.colors.ink, |_| Color::WHITE),
            ..fold_line(press)
        };
        let corners = floor.corners();
        let mut outline = Vec::new();
        for (index, (across, down)) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .into_iter()
            .enumerate()
        {
            // Each end wall has a flap at each corner, which is glued inside the side wall.
            let corner = corners[index];
            let rim = corner + Point::new(Length::ZERO, depth * down);
            let out = Point::new(depth.min(WIDEST_FLAP) * across, Length::ZERO);
            let side_rim = corner + Point::new(depth * across, Length::ZERO);
            let mut turn = [
                side_rim,
                corner,
                corner.lerp(rim, 0.15) + out,
                rim.lerp(corner, 0.15) + out,
                rim,
            ];
            if index % 2 == 1 {
                turn.reverse();
            }
            outline.extend(turn);
            glue_stripes(press, &mut net, [corner, rim], out);
            net.stroke(Path::line(corner, rim), fold_line(press));
            net.stroke(Path::line(corner, corners[(index + 1) % 4]), fold);
        }
        net.stroke(Path::polygon(outline), cut_line(press));
        net
    }

    /// Where a net may be parted between sheets: across its middle if that will do, or else anywhere.
    pub fn seams(self) -> [Seams; 2] {
        let Size { width, height } = self.floor;
        let twelfths = |side: Length| {
            (1..12)
                .map(|n| self.depth + side * (f64::from(n) / 12.0))
                .collect()
        };
        [
            Seams {
                across: Vec::new(),
                down: vec![self.depth + height / 2.0],
            },
            Seams {
                across: twelfths(width),
                down: twelfths(height),
            },
        ]
    }
}

#[derive(Clone, Copy)]
pub enum Wall {
    End,
    Side,
}

/// A board is folded in half each way in which it is longer than the booklet.
fn folded_board(Size { width, height }: Size, page: Size) -> Slab {
    let [across, down] = [width, height].map(|side| if side.fits(page.height) { 1.0 } else { 2.0 });
    Slab::new(
        Size::new(width / across, height / down),
        (BACKING + PAPER * 2.0) * (across * down),
    )
}

/// How deep the pieces lie when they are tipped in on top.
fn heap(press: &Press, equipment: &Equipment, floor: Size) -> Length {
    let batches = equipment.batches.iter().chain(&equipment.spares);
    let (mut spread, mut bulkiest) = (Length::ZERO, Length::ZERO);
    for cutout in batches.flat_map(|batch| batch.cutouts(press)) {
        let Size { width, height } = cutout.frame.size();
        let share = (width / floor.width) * (height / floor.height);
        // A folded piece is mostly air, and covers about a third of its card's area.
        spread += (CARD * LOOSENESS + cutout.bulk / 3.0) * share;
        bulkiest = bulkiest.max(cutout.bulk);
    }
    spread.max(bulkiest)
}

fn whole(length: Length) -> Length {
    Length::mm(length.to_mm().ceil())
}
