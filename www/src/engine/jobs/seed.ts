/** For a call that was given no seed. The call returns it, so that it can be repeated. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
