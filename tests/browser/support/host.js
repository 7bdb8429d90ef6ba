// A static host that a test can deploy to, stop and start again.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { binary, respond, writeFiles } from "./site.js";

export class Host {
  /** The path of each request so far. */
  requests = [];
  /** Answers a request in the site's place by returning true. */
  intercept = () => false;
  port = 0;
  scratch = fs.mkdtempSync(path.join(os.tmpdir(), "fortyfive-"));
  #folders = new Map();
  #server = http.createServer((request, response) => {
    this.requests.push(request.url);
    const subPath = [...this.#folders.keys()].sort().findLast((prefix) => request.url.startsWith(prefix));
    // As GitHub Pages does.
    response.setHeader("cache-control", "max-age=600");
    if (this.intercept(request, response)) return;
    if (subPath) respond(this.#folders.get(subPath), request, response, subPath);
    else response.writeHead(404).end();
  });

  get origin() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Serves a built site under a sub-path, in place of what was there. */
  mount(subPath, folder) {
    this.#folders.set(subPath, folder);
  }

  /** Builds a site of `files` and serves it. */
  deploy(subPath, files) {
    const root = writeFiles(fs.mkdtempSync(path.join(this.scratch, "site-")), files);
    execFileSync(binary, ["build", "--root", root, "--base-url", this.origin + subPath], { stdio: "pipe" });
    this.mount(subPath, path.join(root, "public"));
    return root;
  }

  async start() {
    await new Promise((listening) => this.#server.listen(this.port, "127.0.0.1", listening));
    this.port = this.#server.address().port;
  }

  async stop() {
    const closed = new Promise((done) => this.#server.close(done));
    this.#server.closeAllConnections();
    await closed;
  }

  async remove() {
    await this.stop();
    fs.rmSync(this.scratch, { recursive: true });
  }
}
