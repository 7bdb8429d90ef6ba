//! The development server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use crate::driver::Site;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(site: &Site) -> Server {
        let mut process =
            site.command(&["serve", "--port", "0"]).stderr(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stderr.as_mut().unwrap()).lines();
        let address = lines.map(Result::unwrap).find_map(|line| {
            Some(line.strip_prefix("Serving at http://")?.split_once('/')?.0.to_owned())
        });
        Server { process, address: address.expect("the server did not start") }
    }

    /// The whole response, with its status line and headers.
    fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    /// Does as an open page does: waits for a new build and reloads, until it shows `words`.
    #[track_caller]
    fn reload_until(&self, path: &str, words: &str) -> String {
        for _ in 0..4 {
            let page = self.get(path);
            if page.contains(words) {
                return page;
            }
            let version = page.split("reload.js?").nth(1).unwrap().split('"').next().unwrap();
            self.get(&format!("/.fortyfive/version?{version}"));
        }
        panic!("{path} never showed {words:?}");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn edits_and_errors_reach_the_page() {
    let site = Site::new();
    let server = Server::start(site.page("a.md", "<b>[a](gone.md)</b>"));
    assert!(server.get("/a/").contains("&lt;b&gt;[a](gone.md)"));

    site.page("a.md", "Mended");
    assert!(!server.reload_until("/a/", "Mended").contains("build-errors"));
    site.page("a.md", "\n[a](lost.md)");
    assert!(server.reload_until("/a/", "content/a.md:5").contains("Mended"));
    site.remove("content/a.md");
    server.reload_until("/a/", "404 Not Found");
    assert!(!site.has("public"));
}

#[test]
fn it_answers_as_a_static_host_would() {
    let site = Site::new();
    site.page("my page.md", "").file("static/a.wasm", "").file("private.txt", "not for readers");
    let server = Server::start(&site);
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.get("/my%20page/").contains("cache-control: no-store"));
    assert!(server.get("/my%20page?a=1").contains("location: /my%20page/?a=1"));
    assert!(server.get("/a.wasm").contains("content-type: application/wasm"));
    assert!(server.get("/.fortyfive/reload.js").contains("location.reload()"));
    for path in ["/private.txt", "/../private.txt", "/%2e%2e/private.txt", "/my%20page.md"] {
        let response = server.get(path);
        assert!(
            response.contains("404 Not Found") && response.contains("Page not found"),
            "{path}"
        );
    }

    let port = server.address.rsplit(':').next().unwrap();
    site.run(&["serve", "--port", port]).fails().says("choose another with --port");
}
