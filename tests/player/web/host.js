// A web host of a test's own, on the loopback address.
import { once } from "node:events";
import { createReadStream, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".webmanifest": "application/manifest+json", ".png": "image/png" };
/** A game seldom has the top of its host. */
const prefix = "/games/own/";

/** Serves one folder, and lets browsers cache it for an hour, as many hosts do. */
export class Host {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
    /** @type {string[]} What has been asked for, as paths in the folder. */
    this.requests = [];
    /** @type {(path: string) => boolean} It hangs up on these, as a lost network would. */
    this.fails = () => false;
    this.server = createServer((request, response) => this.answer(request, response)).unref();
  }

  /** @param {string} folder */
  static async serving(folder) {
    const host = new Host(folder);
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    return host;
  }

  get url() {
    return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (this.server.address()).port}${prefix}`;
  }

  /** The names of the assets that were asked for since the last call, without their digests. */
  takeAssetRequests() {
    const assets = this.requests.splice(0).filter((path) => path.startsWith("assets/"));
    return [...new Set(assets.map((path) => path.replace(/.*\/|-[0-9a-f]{12}/g, "")))].sort();
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  answer(request, response) {
    const { pathname } = new URL(request.url ?? "", this.url);
    const path = pathname.slice(prefix.length) || "index.html";
    const file = join(this.folder, path);
    const size = pathname.startsWith(prefix) ? statSync(file, { throwIfNoEntry: false })?.size : undefined;
    if (this.fails(path)) {
      request.socket.destroy();
    } else if (size === undefined) {
      response.writeHead(pathname === "/favicon.ico" ? 204 : 404).end();
    } else {
      this.requests.push(path);
      const type = types[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Content-Length": size, "Cache-Control": "max-age=3600" });
      createReadStream(file).pipe(response);
    }
  }
}
