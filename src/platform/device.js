// The screen, the speaker and persistent storage. Each may be missing or refused, and play goes on without it.

let wantAwake = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {AudioContext | undefined} */
let audio;
let askedToPersist = false;

function renewLock() {
  lock?.then((held) => held?.release()).catch(() => {});
  lock = wantAwake && !document.hidden ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined;
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener('visibilitychange', renewLock);

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted !== wantAwake) {
    wantAwake = wanted;
    renewLock();
  }
}

export function unlockSound() {
  // The first context is slow to make, so it waits until the tap has been drawn.
  if (!audio) {
    setTimeout(() => (audio ??= window.AudioContext && new AudioContext()), 50);
  } else if (audio.state !== 'running') {
    audio.resume().catch(() => {});
  }
}

// Being async, it cannot throw into the wasm that calls it.
export async function soundAlarm() {
  navigator.vibrate?.([300, 120, 300, 120, 600]);
  if (!audio) return;
  audio.resume().catch(() => {});
  for (const [delay, length] of [[0, 0.3], [0.42, 0.3], [0.84, 0.6]]) {
    const beep = new OscillatorNode(audio, { type: 'square', frequency: 880 });
    beep.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
    beep.start(audio.currentTime + delay);
    beep.stop(audio.currentTime + delay + length);
  }
}

export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
