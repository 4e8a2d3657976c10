// Shows a game inside another site's page, as hosts of web games do.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { until } from "./reader.js";

/**
 * Gives the address of a page that is served from this machine until the tests end.
 * @param {string | Buffer} page
 */
export async function served(page) {
  const server = createServer((request, response) => {
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", Connection: "close" }).end(page);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

/**
 * The frame is in the top left corner of a page that scrolls. The reader then works the game in it.
 * @param {import("./reader.js").Reader} reader
 * @param {string} url Of an exported page.
 * @param {string} attributes Of the frame.
 */
export async function openInFrame(reader, url, attributes) {
  const game = await served(readFileSync(new URL(url)));
  const frame = `<iframe src="${game}" style="border: 0" ${attributes}></iframe>`;
  await reader.page.goto(await served(`<!DOCTYPE html><link rel="icon" href="data:,"><body style="margin: 0; height: 3000px">${frame}`));
  reader.frame = await until(() => reader.page.frames().find((each) => each.url() === game), "the frame");
  await reader.waitForTitle();
}
