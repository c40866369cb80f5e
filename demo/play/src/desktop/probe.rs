//! Finding out whether a window can be had.
//!
//! miniquad panics if it can't, and Xlib and the GL drivers print, exit or hang. So on Linux a second process
//! tries first.

use std::cell::RefCell;
use std::ffi::CStr;
use std::io::Read;
use std::panic::{self, AssertUnwindSafe};
use std::process::{self, Command, Stdio};
use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{env, thread};

use macroquad::miniquad::conf::{Conf, LinuxBackend};
use macroquad::miniquad::gl;

use crate::app::App;
use crate::devices::Layout;
use crate::window;

/// Set for the process that tries, to the variable that names the display.
const PROBE: &str = "TEGOTAE_PROBE";
const BACKENDS: [(&str, LinuxBackend); 2] =
    [("DISPLAY", LinuxBackend::X11Only), ("WAYLAND_DISPLAY", LinuxBackend::WaylandOnly)];
/// Its exit status if it got a window, but no graphics card.
const SOFTWARE: i32 = 10;
const RETRIES: u32 = 8;
const PATIENCE: Duration = Duration::from_secs(15);

/// Why there is no window.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NoWindow(String);

/// A display on which a window may be opened.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    backend: LinuxBackend,
    /// Whether edges are smoothed, which is too slow with no graphics card.
    smooth: bool,
}

impl Screen {
    /// A program that uses [`find`](Self::find) calls this first of all. In the copy of the program that `find`
    /// starts, it does not return.
    pub fn answer_probe() {
        let asked = env::var(PROBE).unwrap_or_default();
        let Some(&(_, backend)) = BACKENDS.iter().find(|backend| backend.0 == asked) else { return };
        let conf = Conf { window_width: 1, window_height: 1, ..Screen { backend, smooth: false }.conf() };
        macroquad::miniquad::start(conf, || process::exit(if draws_in_software() { SOFTWARE } else { 0 }));
        process::exit(1);
    }

    /// Looks for a display that has OpenGL.
    ///
    /// # Errors
    /// There is none.
    pub fn find() -> Result<Screen, NoWindow> {
        if !cfg!(target_os = "linux") {
            return Ok(Screen { backend: LinuxBackend::default(), smooth: true });
        }
        let mut faults = Vec::new();
        for (variable, backend) in BACKENDS {
            let Some(name) = env::var_os(variable).filter(|name| !name.is_empty()) else { continue };
            match probe(variable) {
                // GLX makes do with fewer samples than are asked for, but EGL fails.
                Ok(fast) => return Ok(Screen { backend, smooth: fast && variable == "DISPLAY" }),
                Err(fault) => faults.push(format!("the display {name:?} {fault}")),
            }
        }
        Err(NoWindow(if faults.is_empty() { "there is no display".into() } else { faults.join(", and ") }))
    }

    /// What is printed on its keyboard, as far as the system tells.
    pub(super) fn layout(self) -> Layout {
        #[cfg(target_os = "linux")]
        if matches!(self.backend, LinuxBackend::X11Only) {
            return super::system::x11_layout().unwrap_or_default();
        }
        Layout::default()
    }

    fn conf(self) -> Conf {
        let mut conf = window::conf();
        conf.platform.linux_backend = self.backend;
        conf.sample_count = if self.smooth { 4 } else { 1 };
        conf
    }

    /// Plays until the window is closed. A panic before it is up is the lack of one; any later is a fault.
    pub(super) fn open(self, app: Rc<RefCell<App>>) -> Result<(), NoWindow> {
        let up = Arc::new(AtomicBool::new(false));
        let (usual_hook, for_hook) = (panic::take_hook(), up.clone());
        panic::set_hook(Box::new(move |info| {
            if for_hook.load(Ordering::Relaxed) {
                usual_hook(info);
            }
        }));
        let attempt = || {
            let up = up.clone();
            let opened = move || up.store(true, Ordering::Relaxed);
            panic::catch_unwind(AssertUnwindSafe(|| window::open(self.conf(), app.clone(), opened)))
        };
        let mut outcome = attempt();
        // An X server resets when its last client leaves, as the probe may have been, and hangs up meanwhile.
        for _ in 0..RETRIES {
            let message = outcome.as_ref().err().and_then(|fault| fault.downcast_ref::<&str>());
            if message.is_some_and(|message| message.contains("XOpenDisplay")) {
                thread::sleep(Duration::from_millis(250));
                outcome = attempt();
            }
        }
        match (up.swap(true, Ordering::Relaxed), outcome) {
            (true, Ok(())) => Ok(()),
            (true, Err(fault)) => panic::resume_unwind(fault),
            (false, _) => Err(NoWindow("the display has no usable OpenGL".into())),
        }
    }
}

#[expect(unsafe_code, reason = "miniquad does not tell the renderer's name")]
fn draws_in_software() -> bool {
    const GL_RENDERER: u32 = 0x1F01;
    // SAFETY: miniquad has made a context current. GL gives null, or a C string that lives as long as that.
    let name = unsafe {
        NonNull::new(gl::glGetString(GL_RENDERER).cast_mut()).map(|name| CStr::from_ptr(name.as_ptr().cast()))
    };
    let name = name.unwrap_or_default().to_string_lossy().to_lowercase();
    ["llvmpipe", "soft", "swiftshader"].iter().any(|word| name.contains(word))
}

/// Whether a graphics card draws there. The error ends a sentence about the display.
fn probe(variable: &str) -> Result<bool, &'static str> {
    let start = |program| {
        let mut command = Command::new(program);
        command.env(PROBE, variable).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()
    };
    // If it can't be tried so, the real window is the test.
    let Ok(mut child) = env::current_exe().and_then(start) else { return Ok(false) };
    let (stderr, (sender, receiver)) = (child.stderr.take(), mpsc::channel());
    thread::spawn(move || {
        let mut said = Vec::new();
        stderr.map(|mut stderr| stderr.read_to_end(&mut said));
        sender.send(String::from_utf8_lossy(&said).into_owned())
    });
    let said = receiver.recv_timeout(PATIENCE);
    if said.is_err() {
        // It fails only if the process has ended.
        let _ = child.kill();
    }
    if let Ok(Some(code @ (0 | SOFTWARE))) = child.wait().map(|status| status.code()) {
        return Ok(code == 0);
    }
    Err(said.map_or("does not answer", |said| explain(&said)))
}

fn explain(said: &str) -> &'static str {
    if said.contains("XOpenDisplay") || said.contains("Failed to connect") {
        "can't be reached"
    } else if said.contains("X11 backend failed") {
        "needs libX11, libXi and libxkbcommon, of which one is missing"
    } else if said.contains("Wayland backend failed") {
        "needs Wayland's client and EGL libraries, of which one is missing"
    } else {
        "has no usable OpenGL"
    }
}
