// The screen, the speaker and persistent storage. Each may be missing or refused, and play goes on without it.

/** A little longer than its three beeps. */
const ALARM_MS = 2000;

/** @type {Set<string>} */
const reasonsToStayAwake = new Set();
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let soundWanted = false;
/** @type {AudioContext | undefined} */
let audio;
let askedToPersist = false;

/** Asks for the wake lock if it is wanted and not held, and lets it go if it is not wanted. */
function settleLock() {
  if (reasonsToStayAwake.size === 0 || document.hidden) {
    lock?.then((held) => held?.release()).catch(() => {});
    lock = undefined;
  } else if (!lock && navigator.wakeLock) {
    const forget = () => void (lock === asked && (lock = undefined));
    /** @type {Promise<WakeLockSentinel | undefined>} */
    const asked = navigator.wakeLock.request('screen').then((held) => {
      held.addEventListener('release', forget);
      return held;
    }).catch(forget);
    lock = asked;
  }
}

function wakeSpeaker() {
  if (!soundWanted) return;
  // The first context is slow to make, so it waits until the tap has been drawn.
  if (!audio) {
    setTimeout(() => (audio ??= window.AudioContext && new AudioContext()), 50);
  } else if (audio.state !== 'running') {
    audio.resume().catch(() => {});
  }
}

// The browser drops the lock whenever the page is hidden, and an iPhone grants it, and sound, only after a tap.
document.addEventListener('visibilitychange', settleLock);
document.addEventListener('click', settleLock);
document.addEventListener('click', wakeSpeaker);

/**
 * @param {string} reason
 * @param {boolean} wanted
 */
export function keepAwake(reason, wanted) {
  if (wanted) reasonsToStayAwake.add(reason);
  else reasonsToStayAwake.delete(reason);
  settleLock();
}

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
export function isIos() {
  return /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
}

/** Other browsers say Safari too, but give no Version. */
export function isMacSafari() {
  return /Macintosh.* Version\/.* Safari\//.test(navigator.userAgent) && !isIos();
}

/** An app on the home screen is given a wake lock before iOS 18.4, but it does nothing. */
export function screenMayLock() {
  // Safari's version is that of iOS, and comes last. An iPad gives only a Mac's version of the system.
  const [, major, minor] = navigator.userAgent.match(/.*(?:Version\/|OS )(\d+)[._](\d+)/) ?? [];
  const isOnHomeScreen = isIos() && 'standalone' in navigator && navigator.standalone === true;
  return !navigator.wakeLock || (isOnHomeScreen && Number(major) * 100 + Number(minor) < 1804);
}

export function prepareSound() {
  soundWanted = true;
}

// Being async, it cannot throw into the wasm that calls it.
export async function soundAlarm() {
  navigator.vibrate?.([300, 120, 300, 120, 600]);
  // Only playback is heard past an iPhone's silent switch. It also pauses music, so it is not set any sooner.
  const { audioSession } = /** @type {Navigator & { audioSession?: { type: string } }} */ (navigator);
  if (audioSession) {
    audioSession.type = 'playback';
    setTimeout(() => (audioSession.type = 'auto'), ALARM_MS);
  }
  if (!audio) return;
  audio.resume().catch(() => {});
  for (const [delay, length] of [[0, 0.3], [0.42, 0.3], [0.84, 0.6]]) {
    const beep = new OscillatorNode(audio, { type: 'square', frequency: 880 });
    beep.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
    beep.start(audio.currentTime + delay);
    beep.stop(audio.currentTime + delay + length);
  }
}

export function tick() {
  navigator.vibrate?.(10);
}

export function cheer() {
  navigator.vibrate?.([40, 50, 90]);
}

export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
