// Stand-ins for other devices, played in Chromium.

const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';
const MAC = 'Macintosh; Intel Mac OS X 10_15_7';
const chrome = (system) => `Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36`;

/** From iOS 26, the system's version stays at 18.6, and only Safari's own moves on. */
export const iPhone = (version) => ({
  userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS ${String(Math.min(version, 18.6)).replace('.', '_')} like Mac OS X) ${WEBKIT} Version/${version.toFixed(1)} Mobile/15E148 Safari/604.1`,
  touchPoints: 5,
  sheet: 'apple',
});
export const macSafari = (version) => ({ userAgent: `Mozilla/5.0 (${MAC}) ${WEBKIT} Version/${version.toFixed(1)} Safari/605.1.15`, touchPoints: 0, sheet: 'apple' });
/** Only its touch screen tells it from a Mac. */
export const iPad = (version) => ({ ...macSafari(version), touchPoints: 5 });
export const MAC_CHROME = { userAgent: chrome(MAC), touchPoints: 0, sheet: 'chromium' };
export const ANDROID = { userAgent: chrome('Linux; Android 10; K'), touchPoints: 5, sheet: 'chromium' };
export const WINDOWS = { userAgent: chrome('Windows NT 10.0; Win64; x64'), touchPoints: 0, sheet: 'windows' };

/**
 * Its share sheet keeps files in `window.shared`. A test sets `window.cancel` to close the sheet unused, and
 * `window.refusals` to have so many shares come too long after their taps.
 */
function imitate({ userAgent, touchPoints, sheet, isInstalled }) {
  Object.defineProperties(navigator, { userAgent: { value: userAgent }, maxTouchPoints: { value: touchPoints } });
  if (sheet === 'apple') navigator.standalone = isInstalled;
  const matchOtherMedia = matchMedia.bind(window);
  window.matchMedia = (query) => matchOtherMedia(isInstalled && query === '(display-mode: standalone)' ? 'all' : query);
  window.print = () => {};

  window.shared = [];
  // Chromium applies its limits in share(), and canShare() knows nothing of them.
  navigator.canShare = () => true;
  navigator.share = async ({ files = [] }) => {
    const bytes = files.reduce((sum, file) => sum + file.size, 0);
    const isOverLimits = files.length > 10 || bytes > 50 * 1024 * 1024 || files.some((file) => file.name.endsWith('.json'));
    if (window.refusals-- > 0 || (sheet !== 'apple' && isOverLimits)) throw new DOMException('Permission denied', 'NotAllowedError');
    if (!window.cancel) window.shared.push(...files);
    // Windows reports success as soon as its sheet opens.
    else if (sheet !== 'windows') throw new DOMException('Share canceled', 'AbortError');
  };
}

export const browseOn = (page, device) => page.addInitScript(imitate, { ...device, isInstalled: false });
export const installOn = (page, device) => page.addInitScript(imitate, { ...device, isInstalled: true });

export const sharedNames = (page) => page.evaluate(() => window.shared.map((file) => file.name));

/** Waits for the share sheet to be given a file, and takes it. */
export async function takeShared(page) {
  await page.waitForFunction(() => window.shared.length > 0, null, { timeout: 120_000 });
  const [name, address] = await page.evaluate(async () => {
    const [file, reader] = [window.shared.shift(), new FileReader()];
    await new Promise((read) => Object.assign(reader, { onload: read }).readAsDataURL(file));
    return [file.name, reader.result];
  });
  return { name, bytes: Buffer.from(address.split(',')[1], 'base64') };
}
