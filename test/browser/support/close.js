/** Jest's global teardown. */
export default async function close() {
  await Promise.all(globalThis.browsers.map((each) => each.close()));
}
