// How every test and tool starts Chromium.

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };

/** Without CHROMIUM, Playwright uses its own. Hinting would space the letters of a PDF so that its words come apart. */
export const LAUNCH = { executablePath: process.env.CHROMIUM || undefined, args: ['--disable-quic', '--font-render-hinting=none'] };
