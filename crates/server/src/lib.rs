//! HTTP, SQLite, limits and threads around the application. `docs/server.md` describes them from the outside.

mod answers;
mod assets;
mod caller;
mod connections;
mod courier;
mod database;
mod http;
mod keeper;
mod laboratory;
mod leagues;
mod limits;
mod listen;
mod log;
mod middleware;
mod open;
mod people;
mod rejection;
mod state;
mod thinker;
mod timer;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use gunbai_channels::Channels;
use gunbai_core::deadline::Time;
use gunbai_core::{Fault, msg};
use gunbai_report::{Catalog, catalog};
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

pub use database::{Folder, StoredBattle};
use gunbai_app::Games;
pub use gunbai_channels::Settings as ChannelSettings;
pub use limits::{Limits, Pace};
pub use listen::Listening;
use state::ServerState;

/// The words of the server's own faults.
pub const CATALOG: Catalog = catalog!("server");

/// Tells the time, in seconds since 1970.
pub type Clock = Arc<dyn Fn() -> Time + Send + Sync>;

/// What the host decides.
pub struct Settings {
    /// With one, only those who give it may start battles.
    pub host_key: Option<String>,
    /// The address that notices link to.
    pub public_url: Option<String>,
    pub channels: ChannelSettings,
    pub clock: Clock,
    pub limits: Limits,
}

impl Settings {
    /// Finds the faults that are the settings' own, and not the folder's.
    pub fn check(&self) -> Result<(), Fault> {
        self.public_url.as_deref().map(public_origin).transpose()?;
        Channels::new(&self.channels).map(drop)
    }
}

/// The pages are served at the root of their name.
pub fn public_origin(url: &str) -> Result<String, Fault> {
    let origin = gunbai_channels::origin(url).filter(|origin| origin.eq_ignore_ascii_case(url.trim_end_matches('/')));
    origin.ok_or_else(|| Fault::refused(msg!("server-bad-public-url")))
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            host_key: None,
            public_url: None,
            channels: ChannelSettings::default(),
            clock: Arc::new(gunbai_native::now),
            limits: Limits::default(),
        }
    }
}

pub struct Server(Arc<ServerState>);

impl Server {
    /// Opens the battles in the folder `data`, which is made if it is missing, and starts any bots.
    pub fn open(games: Games, data: &Path, settings: Settings) -> Result<Server, Fault> {
        let server = ServerState::open(games, data, settings, courier::delivery::deliver)?;
        timer::take_up(&server);
        // An earlier run may have left something unsent.
        server.courier.look(&server.database);
        courier::bot::start_all(&server);
        Ok(Server(server))
    }

    /// Applies the deadlines that have passed and warns of those that are near, as a listening server does every second.
    pub fn apply_deadlines(&self) {
        timer::apply_due(&self.0);
    }

    /// Answers the connections that come to `listener` with `router`, until the server is closed.
    pub fn answer(&self, listener: TcpListener, router: Router) -> impl Future<Output = ()> + use<> {
        connections::serve(listener, router, self.0.clone())
    }

    pub fn router(&self) -> Router {
        http::routes(&self.0.app)
            .route("/healthz", get(async || "ok\n"))
            .fallback(assets::serve)
            .method_not_allowed_fallback(http::wrong_method)
            .layer(from_fn_with_state(self.0.clone(), http::admit))
            .layer(from_fn(middleware::protect))
            .layer(CompressionLayer::new())
            .with_state(self.0.clone())
    }
}

/// A panic is confined to its own work, which leaves nothing half changed behind a lock.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
