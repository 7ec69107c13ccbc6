import { fileURLToPath } from "node:url";
import { answerFrom, ISOLATION_HEADERS, listen, typeOf } from "../../../scripts/static-host.ts";

export const PROJECT = fileURLToPath(new URL("../../../", import.meta.url));
export const SITE = `${PROJECT}dist/site`;
export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
export const ISOLATED = { ...ISOLATION_HEADERS, "Content-Security-Policy": STRICT_POLICY };

const BLANK =
  '<!doctype html><html lang="en"><title>Blank</title><link rel="icon" href="icon.svg">';

/**
 * A local server that behaves like some host. It always has an empty page, blank.html.
 *
 * - `folder`: the path that the site lives under
 * - `pages`: more files, by name
 * - `change(path, answer)`: may alter or delay any answer
 */
export async function startHost({ root = SITE, folder = "", headers, pages, change } = {}) {
  const requests = [];
  const extra = { "blank.html": BLANK, ...pages };
  const host = await listen(0, async (url) => {
    requests.push(url);
    const path = url.replace(/\?.*/, "").slice(1 + folder.length);
    const inFolder = url.startsWith(`/${folder}`);
    const answer =
      inFolder && path in extra
        ? { status: 200, headers: { "Content-Type": typeOf(path) }, body: extra[path] }
        : await answerFrom(root, inFolder ? `/${path}` : "/outside");
    Object.assign(answer.headers, headers);
    await change?.(path, answer);
    return answer;
  });
  return { url: host.url + folder, requests, close: host.close };
}
