/** Made by scripts/bundle/inline.ts. */
declare module "inlined:builds" {
  const builds: Partial<
    Record<import("./compile.ts").Build, () => Promise<import("./base64.ts").InlinedBuild>>
  >;
  export default builds;
}
