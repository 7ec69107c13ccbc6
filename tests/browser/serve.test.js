import { request } from "node:http";
import { serveIsolated } from "../../scripts/static-host.ts";
import { expect, test } from "./support/fixtures.js";
import { SITE } from "./support/host.js";

test("the server isolates the site, on loopback, and serves nothing outside it", async () => {
  const host = await serveIsolated(SITE, 0);
  const { hostname, port } = new URL(host.url);
  // `fetch` would tidy the paths before sending them.
  const get = (path) => new Promise((resolve) => request({ hostname, port, path }, resolve).end());
  try {
    expect(hostname).toBe("127.0.0.1");
    const home = await get("/?from=test");
    expect(home.statusCode).toBe(200);
    expect(home.headers).toMatchObject({
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
      "access-control-allow-origin": "*",
    });
    for (const path of ["/../../Cargo.toml", "/%2e%2e/..%2fCargo.toml", "/%", "/%00", "/assets"]) {
      expect((await get(path)).statusCode, path).toBe(404);
    }
  } finally {
    await host.close();
  }
});
