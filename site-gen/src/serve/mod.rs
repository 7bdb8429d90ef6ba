//! Serves a site from memory, and rebuilds it when its sources change.
//!
//! Requests are answered from the build's map of files and never from the
//! disk, so no address can reach anything outside the site.

mod respond;
mod watch;

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::{io, thread};

use crate::diagnostic::Diagnostic;
use crate::site::{Files, sources};
use watch::Watcher;

/// The outcome of the latest build.
#[derive(Clone, Default)]
struct Snapshot {
    /// Differs between builds, and between runs of the server.
    version: String,
    /// From the last build that succeeded.
    files: Arc<Files>,
    errors: Option<Arc<str>>,
}

/// Runs until the process is stopped.
pub(crate) fn run(root: PathBuf, port: u16) -> Result<(), Diagnostic> {
    sources::require_site(&root)?;
    let failure = |error: io::Error| {
        let message = format!("cannot serve on port {port}: {error}");
        Diagnostic::new(message).help("choose another with --port")
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(failure)?;
    let address = format!("http://{}/", listener.local_addr().map_err(failure)?);

    let (sender, snapshots) = tokio::sync::watch::channel(Snapshot::default());
    let mut watcher = Watcher::new(root, address.parse().expect("it is an HTTP address"), sender);
    watcher.rebuild_if_changed();
    thread::spawn(move || watcher.keep_watching());
    eprintln!("Serving at {address} (Ctrl+C stops it)");

    let serve = async {
        listener.set_nonblocking(true)?;
        axum::serve(tokio::net::TcpListener::from_std(listener)?, respond::router(snapshots)).await
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.and_then(|runtime| runtime.block_on(serve)).map_err(failure)
}
