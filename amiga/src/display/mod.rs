//! Parlour's window, on a screen of its own or a public one, and the way from the canvas to it.

mod bitmap;
mod card;
mod mode;
mod outlet;
mod own_screen;
mod patch;
mod pens;
mod public_screen;
mod room;
mod stage;
mod title_bar;

pub use title_bar::TitleBar;

use crate::os::{graphics, intuition};
use crate::start::Failure;
use crate::waiting::{self, Bar};
use amiga_sys::*;
use bitmap::Bitmap;
use outlet::Outlet;
use parlour::app::Venue;
use parlour::base::text::Msg;
use parlour::screen::FLYER;
use parlour::screen::gfx::{self, Canvas, Cutout, Ink, Point, WIDTH};
use parlour::store::WindowPlace;
use patch::Patch;
use stage::Stage;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Canvas,
    /// As it was when it was last presented.
    UnchangedCanvas,
    Flyer,
    /// On a tall screen, with a row of it for each line.
    FineFlyer,
}

pub struct Display {
    outlet: Outlet,
    flyer: Bitmap,
    canvas: Bitmap,
    stage: Stage,
    /// Why it is not where it was asked to be. The gap is for the name of a public screen.
    pub excuse: Option<Msg>,
}

#[inline(never)]
pub fn open(venue: Venue) -> Result<Display, Failure> {
    let mut excuse = None;
    let stage = match venue {
        Venue::OwnScreen(mode) => own_screen::open(mode, &mut excuse)?,
        Venue::Window { screen, place } => match public_screen::open(screen, place, &mut excuse)? {
            Some(stage) => stage,
            None => own_screen::open(None, &mut excuse)?,
        },
    };
    // Its memory is needed now.
    crate::start::close_splash();
    let lacking = || Failure::lacking("memory for its pictures");
    let outlet = Outlet::new(&stage).ok_or_else(lacking)?;
    let bitmap = |width, height| match outlet {
        Outlet::Blitter => Bitmap::for_blitter(width, height, 3, stage.bitmap()),
        _ => Bitmap::for_processor(width, height),
    };
    let canvas =
        bitmap(WIDTH as u32, stage.rows as u32).filter(Bitmap::suits_a_canvas).ok_or_else(lacking)?;
    let flyer = bitmap(FLYER.width, FLYER.height).ok_or_else(lacking)?;
    let display = Display { outlet, flyer, canvas, stage, excuse };
    display.lay_felt_around_canvas();
    Ok(display)
}

impl Display {
    pub fn window(&self) -> *mut Window {
        self.stage.window.get()
    }

    pub fn screen(&self) -> *mut Screen {
        self.stage.screen.get()
    }

    pub fn is_public(&self) -> bool {
        self.stage.is_public
    }

    pub fn height(&self) -> i32 {
        self.stage.rows
    }

    pub fn is_tall(&self) -> bool {
        self.stage.is_tall
    }

    pub fn canvas(&mut self) -> Canvas<'_> {
        self.canvas.canvas()
    }

    pub fn canvas_and_flyer(&mut self) -> (Canvas<'_>, Cutout<'_>) {
        self.outlet.forget_flyer();
        let (planes, words_per_row) = self.flyer.planes();
        (self.canvas.canvas(), Cutout { planes, words_per_row })
    }

    /// Where on the canvas a point of the window lies.
    pub fn on_canvas(&self, x: i16, y: i16) -> Point {
        let Point { x, y } = Point::new(x.into(), y.into()) - self.stage.origin;
        Point::new(x, y >> u8::from(self.stage.is_tall))
    }

    /// Shows an area of the canvas, or the flyer in that area.
    #[inline(never)]
    pub fn present(&mut self, area: gfx::Rectangle, layer: Layer) {
        let Point { x: left, y: top } = area.top_left;
        let x = left.max(self.stage.margin);
        // A window's border lies where the first row would, which holds nothing.
        let y = top.max(self.stage.is_public.into());
        let width = (left + area.size.width as i32).min(WIDTH - self.stage.margin) - x;
        let rows = (top + area.size.height as i32).min(self.stage.rows) - y;
        if width <= 0 || rows <= 0 || self.is_shrunk() {
            return;
        }
        let (source, from) = match layer {
            Layer::FineFlyer => (&mut self.flyer, Point::new(x - left, 2 * (y - top))),
            Layer::Flyer => (&mut self.flyer, Point::new(x - left, y - top)),
            _ => (&mut self.canvas, Point::new(x, y)),
        };
        let to = Point::new(self.stage.origin.x + x, self.stage.line_of(y));
        let rows = rows << u8::from(layer == Layer::FineFlyer);
        self.outlet.show(source, Patch { from, to, width, rows }, layer, &self.stage);
    }

    /// Mends what another window has covered.
    pub fn refresh(&mut self) {
        // SAFETY: Intuition has asked for it, and nothing but drawing comes between the two calls.
        unsafe {
            BeginRefresh(intuition(), self.window());
            self.lay_felt_around_canvas();
            self.present(gfx::rect(0, 0, WIDTH, self.stage.rows), Layer::Canvas);
            EndRefresh(intuition(), self.window(), 1);
        }
    }

    /// The window has been shrunk to its title bar, or has its size back.
    pub fn resized(&mut self) {
        // SAFETY: the window is open. A blit that was under way may have run over its new border.
        unsafe { RefreshWindowFrame(intuition(), self.window()) };
        self.present(gfx::rect(0, 0, WIDTH, self.stage.rows), Layer::Canvas);
    }

    /// `None` while it is shrunk.
    pub fn place(&self) -> Option<WindowPlace> {
        // SAFETY: the window is open.
        let &Window { LeftEdge: left, TopEdge: top, .. } = unsafe { &*self.window() };
        let place = WindowPlace { left: left.max(0) as u16, top: top.max(0) as u16 };
        (!self.is_shrunk()).then_some(place)
    }

    pub fn come_forward(&self) {
        if self.is_shrunk() {
            // SAFETY: the window is open.
            unsafe {
                ZipWindow(intuition(), self.window());
                WindowToFront(intuition(), self.window());
            }
        }
    }

    pub fn progress_bar(&self) -> Bar {
        let Stage { origin, rows, shades, margin, .. } = &self.stage;
        Bar {
            window: self.window(),
            left: origin.x,
            margin: *margin,
            top: self.stage.line_of(rows - waiting::BAR_ROWS),
            bottom: self.stage.line_of(*rows) - 1,
            pens: [Ink::Gold, Ink::Brown].map(|ink| shades.pen(ink, 0)),
        }
    }

    pub fn end_waiting(&mut self) {
        if waiting::end() {
            self.present(
                gfx::rect(0, self.stage.rows - waiting::BAR_ROWS, WIDTH, waiting::BAR_ROWS),
                Layer::Canvas,
            );
        }
    }

    fn is_shrunk(&self) -> bool {
        // SAFETY: the window is open.
        i32::from(unsafe { (*self.window()).Height }) < self.stage.line_of(self.stage.rows)
    }

    /// A screen may be larger than the canvas.
    fn lay_felt_around_canvas(&self) {
        let Stage { origin: Point { x, y }, rows, is_public, .. } = self.stage;
        // SAFETY: the window is open, and on a screen of its own has no borders to draw over.
        unsafe {
            let &Window { RPort: port, Width: width, Height: height, .. } = &*self.window();
            let [width, height] = [width, height].map(i32::from);
            let foot = self.stage.line_of(rows);
            let strips =
                [[0, 0, width, y], [0, y, x, foot], [x + WIDTH, y, width, foot], [0, foot, width, height]];
            for [left, top, right, bottom] in strips {
                if left < right && top < bottom && !is_public {
                    SetAPen(graphics(), port, Ink::Felt as u32);
                    RectFill(graphics(), port, left, top, right - 1, bottom - 1);
                }
            }
        }
    }
}
