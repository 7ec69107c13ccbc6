import { serveIsolated } from "./static-host.ts";

const port = process.argv[2] ?? "";
try {
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error("it is not a port number");
  const host = await serveIsolated("dist/site", Number(port));
  console.log(`Serving ${host.url} (Ctrl+C stops it)`);
} catch (cause) {
  console.error(
    `Cannot serve on port ${port}: ${(cause as Error).message}. Try another: ./build.sh serve 8028`,
  );
  process.exitCode = 2;
}
