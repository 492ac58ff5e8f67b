/**
 * Sizes a page's window, but has only a corner of it painted, which spares a third of a test's
 * time. The page cannot tell: it is laid out, and answers the pointer, as usual. A screenshot or a
 * new size brings the rest back.
 */
export async function sizeUnpainted(page, { width, height }) {
  const session = await page.createCDPSession();
  await session.send('Emulation.setDeviceMetricsOverride', {
    width,
    height,
    deviceScaleFactor: 1,
    mobile: false,
    viewport: { x: 0, y: 0, width: 16, height: 16, scale: 1 },
  });

  async function paintAll(viewport) {
    delete page.screenshot;
    delete page.setViewport;
    await session.detach();
    await page.setViewport(viewport);
  }
  page.setViewport = paintAll;
  page.screenshot = (options) => paintAll({ width, height }).then(() => page.screenshot(options));
}
