//! One pass over the screen.
//!
//! After every event the page names all its parts, in the same order and places each time, and says how each
//! should look. Only the parts whose look has changed are painted. Parts never overlap, but they may lie on a ground.

use super::edges::Edges;
use super::{Input, Pen};
use crate::base::text::Catalog;
use crate::screen::gfx::{Canvas, Ink, Point, Rectangle, Size, WIDTH, rect};
use crate::screen::{Display, FLYER};
use heapless::Vec;

/// Two lines at the foot of the screen.
pub const STATUS_HEIGHT: i32 = 22;
/// The Big Yamb sheet has 130 cells and 50 sums and headings; a dialog may lie over it.
const MOST_PARTS: usize = 250;
/// No page has more than two dozen buttons and cards; grids work out their own clicks.
const MOST_HOTSPOTS: usize = 32;
/// Six dice.
const MOST_FINE_PICTURES: usize = 6;
/// Clearing this many rows is quick enough to be the first sign that a key was heard.
const FIRST_BAND: i32 = 22;

/// What the screen showed after the last pass.
#[derive(Default)]
pub struct LastPass {
    looks: Vec<u32, MOST_PARTS>,
    hotspots: Vec<(Edges, Input), MOST_HOTSPOTS>,
    /// Where a dialog lies, and how many of the parts are the page's.
    cover: Option<(Edges, usize)>,
    /// To be cleared by the next pass.
    stale: Option<Edges>,
    flyer: Option<(Edges, u32)>,
    /// Where the strip lies, which no part is shown over, and its look once it is painted.
    strip: Option<(Edges, Option<u32>)>,
    /// Where each lies, and its look for as long as nothing has been shown over it.
    fine_pictures: Vec<(Edges, Option<u32>), MOST_FINE_PICTURES>,
}

impl LastPass {
    /// What a click means.
    pub fn click(&self, point: Point) -> Input {
        let pixel = Edges::of(rect(point.x, point.y, 1, 1));
        self.hotspots.iter().find(|(area, _)| area.meets(pixel)).map_or(Input::Click(point), |spot| spot.1)
    }

    /// Makes the next pass paint everything.
    pub fn forget(&mut self) {
        self.looks.clear();
        self.cover = None;
        self.stale = None;
        self.strip = self.strip.map(|(area, _)| (area, None));
    }

    /// Notes that the machine has shown the whole canvas again.
    pub fn forget_fine_pictures(&mut self) {
        self.fine_pictures.clear();
    }

    /// Lays the strip over the foot of the screen, or takes it away once no dialog holds the page still.
    /// Says whether it is there.
    pub fn keep_strip(&mut self, is_wanted: bool, height: i32) -> bool {
        if is_wanted {
            self.strip
                .get_or_insert((Edges::of(rect(0, height - STATUS_HEIGHT, WIDTH, STATUS_HEIGHT)), None));
        } else if let Some((area, _)) = self.strip.take_if(|_| self.cover.is_none()) {
            self.stale = Some(self.stale.map_or(area, |stale| stale.union(area)));
        }
        self.strip.is_some()
    }

    /// Makes the next pass paint the page where the dialog was.
    pub fn uncover(&mut self) {
        if let Some((area, parts)) = self.cover.take() {
            self.looks.truncate(parts);
            self.stale = Some(area);
        }
    }
}

pub struct Ui<'a> {
    last_pass: &'a mut LastPass,
    display: &'a mut dyn Display,
    pub words: &'a dyn Catalog,
    pub height: i32,
    /// While a table is only looked at, its buttons and its status bar are left out.
    pub is_muted: bool,
    next: usize,
    wiped: Option<Edges>,
    /// Painted, but not yet on the screen.
    pending: Option<Edges>,
    /// The whole screen has been wiped, and waits to be shown in one piece.
    is_all_new: bool,
    /// Whether this pass has changed the screen yet.
    answered: bool,
    /// The part that is being painted lies on nothing but felt, or its ground.
    is_bare: bool,
    flyer: Option<(Edges, u32)>,
}

impl<'a> Ui<'a> {
    pub fn new(last_pass: &'a mut LastPass, display: &'a mut dyn Display, words: &'a dyn Catalog) -> Self {
        last_pass.hotspots.clear();
        let height = display.height();
        let next = last_pass.cover.map_or(0, |(_, parts)| parts);
        Self {
            last_pass,
            display,
            words,
            height,
            is_muted: false,
            next,
            wiped: None,
            pending: None,
            is_all_new: false,
            answered: false,
            is_bare: false,
            flyer: None,
        }
    }

    /// Whether a dialog is up already, so that the page must be left as it is.
    pub fn is_covered(&self) -> bool {
        self.last_pass.cover.is_some()
    }

    /// Clears the screen if the parts that follow are arranged differently now. It comes before all of them.
    pub fn layout(&mut self, look: u32) {
        if self.changed(look) {
            self.last_pass.looks.truncate(self.next);
            self.last_pass.stale = Some(Edges::of(rect(0, 0, WIDTH, self.height)));
        }
    }

    /// Returns a pen for as much of `area` as has just been cleared. What it paints lies under the parts that follow.
    #[inline(never)]
    pub fn ground(&mut self, area: Rectangle) -> Option<Pen<'_>> {
        self.wipe();
        let edges = Edges::of(area);
        let wiped = self.wiped.filter(|wiped| wiped.meets(edges))?;
        // What has been cleared may have gone to the screen already.
        self.plan_blit(wiped.common(edges));
        self.is_bare = true;
        Some(self.pen(wiped.common(edges).rectangle()))
    }

    /// The parts that follow belong to a dialog, which fills `area`.
    pub fn cover(&mut self, area: Rectangle) {
        self.last_pass.hotspots.clear();
        // A card in flight would hang in front of it.
        self.flyer = None;
        if !self.is_covered() {
            self.last_pass.looks.truncate(self.next);
            self.last_pass.cover = Some((Edges::of(area), self.next));
        }
    }

    /// Returns a pen, clipped to the area and with the paper laid, if the part has to be painted.
    #[inline(never)]
    pub fn part(&mut self, area: Rectangle, paper: Ink, look: u32) -> Option<Pen<'_>> {
        self.lay(area, Some(paper), look).then(|| self.pen(area))
    }

    /// A part that takes long to paint: if nothing has answered the player yet, its blank paper does.
    pub fn slow_part(&mut self, area: Rectangle, paper: Ink, look: u32) -> Option<Pen<'_>> {
        if !self.lay(area, Some(paper), look) {
            return None;
        }
        if !self.answered {
            self.present(Edges::of(area));
        }
        Some(self.pen(area))
    }

    /// A part on a ground of this paper, which need not be laid again where the ground is new.
    #[inline(never)]
    pub fn part_on(&mut self, area: Rectangle, ground: Ink, look: u32) -> Option<Pen<'_>> {
        let mut pen = self.opaque_part(area, look)?;
        if !pen.is_bare {
            pen.fill(area, ground);
        }
        Some(pen)
    }

    /// A part that paints every one of its pixels, and so needs no paper.
    #[inline(never)]
    pub fn opaque_part(&mut self, area: Rectangle, look: u32) -> Option<Pen<'_>> {
        self.lay(area, None, look).then(|| self.pen(area))
    }

    /// Whether the next so many parts have to be named. They need not while `look`, which covers them all, stays.
    #[inline(never)]
    pub fn group(&mut self, parts: usize, look: u32) -> bool {
        self.wipe();
        let is_due = self.changed(look) || self.wiped.is_some();
        self.next += if is_due { 0 } else { parts };
        is_due
    }

    /// Takes the place of a part that is left out.
    pub(super) fn no_part(&mut self) {
        self.changed(0);
    }

    pub fn hotspot(&mut self, area: Rectangle, input: Input) {
        if self.is_muted {
            return;
        }
        assert!(self.last_pass.hotspots.push((Edges::of(area), input)).is_ok(), "too many hotspots");
    }

    /// Shows a picture above all parts, for this pass only. It is painted, at the origin, when its look changes.
    pub fn fly(&mut self, area: Rectangle, look: u32, paint: &dyn Fn(&mut Canvas)) {
        self.flush();
        if self.last_pass.flyer.is_none_or(|(_, old)| old != look) {
            self.paint_flyer(area.size, &|canvas| {
                canvas.fill(Rectangle::new(Point::zero(), area.size), Ink::Felt);
                paint(canvas);
            });
        }
        self.flyer = Some((Edges::of(area), look));
    }

    /// On a tall screen, shows a picture with a row for each line in place of the canvas's, whose rows are doubled.
    /// It is painted at the origin, in the flyer's memory. These come after all parts, numbered from 0.
    pub fn fine_picture(&mut self, number: usize, area: Rectangle, look: u32, paint: &dyn Fn(&mut Canvas)) {
        self.flush();
        let shown = (Edges::of(area), Some(look));
        let pictures = &mut self.last_pass.fine_pictures;
        if pictures.len() <= number {
            pictures.resize(number + 1, (Edges::NONE, None)).expect("room for a fine picture");
        }
        if core::mem::replace(&mut pictures[number], shown) != shown {
            self.paint_flyer(Size::new(area.size.width, 2 * area.size.height), paint);
            self.display.present_fine(area);
        }
    }

    /// Only the canvas can be painted on, so the picture is made in its corner.
    #[inline(never)]
    fn paint_flyer(&mut self, size: Size, paint: &dyn Fn(&mut Canvas)) {
        const WORDS: usize = FLYER.width as usize / 16;
        let size = size.component_min(FLYER);
        let (canvas, flyer) = &mut self.display.canvas_and_flyer();
        canvas.swap_corner::<WORDS>(flyer, size.height as usize);
        canvas.within(Rectangle::new(Point::zero(), size), paint);
        canvas.swap_corner::<WORDS>(flyer, size.height as usize);
    }

    pub fn is_tall(&self) -> bool {
        self.display.is_tall()
    }

    /// Paints the strip, given its top, if its look has changed. It comes after all parts.
    pub fn strip(&mut self, look: u32, paint: &dyn Fn(&mut Pen, i32)) {
        self.wipe();
        self.flush();
        let Some((edges, old)) = &mut self.last_pass.strip else { return };
        if old.replace(look) != Some(look) {
            let area = edges.rectangle();
            self.display.canvas().fill(area, Ink::Blue);
            self.is_bare = false;
            paint(&mut self.pen(area), area.top_left.y);
            self.display.present(area);
        }
    }

    pub fn finish(mut self) {
        self.wipe();
        self.flush();
        if let Some((area, _)) = self.flyer {
            self.display.present_flyer(area.rectangle());
        }
        if let Some((old, _)) = core::mem::replace(&mut self.last_pass.flyer, self.flyer) {
            let around =
                self.flyer.map_or([old, Edges::NONE, Edges::NONE, Edges::NONE], |(new, _)| old.around(new));
            for strip in around {
                if let Some(area) = self.above_strip(strip) {
                    self.display.uncover(area);
                }
            }
        }
    }

    fn lay(&mut self, area: Rectangle, paper: Option<Ink>, look: u32) -> bool {
        self.wipe();
        let changed = self.changed(look);
        if !changed && self.wiped.is_none() {
            return false;
        }
        let mut is_wiped = true;
        if !self.is_all_new {
            let edges = Edges::of(area);
            is_wiped = self.wiped.is_some_and(|wiped| wiped.holds(edges));
            if !changed && !is_wiped && !self.wiped.is_some_and(|wiped| wiped.meets(edges)) {
                return false;
            }
            self.plan_blit(edges);
        }
        self.is_bare = is_wiped && !self.is_covered();
        if let Some(paper) = paper.filter(|&paper| !(self.is_bare && paper == Ink::Felt)) {
            self.display.canvas().fill(area, paper);
            self.is_bare = false;
        }
        true
    }

    #[inline(never)]
    fn plan_blit(&mut self, edges: Edges) {
        match self.pending {
            Some(pending) if self.answered && pending.holds(edges) => {}
            Some(pending) if self.answered && pending.is_worth_joining(edges) => {
                self.pending = Some(pending.union(edges));
            }
            _ => {
                self.flush();
                self.pending = Some(edges);
            }
        }
    }

    fn pen(&mut self, area: Rectangle) -> Pen<'_> {
        Pen::new(self.display, self.words, area, self.is_bare)
    }

    fn changed(&mut self, look: u32) -> bool {
        self.next += 1;
        match self.last_pass.looks.get_mut(self.next - 1) {
            Some(old) => core::mem::replace(old, look) != look,
            None => {
                assert!(self.last_pass.looks.push(look).is_ok(), "too many parts");
                true
            }
        }
    }

    #[inline(always)]
    fn wipe(&mut self) {
        if self.last_pass.stale.is_some() {
            self.wipe_stale();
        }
    }

    #[inline(never)]
    fn wipe_stale(&mut self) {
        let Some(stale) = self.last_pass.stale.take() else { return };
        let split = stale.top.max(stale.bottom - FIRST_BAND as i16);
        let band = Edges { top: split, ..stale };
        self.display.canvas().fill(band.rectangle(), Ink::Felt);
        self.present(band);
        self.display.canvas().fill(Edges { bottom: split, ..stale }.rectangle(), Ink::Felt);
        self.wiped = Some(stale);
        self.pending = Some(stale);
        self.is_all_new = stale == Edges::of(rect(0, 0, WIDTH, self.height)) && self.answered;
    }

    fn flush(&mut self) {
        self.is_all_new = false;
        if let Some(pending) = self.pending.take() {
            self.present(pending);
        }
    }

    #[inline(never)]
    fn present(&mut self, area: Edges) {
        for (_, look) in self.last_pass.fine_pictures.iter_mut().filter(|(edges, _)| edges.meets(area)) {
            *look = None;
        }
        if let Some(area) = self.above_strip(area) {
            self.display.present(area);
            self.answered = true;
        }
    }

    fn above_strip(&self, mut area: Edges) -> Option<Rectangle> {
        area.bottom = self.last_pass.strip.map_or(area.bottom, |(strip, _)| area.bottom.min(strip.top));
        (area.left < area.right && area.top < area.bottom).then(|| area.rectangle())
    }
}
